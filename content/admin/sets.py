"""The admin pages for question sets."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from content.admin.base import Attention, ContentAdmin
from content.admin.forms import QuestionSetForm
from content.models import Question, QuestionSet, Status, TopicDraw
from content.uses import USES

HAS_QUESTIONS = Q(questions__status=Status.PUBLISHED)
CAN_BE_PLAYED = HAS_QUESTIONS | Q(draws__isnull=False)


class EmptyFilter(admin.SimpleListFilter):
    title = "questions"
    parameter_name = "holds"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "Nothing to play")]

    def queryset(self, request: HttpRequest, sets: QuerySet) -> QuerySet:
        return sets.exclude(CAN_BE_PLAYED) if self.value() else sets


class TopicDrawInline(admin.StackedInline):
    """A draw is part of its set, and so has no permissions of its own."""

    model = TopicDraw
    fields = [("topic", "difficulty", "count")]
    extra = 3
    verbose_name_plural = "Fresh questions from topics"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(f"content.{'change' if obj else 'add'}_questionset")

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)


@admin.register(QuestionSet)
class QuestionSetAdmin(ContentAdmin):
    form = QuestionSetForm
    fields = ["name", "questions", "private", "status", "slug"]
    filter_vertical = ["questions"]
    list_display = ["name", "link", "published_questions", "private", "status"]
    list_filter = ["status", "private", EmptyFilter]
    search_fields = ["name", "slug"]

    @property
    def game(self) -> str:
        return USES[Question].game

    def get_queryset(self, request: HttpRequest) -> Any:
        draws = TopicDraw.objects.filter(question_set=OuterRef("pk")).values("question_set")
        drawn = Subquery(draws.annotate(total=Sum("count")).values("total"))
        written = Count("questions", filter=HAS_QUESTIONS)
        sets = super().get_queryset(request).annotate(written=written, drawn=Coalesce(drawn, 0))
        return sets.annotate(size=F("written") + F("drawn"))

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        """A form that is posted without the topics leaves them as they are."""
        is_without = request.method == "POST" and "draws-TOTAL_FORMS" not in request.POST
        return [] if is_without else [TopicDrawInline]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["recorded_draws"] if _is_old_version(request) else []

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*self.fields, *self.get_readonly_fields(request, obj)]

    def save_model(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        super().save_model(request, row, form, change)
        if _is_old_version(request):
            row.restore_draws()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        form.instance.record_draws()

    def formfield_for_manytomany(self, *args: Any, **kwargs: Any) -> Any:
        field = super().formfield_for_manytomany(*args, **kwargs)
        field.label_from_instance = _question_label
        return field

    @admin.display(description="Link for pupils")
    def link(self, row: QuestionSet) -> str:
        return format_html('<a href="{0}">{0}</a>', row.get_absolute_url())

    @admin.display(ordering="size")
    def published_questions(self, row: Any) -> str:
        link = format_html('<a href="../question/?sets__id__exact={}">{}</a>', row.pk, row.written)
        return format_html("{} + {} from topics", link, row.drawn) if row.drawn else link

    def needs_attention(self) -> Iterable[Attention]:
        yield from super().needs_attention()
        yield Attention(
            QuestionSet.objects.published().exclude(CAN_BE_PLAYED).count(),
            "with no published question, and so nothing to play",
            "status__exact=published&holds=none",
        )


def _is_old_version(request: HttpRequest) -> bool:
    match = request.resolver_match
    return bool(match and match.url_name == "content_questionset_simple_history")


def _question_label(question: Question) -> str:
    """Has all that an editor might search the list for: code, family, difficulty and prompt."""
    words = Truncator(question.wording).chars(80)
    return f"{question.code} ({question.family.label}, {question.difficulty}): {words}"
