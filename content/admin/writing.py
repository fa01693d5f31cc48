"""Takes a question's picture from its form, and previews the form while it is being filled in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from content.admin.mixins.previews import PreviewMixin
from content.double_submit import ignore_double_submit, submits_once_by_itself
from content.pictures import store
from content.pictures.preparing import MOST_BYTES, PictureRefused, prepare


class WritingMixin(PreviewMixin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(submits_once_by_itself(require_POST(self.proof_view)))
        return [
            path("proof/", view, name="content_question_proof"),
            path("<int:pk>/proof/", view, name="content_question_proof"),
            *super().get_urls(),
        ]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)
        form.picture_refusal = getattr(request, "picture_refusal", "")
        return form

    def run_locked(self, view: Callable[..., Any], request: HttpRequest, *args: Any) -> Any:
        """Takes any picture first, since that is slow and on SQLite every player would wait."""
        locked = partial(super().run_locked, view)
        if request.FILES:
            self._take_picture(request)
            return ignore_double_submit(locked)(request, *args)
        return locked(request, *args)

    def proof_view(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        """Sends only the preview of a posted form. It saves no question, so it takes no lock."""
        row = self.get_object(request, str(pk)) if pk else None
        if pk and not row:
            raise Http404
        if not self.has_change_permission(request, row):
            raise PermissionDenied
        self._take_picture(request)
        form = self.get_form(request, row, change=bool(row))(request.POST, instance=row)
        context = {"form": form, "preview": self.preview_of(form), "may_try": True}
        return render(request, "content/question_proof.html", context)

    def _take_picture(self, request: Any) -> None:
        """Stores an uploaded picture, and leaves the request with its name in place of the file.

        So a form that comes back for another mistake still has its picture.
        """
        file = request.FILES.get("picture_file")
        request.FILES.clear()
        if not file or not self.has_change_permission(request):
            return
        try:
            with file:
                picture = store.named(prepare(file.read(MOST_BYTES + 1)))
            store.check_quota([picture], request.user)
        except PictureRefused as refusal:
            request.picture_refusal = str(refusal)
            return
        store.keep([picture], request.user)
        request.POST = request.POST.copy()
        request.POST["picture"] = picture.name
        request.POST.pop("remove_picture", None)
