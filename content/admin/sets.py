"""The admin pages for question sets."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from content.admin.base import Attention, ContentAdmin
from content.admin.forms import QuestionSetForm
from content.models import Question, QuestionSet, Status
from content.uses import USES

HAS_QUESTIONS = Q(questions__status=Status.PUBLISHED)


class EmptyFilter(admin.SimpleListFilter):
    title = "questions"
    parameter_name = "holds"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "None published")]

    def queryset(self, request: HttpRequest, sets: QuerySet) -> QuerySet:
        return sets.exclude(HAS_QUESTIONS) if self.value() else sets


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
        return super().get_queryset(request).annotate(size=Count("questions", filter=HAS_QUESTIONS))

    def formfield_for_manytomany(self, *args: Any, **kwargs: Any) -> Any:
        field = super().formfield_for_manytomany(*args, **kwargs)
        field.label_from_instance = _question_label
        return field

    @admin.display(description="Link for pupils")
    def link(self, row: QuestionSet) -> str:
        return format_html('<a href="{0}">{0}</a>', row.get_absolute_url())

    @admin.display(ordering="size")
    def published_questions(self, row: Any) -> str:
        return format_html('<a href="../question/?sets__id__exact={}">{}</a>', row.pk, row.size)

    def needs_attention(self) -> Iterable[Attention]:
        yield from super().needs_attention()
        yield Attention(
            QuestionSet.objects.published().exclude(HAS_QUESTIONS).count(),
            "with no published question, and so nothing to play",
            "status__exact=published&holds=none",
        )


def _question_label(question: Question) -> str:
    """Has all that an editor might search the list for: code, family, difficulty and prompt."""
    words = Truncator(question.wording).chars(80)
    return f"{question.code} ({question.family.label}, {question.difficulty}): {words}"
