"""The admin pages for questions."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, re_path
from django.utils.html import format_html
from django.utils.text import Truncator

from content.admin.base import Attention, ContentAdmin
from content.admin.forms import QuestionForm
from content.admin.import_views import import_questions
from content.meaning.encodings import ENCODINGS, Family, family_of
from content.models import Question
from content.spreadsheets.exporting import EXAMPLES, WRITERS, Row, rows_of

MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
}


class FamilyFilter(admin.SimpleListFilter):
    title = parameter_name = "family"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(family.value, family.label) for family in Family]

    def queryset(self, request: HttpRequest, questions: QuerySet) -> QuerySet:
        if not self.value():
            return questions
        pairs = Q(pk=None)
        for given_as, answer_as in product(["", *ENCODINGS], ENCODINGS):
            if family_of(ENCODINGS[given_as or answer_as], ENCODINGS[answer_as]) == self.value():
                pairs |= Q(given_as=given_as, answer_as=answer_as)
        return questions.filter(pairs)


class CheckedFilter(admin.SimpleListFilter):
    """A question is "checked" if it has a given value against which to verify its answer."""

    title = parameter_name = "proof"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("checked", "Checked"), ("unchecked", "Unchecked")]

    def queryset(self, request: HttpRequest, questions: QuerySet) -> QuerySet:
        wanted = {"checked": ~Q(given=""), "unchecked": Q(given="")}
        return questions.filter(wanted.get(self.value() or "", Q()))


@admin.register(Question)
class QuestionAdmin(ContentAdmin):
    form = QuestionForm
    actions = [*ContentAdmin.actions, "export_selected"]
    list_display = ["question", "conversion", "difficulty", "status"]
    list_filter = ["status", "difficulty", FamilyFilter, CheckedFilter, "sets"]
    list_per_page = 50
    search_fields = ["code", "prompt", "=given", "=answer", "hint_1", "hint_2", "reveal"]
    change_list_template = "content/question_list.html"
    fieldsets = [
        (
            "The question",
            {"fields": ["prompt", ("given", "given_as"), ("answer", "answer_as"), "difficulty"]},
        ),
        (
            "Hints and traps",
            {
                "description": "All optional. Blank hints are worked out from the two values.",
                "fields": ["hint_1", "hint_2", "reveal", "traps"],
            },
        ),
        ("In the bank", {"fields": ["status", "code", "sets"]}),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj and not self.has_change_permission(request):
            # Django cannot show the far end of a many-to-many field read-only.
            return [*self.fieldsets[:-1], ("In the bank", {"fields": ["status", "code"]})]
        return self.fieldsets

    @admin.display(ordering="code")
    def question(self, row: Question) -> str:
        return format_html("{} <small>{}</small>", Truncator(row.wording).chars(90), row.code)

    @admin.display(ordering="given_as")
    def conversion(self, row: Question) -> str:
        value = '<span class="value"><code>{}</code> {}</span>'
        answer = format_html(value, row.answer, row.get_answer_as_display())
        if not row.given:
            return format_html('{} <span class="tag">unchecked</span>', answer)
        return format_html(
            "{} → {}", format_html(value, row.given, row.get_given_as_display()), answer
        )

    def needs_attention(self) -> Iterable[Attention]:
        yield from super().needs_attention()
        yield Attention(
            Question.objects.published().filter(given="").count(),
            "published unchecked, with no given value to prove the answer",
            "status__exact=published&proof=unchecked",
        )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        download = rf"^(?P<what>export|template)\.(?P<suffix>{'|'.join(WRITERS)})$"
        return [
            path("import/", view(import_questions), name="content_question_import"),
            re_path(download, view(self.download), name="content_question_download"),
            *super().get_urls(),
        ]

    def download(self, request: HttpRequest, what: str, suffix: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if what == "template":
            return _attachment(EXAMPLES, "question-template", suffix)
        return _attachment(rows_of(Question.objects.all()), "questions", suffix)

    @admin.action(description="Export selected questions", permissions=["view"])
    def export_selected(self, request: HttpRequest, rows: QuerySet[Question]) -> HttpResponse:
        return _attachment(rows_of(rows), "questions", "xlsx")


def _attachment(rows: Iterable[Row], stem: str, suffix: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{suffix}"'}
    return HttpResponse(WRITERS[suffix](rows), MEDIA_TYPES[suffix], headers=headers)
