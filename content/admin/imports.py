"""The import page: choose a file, read its preview, confirm."""

from datetime import timedelta
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.html import format_html

from content.models import Question, Upload
from content.sheets.files import MOST_BYTES
from content.sheets.importing import Import
from content.sheets.problems import Refused
from content.sheets.table import Table, read_table
from content.uses import one_editor_at_a_time

NEEDED = ("content.add_question", "content.change_question")
NEEDED_FOR_SETS = ("content.add_questionset", "content.change_questionset")
PREVIEW_LASTS = timedelta(days=1)
SETS_LINKED = 5


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Spreadsheet",
        max_length=255,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
        help_text="An .xlsx, CSV or TSV file of up to 5 MB and 5,000 rows.",
    )
    set = forms.CharField(
        label="Put them all in a set",
        max_length=80,
        required=False,
        help_text="Optional. A new set or one that exists. A set has a link to give to pupils.",
    )


class ConfirmationForm(forms.Form):
    upload = forms.IntegerField()
    fingerprint = forms.CharField()


def import_page(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(NEEDED):
        raise PermissionDenied
    confirmation = ConfirmationForm(request.POST)
    is_upload = request.method == "POST" and not confirmation.is_valid()
    form = UploadForm(request.POST, request.FILES) if is_upload else UploadForm()
    try:
        if confirmation.is_valid():
            return _confirm(request, **confirmation.cleaned_data)
        if form.is_valid():
            return _preview(request, form.cleaned_data["file"], form.cleaned_data["set"])
    except Refused as refusal:
        return _page(request, "import", form=form, errors=refusal.problems)
    return _page(request, "import", form=form)


def _preview(request: HttpRequest, file: Any, set_name: str) -> HttpResponse:
    data = file.read(MOST_BYTES + 1)
    plan = _plan(request, read_table(file.name, data), set_name)
    Upload.objects.filter(created__lt=timezone.now() - PREVIEW_LASTS).delete()
    editor = cast(User, request.user)
    upload = Upload.objects.create(editor=editor, name=file.name, data=data, set_name=set_name)
    return _page(request, "import_preview", plan=plan, upload=upload)


def _confirm(request: HttpRequest, upload: int, fingerprint: str) -> HttpResponse:
    kept = Upload.objects.filter(pk=upload, editor_id=request.user.pk).first()
    if not kept:
        messages.warning(request, "That preview has been imported already, or has expired.")
        return redirect("admin:content_question_import")
    table = read_table(kept.name, bytes(kept.data))
    with one_editor_at_a_time():
        plan = _plan(request, table, kept.set_name)
        if as_previewed := plan.fingerprint == fingerprint:
            plan.write(kept.name, request.user)
            kept.delete()
    if not as_previewed:
        messages.warning(request, "Some of these questions have just changed. Check them again.")
        return _page(request, "import_preview", plan=plan, upload=kept)
    messages.success(request, f"Imported {kept.name}: {plan.summary}.")
    for named in list(plan.sets.values())[:SETS_LINKED]:
        link = request.build_absolute_uri(named.get_absolute_url())
        messages.success(
            request, format_html('Pupils play “{0}” at <a href="{1}">{1}</a>', named, link)
        )
    return redirect("admin:content_question_changelist")


def _plan(request: HttpRequest, table: Table, set_name: str) -> Import:
    plan = Import(table, set_name)
    if any(it.joins for it in plan.changes) and not request.user.has_perms(NEEDED_FOR_SETS):
        raise Refused("Your account may not change sets. Leave out the set’s name.")
    return plan


def _page(request: HttpRequest, name: str, **context: Any) -> HttpResponse:
    frame = admin.site.each_context(request) | {"title": "Import questions", "opts": Question._meta}
    return render(request, f"content/{name}.html", frame | context)
