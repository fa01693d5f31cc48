"""Giving an assignment, and its report."""

from copy import copy

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from content.models import Question
from games.classes import assigning
from games.classes.models import Assignment, Class
from games.core.responses import SeeOther
from games.desk.access import about_a_class, ask_first, show, teacher_of
from games.desk.forms.assignments import AssignForm, TimesForm
from games.desk.offers import grouped
from games.desk.report import build_report
from games.desk.report_files import report_sheets
from games.desk.spreadsheets import attachment
from games.desk.views.classes import class_url
from games.desk.work_links import set_again_url, worksheet_url


def report_url(assignment: Assignment) -> str:
    return reverse("desk:report", args=[assignment.school_class_id, assignment.pk])


def named_or_newest(request: HttpRequest, school_class: Class, number: object = None) -> Assignment:
    """The admin's addresses name an assignment in `?lesson=`, or name none."""
    asked = str(number or request.GET.get("lesson", ""))
    for assignment in school_class.assignments.order_by("is_closed", "-given", "-pk"):
        if asked in ("", str(assignment.pk)):
            return assignment
    raise Http404


@about_a_class
@require_http_methods(["GET", "HEAD", "POST"])
def assign(request: HttpRequest, school_class: Class) -> HttpResponse:
    if school_class.is_archived:
        messages.error(request, "This class is archived. Bring it back to set it work.")
        return SeeOther(class_url(school_class))
    data = request.POST if request.method == "POST" else None
    form = AssignForm(teacher_of(request), school_class, data, initial=request.GET.dict())
    if not form.is_valid():
        context = {
            "class": school_class,
            "form": form,
            "groups": grouped(form.offers.values()),
            "in_no_set": Question.objects.in_no_set(request.user).count(),
        }
        return show(request, "assign", context, 422 if form.errors else 200)
    asked, now = form.cleaned_data, timezone.now()
    classes = [school_class, *asked["also"]]
    with transaction.atomic():
        for each in classes:
            given = assigning.give(
                each,
                form.offer,
                now,
                title=asked["title"],
                starts=asked["starts"],
                due=asked["due"],
            )
    messages.success(request, f"“{given.title}” is set for {', '.join(map(str, classes))}.")
    return SeeOther(class_url(school_class))


@about_a_class
@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, school_class: Class, number: int | None = None) -> HttpResponse:
    if not (number or request.GET.get("lesson") or school_class.assignments.exists()):
        return SeeOther(class_url(school_class))
    assignment = named_or_newest(request, school_class, number)
    action = request.POST.get("action")
    form = TimesForm(request.POST if action == "change" else None, instance=copy(assignment))
    if action == "delete":
        if asking := ask_first(request, school_class, f"Delete “{assignment}” and its marks?"):
            return asking
        assignment.delete()
        messages.success(request, f"“{assignment.title}” and its marks are deleted.")
        return SeeOther(class_url(school_class))
    if action in ("close", "reopen"):
        assignment.is_closed = action == "close"
        assignment.save(update_fields=["is_closed"])
    elif form.is_valid():
        form.instance.save(update_fields=form.Meta.fields)
        messages.success(request, "Saved.")
    else:
        now = timezone.now()
        context = {
            "class": school_class,
            "assignment": assignment,
            "report": build_report(assignment, now),
            "form": form,
            "now": now,
            "worksheet_url": worksheet_url(assignment),
            "set_again_url": set_again_url(assignment),
            "poll_url": report_url(assignment),  # so that it never turns into a newer one's
        }
        return show(request, "report", context, 422 if request.method == "POST" else 200)
    return SeeOther(report_url(assignment))


@about_a_class
@require_safe
def export_report(
    request: HttpRequest, school_class: Class, suffix: str, number: int | None = None
) -> HttpResponse:
    assignment = named_or_newest(request, school_class, number)
    sheets = report_sheets(build_report(assignment, timezone.now()), suffix)
    return attachment(f"{school_class.name} {assignment.title} report", suffix, sheets)
