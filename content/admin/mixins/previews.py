"""Shows a row beside its form as players would see it, with any warnings about it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from simple_history.admin import SimpleHistoryAdmin

from content.models import Content
from content.uses import USES


class PreviewMixin(SimpleHistoryAdmin):
    change_form_template = "content/change_form.html"

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        preview = self.preview_of(context["adminform"].form)
        return super().render_change_form(request, context | {"preview": preview}, *args, **kwargs)

    def render_history_view(
        self, request: HttpRequest, template: str, context: dict[str, Any]
    ) -> Any:
        if "adminform" in context:  # the revert form, and not the list of versions
            context["preview"] = self.preview_of(context["adminform"].form)
        return super().render_history_view(request, template, context)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """Repeats the warnings after a save, since the editor may not have previewed."""
        super().save_related(request, form, formsets, change)
        for warning in self._warnings(form.instance):
            self.message_user(request, warning, messages.WARNING)

    def preview_of(self, form: Any) -> dict[str, Any]:
        """Builds the template's `preview`, which has a `row` only if the form holds a valid one."""
        use, row = USES.get(self.model), form.instance
        preview: dict[str, Any] = {"unsaved": form.is_bound}
        if use and use.preview:
            preview |= {"is_offered": True, "styles": use.preview_styles}
        if not form.errors and (form.is_bound or row.pk):
            preview |= {"row": row, "warnings": self._warnings(row)}
            if use and use.preview:
                preview["html"] = use.preview(row)
            if use and use.figures and row.pk:
                figures = use.figures([row]).get(row.pk, ())
                preview["figures"] = list(zip(use.figure_names, figures, strict=False))
        return preview

    def _warnings(self, row: Content) -> list[str]:
        return [
            f"{self.opts.get_field(name).verbose_name.capitalize()}: {warning}"
            for name, warning in row.warnings().items()
        ]
