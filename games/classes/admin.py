"""Classes in the admin. Everyone, a superuser too, sees only their own."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from content.models import Question, QuestionSet
from games.classes import teaching
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Mark, Pupil, unused_code


class ClassForm(forms.ModelForm):
    plays = forms.ChoiceField(
        label="What it plays",
        help_text="You can change this at any time. Each choice keeps its own report.",
    )

    class Meta:
        model = Class
        fields = ["name", "is_open"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers: dict[str, tuple[str, str, QuestionSet | None]] = {}
        for game, activity in ACTIVITIES.items():
            if activity.takes_a_set:
                for each in QuestionSet.objects.published():
                    self.offers[f"{game}:{each.pk}"] = game, each.name, each
            else:
                self.offers[game] = game, activity.title, None
        sets = [(key, title) for key, (_, title, of_set) in self.offers.items() if of_set]
        games = [(key, title) for key, (_, title, of_set) in self.offers.items() if not of_set]
        groups = [("Question sets", sets), ("Games", games)]
        plays = self.fields["plays"]
        assert isinstance(plays, forms.ChoiceField)
        choices: list[Any] = [("", "Choose…"), *(group for group in groups if group[1])]
        if self.instance.pk:
            lesson = self.instance.lesson
            plays.initial = lesson.game + (f":{lesson.question_set_id}" * bool(lesson.question_set))
            if plays.initial not in self.offers:  # its set has gone, but the class can be edited
                self.offers[plays.initial] = lesson.game, lesson.title, lesson.question_set
                choices.append((plays.initial, f"{lesson.title} (withdrawn)"))
        plays.choices = choices

    def clean_plays(self) -> tuple[str, str, QuestionSet | None]:
        game, title, of_set = self.offers[self.cleaned_data["plays"]]
        questions = Question.objects.published().filter(sets=of_set)
        if of_set and "plays" in self.changed_data and not questions.exists():
            raise forms.ValidationError(f"“{title}” has no published questions to ask yet.")
        return game, title, of_set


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
            obj.save(update_fields=["name", "is_open"])  # a pupil may be taking the next number
        else:
            obj.teacher_id, obj.code = request.user.pk, unused_code()  # type: ignore[assignment]
            obj.save()
        if "plays" in form.changed_data:
            obj.give(*form.cleaned_data["plays"])

    def response_post_save_add(self, request: HttpRequest, obj: Class) -> Any:
        return redirect("admin:classes_class_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts, in place of a line for each of thousands of marks."""
        counts = {
            "classes": len(objs),
            "pupils’ nicknames": Pupil.objects.filter(school_class__in=objs).count(),
            "marks in reports": Mark.objects.filter(lesson__school_class__in=objs).count(),
        }
        return [f"{each}. Its pupils keep their own progress." for each in objs], counts, set(), []

    def _keep_no_log(self, *args: Any, **kwargs: Any) -> Any:
        """The admin's log would keep a deleted class's name."""

    log_addition = log_change = log_deletions = _keep_no_log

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
            self._page("projector/", teaching.projector, "projector"),
            self._page("report/", teaching.show_report, "report"),
            self._page("report.<slug:suffix>", teaching.export_report, "export"),
            self._page("pupils/<int:number>/", teaching.show_pupil, "pupil"),
            *super().get_urls(),
        ]

    def _page(self, route: str, page: Callable[..., HttpResponse], name: str) -> URLPattern:
        def view(request: HttpRequest, pk: int, **kwargs: Any) -> HttpResponse:
            if not self.has_view_or_change_permission(request):
                raise PermissionDenied
            return page(request, get_object_or_404(self.get_queryset(request), pk=pk), **kwargs)

        guarded = self.admin_site.admin_view(view)
        return path(f"<int:pk>/{route}", guarded, name=f"classes_class_{name}")
