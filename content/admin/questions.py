"""The admin pages for questions."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.utils import flatten_fieldsets
from django.core.exceptions import PermissionDenied
from django.db.models import Case, QuerySet, Value, When
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path, re_path
from django.utils.html import format_html
from django.utils.text import Truncator

from content.admin.base import Attention, ContentAdmin
from content.admin.import_views import import_questions
from content.admin.question_filters import CheckedFilter, FamilyFilter, KindFilter
from content.admin.question_form import QuestionForm
from content.meaning.drafts import ALSO, WHY, WRONG
from content.meaning.question import CONVERSION, TEXT
from content.models import Question
from content.models.questions import OF_KIND
from content.spreadsheets.exporting import EXAMPLES, WRITERS, Row, rows_of

MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
}


@admin.register(Question)
class QuestionAdmin(ContentAdmin):
    form = QuestionForm
    actions = [*ContentAdmin.actions, "export_selected"]
    list_display = ["question", "conversion", "difficulty", "status"]
    list_filter = ["status", KindFilter, "difficulty", FamilyFilter, CheckedFilter, "sets"]
    list_per_page = 50
    search_fields = [
        *("code", "prompt", "=given", "=answer", "text_answer", "hint_1", "hint_2", "reveal"),
        *WRONG,
        *WHY,
        *ALSO,
    ]
    change_list_template = "content/question_list.html"
    fieldsets: Any = [
        (
            "The question",
            {"fields": ["kind", "prompt", ("given", "given_as"), ("answer", "answer_as"), "bits"]},
        ),
        (
            "Wrong cards",
            {
                "classes": ["for-choice"],
                "description": "One to five. A pupil who plays one is told why, if you say.",
                "fields": list(zip(WRONG, WHY, strict=True)),
            },
        ),
        (
            "Other right answers",
            {
                "classes": ["for-text", "collapse"],
                "description": "Each can be typed, or is dealt as one more card that wins.",
                "fields": [ALSO],
            },
        ),
        (
            "Hints",
            {
                "description": "All optional. Blank ones are written for you.",
                "fields": ["hint_1", "hint_2", "reveal", "traps"],
            },
        ),
        ("In the bank", {"fields": [("difficulty", "seconds"), ("status", "code"), "sets"]}),
    ]

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj and not self.has_change_permission(request):
            # Django cannot show the far end of a many-to-many field read-only.
            shown = (name for name in flatten_fieldsets(self.fieldsets) if name != "sets")
            return [("The question", {"fields": [name for name in shown if getattr(obj, name)]})]
        if not (obj and len(obj.right_cards) > 1):
            return self.fieldsets
        return [
            (title, part | {"classes": ["for-text"]} if part["fields"] == [ALSO] else part)
            for title, part in self.fieldsets
        ]

    def get_search_results(self, request: HttpRequest, rows: Any, search_term: str) -> Any:
        """Part of a written answer is a match, but a search for 5 should not find 152."""
        words = Case(When(answer_as=TEXT, then="answer"), default=Value(""))
        return super().get_search_results(request, rows.alias(text_answer=words), search_term)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        """The button that saves and adds another starts one of the same kind."""
        response = super().response_add(request, obj, post_url_continue)
        if "_addanother" in request.POST and response.has_header("Location"):
            response["Location"] += f"{'&' if '?' in response['Location'] else '?'}kind={obj.kind}"
        return response

    @admin.display(ordering="code")
    def question(self, row: Question) -> str:
        return format_html("{} <small>{}</small>", Truncator(row.wording).chars(90), row.code)

    @admin.display(ordering="given_as", description="Answer")
    def conversion(self, row: Question) -> str:
        if row.answer_as == TEXT:
            return format_html(
                '<code class="as-written">{}</code> <span class="value">{}</span> '
                '<span class="tag">unchecked</span>',
                Truncator(row.answer).chars(40),
                row.kind,
            )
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
            Question.objects.published().filter(OF_KIND[CONVERSION], given="").count(),
            "published unchecked, with no given value to prove the answer",
            "status__exact=published&kind=conversion&proof=unchecked",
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
        try:
            listed = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            raise Http404 from None
        return _attachment(rows_of(listed), "questions", suffix)

    @admin.action(description="Export selected questions", permissions=["view"])
    def export_selected(self, request: HttpRequest, rows: QuerySet[Question]) -> HttpResponse:
        return _attachment(rows_of(rows), "questions", "xlsx")


def _attachment(rows: Iterable[Row], stem: str, suffix: str) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{suffix}"'}
    return HttpResponse(WRITERS[suffix](rows), MEDIA_TYPES[suffix], headers=headers)
