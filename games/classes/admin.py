"""The admin pages for classes. Each user, even a superuser, sees only their own classes."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from games.classes.forms import ClassForm
from games.classes.models import Class, Mark, Pupil, generate_unused_code
from games.classes.views import teachers


@admin.register(Class)
class ClassAdmin(admin.ModelAdmin):
    form = ClassForm
    change_form_template = "classes/change_form.html"
    list_display = ["name", "code", "playing", "size", "is_open", "pages"]
    readonly_fields = ["code", "playing", "register"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Class]:
        own = Class.objects.filter(teacher=request.user.pk).prefetch_related("lessons")
        return own.annotate(size=Count("pupils")).order_by("name", "pk")

    def get_fields(self, request: HttpRequest, obj: Class | None = None) -> list[Any]:
        if not obj:
            return ["name", "plays"]
        plays = "plays" if self.has_change_permission(request, obj) else "playing"
        return ["name", plays, "is_open", "code", "register"]

    def save_model(self, request: HttpRequest, obj: Class, form: Any, change: bool) -> None:
        if change:
            # Not `last_number`, which a pupil who is joining may have just changed.
            obj.save(update_fields=["name", "is_open"])
        else:
            obj.teacher_id = request.user.pk  # type: ignore[assignment]
            obj.code = generate_unused_code()
            obj.save()
        if "plays" in form.changed_data:
            obj.set_lesson(*form.cleaned_data["plays"])

    def response_post_save_add(self, request: HttpRequest, obj: Class) -> Any:
        return redirect("admin:classes_class_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Shows counts on the confirmation page, where Django would list thousands of marks."""
        counts = {
            "classes": len(objs),
            "pupils’ nicknames": Pupil.objects.filter(school_class__in=objs).count(),
            "marks in reports": Mark.objects.filter(lesson__school_class__in=objs).count(),
        }
        return [f"{each}. Its pupils keep their own progress." for each in objs], counts, set(), []

    def _skip_log(self, *args: Any, **kwargs: Any) -> Any:
        """Logs nothing, because the admin's log would keep a class's name after its deletion."""

    log_addition = log_change = log_deletions = _skip_log

    @admin.display(description="playing")
    def playing(self, school_class: Class) -> str:
        return school_class.lesson.title

    @admin.display(description="pupils", ordering="size")
    def size(self, school_class: Any) -> int:
        return int(school_class.size)

    @admin.display(description="in the lesson")
    def pages(self, school_class: Class) -> str:
        return format_html(
            '<a href="{}">Projector page</a> · <a href="{}">Report</a>',
            reverse("admin:classes_class_projector", args=[school_class.pk]),
            reverse("admin:classes_class_report", args=[school_class.pk]),
        )

    @admin.display(description="pupils")
    def register(self, school_class: Class) -> str:
        pupils = (
            (
                reverse("admin:classes_class_pupil", args=[school_class.pk, pupil.number]),
                pupil.number,
                pupil.nickname,
            )
            for pupil in school_class.pupils.all()
        )
        if links := format_html_join(" · ", '<a href="{}">{}.&nbsp;<bdi>{}</bdi></a>', pupils):
            return format_html("{}<br>Choose one to rename, remove or put back.", links)
        return "Nobody has joined yet. Put the projector page on the board."

    def get_urls(self) -> list[URLPattern]:
        return [
            self._class_route("projector/", teachers.projector, "projector"),
            self._class_route("report/", teachers.report, "report"),
            self._class_route("report.<slug:suffix>", teachers.export_report, "export"),
            self._class_route("pupils/<int:number>/", teachers.pupil_detail, "pupil"),
            *super().get_urls(),
        ]

    def _class_route(self, route: str, page: Callable[..., HttpResponse], name: str) -> URLPattern:
        """A route to a page about one class, which only that class's teacher may open."""

        def view(request: HttpRequest, pk: int, **kwargs: Any) -> HttpResponse:
            if not self.has_view_or_change_permission(request):
                raise PermissionDenied
            return page(request, get_object_or_404(self.get_queryset(request), pk=pk), **kwargs)

        guarded = self.admin_site.admin_view(view)
        return path(f"<int:pk>/{route}", guarded, name=f"classes_class_{name}")
