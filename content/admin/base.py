"""What the admin pages of all content have in common."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.deletion import Collector
from django.http import Http404, HttpRequest
from django.shortcuts import redirect
from simple_history.admin import SimpleHistoryAdmin

from content.admin.forms import ContentForm
from content.models import Content, Status
from content.uses import USES, Use, check_change, one_editor_at_a_time

__all__ = ["ContentAdmin", "ContentForm"]


class ContentAdmin(SimpleHistoryAdmin):
    """Guards every way of changing a row, and shows what its game makes of it."""

    form: Any = ContentForm
    actions: Any = ["publish", "make_draft", "retire"]
    formfield_overrides: Any = {models.TextField: {"widget": forms.Textarea({"rows": 3})}}
    change_form_template = "content/change_form.html"
    object_history_form_template = "content/revert_form.html"
    object_history_list_template = "content/history_list.html"

    @property
    def use(self) -> Use | None:
        return USES.get(self.model)

    @property
    def game(self) -> str:
        return self.use.game if self.use else ""

    def count(self, number: int) -> str:
        noun = self.opts.verbose_name if number == 1 else self.opts.verbose_name_plural
        return f"{number:,} {noun}"

    def attention(self) -> Iterable[tuple[int, str, str]]:
        """For the front page: how many rows need a look, why, and the filter that lists them."""
        drafts = self.model.objects.filter(status=Status.DRAFT).count()
        yield drafts, "in draft, which no player sees", "status__exact=draft"

    def guarded(self, view: Callable[..., Any], request: HttpRequest, *args: Any) -> Any:
        """Runs a view so that nothing can change between its checks and its writes."""
        try:
            if request.method != "POST":
                return view(request, *args)
            with one_editor_at_a_time():
                return view(request, *args)
        except forms.ValidationError as refusal:
            reasons = " ".join(refusal.messages)
            self.message_user(request, f"Nothing was changed. {reasons}", messages.ERROR)
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        extra_context = {"title": self.opts.verbose_name_plural.capitalize()} | (
            extra_context or {}
        )
        return self.guarded(super().changelist_view, request, extra_context)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> Any:
        return self.guarded(super().changeform_view, request, object_id, form_url, extra_context)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        return self.guarded(super().delete_view, request, object_id, extra_context)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        _must_be_numbers(object_id)
        return super().history_view(request, object_id, extra_context)

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        _must_be_numbers(object_id, version_id)
        # The library lets anyone who may view a version revert to it.
        if request.method == "POST" and not self.has_change_permission(request):
            raise PermissionDenied
        return self.guarded(super().history_form_view, request, object_id, version_id)

    def history_view_title(self, request: HttpRequest, row: Content) -> str:
        return f"History of {row}"

    def get_deleted_objects(self, rows: Any, request: HttpRequest) -> Any:
        """Django calls this before it asks "are you sure?", and again before it deletes."""
        if any(row.status == Status.PUBLISHED for row in rows):
            check_change(self.model, deleted=list(rows))
        return super().get_deleted_objects(rows, request)

    def delete_model(self, request: HttpRequest, row: Any) -> None:
        self.delete_queryset(request, [row])

    def delete_queryset(self, request: HttpRequest, rows: Any) -> None:
        # QuerySet.delete would fetch the rows afresh, and their history would not say who did it.
        for row in rows:
            row._history_user = request.user
        collector = Collector(using=DEFAULT_DB_ALIAS)
        collector.collect(list(rows))
        collector.delete()

    @admin.action(description="Publish selected %(verbose_name_plural)s", permissions=["change"])
    def publish(self, request: HttpRequest, rows: Iterable[Content]) -> None:
        self._set_status(request, rows, Status.PUBLISHED)

    @admin.action(
        description="Move selected %(verbose_name_plural)s to draft", permissions=["change"]
    )
    def make_draft(self, request: HttpRequest, rows: Iterable[Content]) -> None:
        self._set_status(request, rows, Status.DRAFT)

    @admin.action(description="Retire selected %(verbose_name_plural)s", permissions=["change"])
    def retire(self, request: HttpRequest, rows: Iterable[Content]) -> None:
        self._set_status(request, rows, Status.RETIRED)

    def _set_status(self, request: HttpRequest, rows: Iterable[Content], status: Status) -> None:
        changed = [row for row in rows if row.status != status]
        for row in changed:
            row.status = status
        check_change(self.model, saved=changed)
        self.model.objects.filter(pk__in=[row.pk for row in changed]).update(status=status)
        self.model.history.bulk_history_create(
            changed, update=True, default_user=request.user, default_change_reason="Bulk action"
        )
        self.message_user(request, f"Marked {self.count(len(changed))} as {status}.")

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        names = self.use.figure_names if self.use else ()
        columns = [_figure_column(place, name) for place, name in enumerate(names)]
        return [*super().get_list_display(request), *columns]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        if self.use and self.use.figures:
            figures = self.use.figures(list(changelist.result_list))
            for row in changelist.result_list:
                row.figures_from_play = figures.get(row.pk)
        return changelist

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        return super().render_change_form(request, context | self._proof(context), *args, **kwargs)

    def render_history_view(
        self, request: HttpRequest, template: str, context: dict[str, Any]
    ) -> Any:
        if "adminform" in context:
            context |= self._proof(context)
        return super().render_history_view(request, template, context)

    def _proof(self, context: dict[str, Any]) -> dict[str, Any]:
        """What stands beside the form: the row as players would meet it, saved or not."""
        form = context["adminform"].form
        row = form.instance
        proof: dict[str, Any] = {"unsaved": form.is_bound}
        if self.use and self.use.preview:
            proof |= {"is_offered": True, "styles": self.use.preview_styles}
        if not form.errors and (form.is_bound or row.pk):
            proof |= {"row": row, "warnings": self._warnings(row)}
            if self.use and self.use.preview:
                proof["preview"] = self.use.preview(row)
            if self.use and self.use.figures and row.pk:
                figures = self.use.figures([row]).get(row.pk, ())
                proof["figures"] = list(zip(self.use.figure_names, figures, strict=False))
        return {"proof": proof}

    def _warnings(self, row: Content) -> list[str]:
        return [
            f"{self.opts.get_field(name).verbose_name.capitalize()}: {warning}"
            for name, warning in row.warnings().items()
        ]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for warning in self._warnings(form.instance):
            self.message_user(request, warning, messages.WARNING)


def _must_be_numbers(*ids: str) -> None:
    if not all(it.isdecimal() and len(it) < 20 for it in ids):
        raise Http404


def _figure_column(place: int, name: str) -> Callable[[Any], str | None]:
    @admin.display(description=name)
    def figure(row: Any) -> str | None:
        return row.figures_from_play[place] if row.figures_from_play else None

    return figure
