"""The pages that list a row's earlier versions and revert to one."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from content.admin.mixins.locking import LockingMixin
from content.models import Content


class HistoryMixin(LockingMixin):
    object_history_form_template = "content/revert_form.html"
    object_history_list_template = "content/history_list.html"

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        _raise_404_unless_numbers(object_id)
        return super().history_view(request, object_id, extra_context)

    def history_form_view(self, request: HttpRequest, object_id: str, version_id: str) -> Any:
        _raise_404_unless_numbers(object_id, version_id)
        # django-simple-history lets anyone who may view a version revert to it.
        if request.method == "POST" and not self.has_change_permission(request):
            raise PermissionDenied
        return self.run_locked(super().history_form_view, request, object_id, version_id)

    def history_view_title(self, request: HttpRequest, row: Content) -> str:
        return f"History of {row}"


def _raise_404_unless_numbers(*ids: str) -> None:
    if not all(it.isdecimal() and len(it) < 20 for it in ids):
        raise Http404
