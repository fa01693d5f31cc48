import csv
import io

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from content.models import Question, QuestionSet
from content.spreadsheets import cells
from tests.content.awkward import add, add_text, fill_bank
from tests.content.editors import url
from tests.content.spreadsheets import bank, import_file, text
from tests.factories import QuestionFactory, QuestionSetFactory
from tests.sampling import sampled


@pytest.fixture
def awkward_bank(starter):
    fill_bank()


@pytest.mark.parametrize("suffix", sampled(["csv", "tsv", "xlsx"], every=3))
def test_export_then_import_changes_nothing_and_loses_nothing(awkward_bank, tmp_path, suffix):
    file = tmp_path / f"bank.{suffix}"
    before, history = bank(), Question.history.count()
    call_command("export_questions", file)
    plan = import_file(file.read_bytes(), file.name)
    assert {change.kind for change in plan.changes} == {"unchanged"}
    assert (bank(), Question.history.count()) == (before, history)

    Question.objects.all().delete()
    QuestionSet.objects.all().delete()
    import_file(file.read_bytes(), file.name)
    assert bank() == before


def test_no_exported_cell_opens_as_a_formula(awkward_bank, editor):
    file = editor.get(url(Question, "download", "export", "csv")).content.decode("utf-8-sig")
    exported = {cell for row in csv.reader(io.StringIO(file)) for cell in row}
    assert {"'=1+1", "'1E2"} <= exported
    assert [cell for cell in exported if cell.startswith(tuple("=+-@\t\r"))] == []

    book = load_workbook(
        io.BytesIO(editor.get(url(Question, "download", "export", "xlsx")).content)
    )
    filled = [cell for row in book.active.rows for cell in row if cell.value]
    assert "=1+1" in {cell.value for cell in filled}
    assert {(cell.data_type, cell.number_format) for cell in filled} == {("s", "@")}


@given(st.text("'=+-@1E a"))
def test_protected_text_is_restored(text):
    assert cells.restore(cells.protect(text)) == text


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_template_imports_as_it_is(editor, suffix):
    plan = import_file(
        editor.get(url(Question, "download", "template", suffix)).content, f"t.{suffix}"
    )
    assert (plan.summary, plan.warnings) == ("4 new, 0 changed, 0 unchanged", [])


def test_selected_questions_can_be_exported(editor, starter):
    chosen = Question.objects.first()
    data = {"action": "export_selected", "_selected_action": chosen.pk}
    file = editor.post(url(Question, "changelist"), data).content
    assert [it.question for it in import_file(file, "chosen.xlsx").changes] == [chosen]


@pytest.mark.parametrize(("name", "why"), [("a.pdf", "must end in"), ("no/a.csv", "Cannot write")])
def test_the_command_says_why_it_cannot_export(db, tmp_path, name, why):
    with pytest.raises(CommandError, match=why):
        call_command("export_questions", tmp_path / name)


@given(st.text("'=-#01.%Ea "))
def test_protected_words_are_restored(words):
    assert cells.restore_text(cells.protect_text(words.strip()).strip()) == words.strip()


def test_an_export_with_only_the_first_columns_leaves_the_others_alone(db):
    add(code="wide", given="5", answer="101", answer_as="binary", bits=8, seconds=30)
    add_text(code="choice", answer="a", wrong_1="b", why_1="No.", also_1="c")
    before = bank()
    header = "code difficulty prompt given given_as answer answer_as hint_1 hint_2 reveal traps set"
    rows = [
        [*header.split(), "status"],
        ["wide", "easy", "", "5", "decimal", "0101", "binary", *[""] * 5, "published"],
        ["choice", "easy", "Which?", "", "", "a", "text", *[""] * 5, "published"],
    ]
    assert import_file(text(rows)).summary == "0 new, 0 changed, 2 unchanged"
    assert bank() == before


def test_sets_that_differ_only_in_case_keep_their_own_questions(editor):
    for slug, name in (("big", "Year 8"), ("small", "year 8")):
        QuestionSetFactory(name=name, slug=slug, questions=[QuestionFactory()])
    file = editor.get(url(Question, "download", "export", "csv")).content
    assert import_file(file).summary == "0 new, 0 changed, 2 unchanged"


def test_the_export_buttons_follow_the_lists_filter_and_search(editor):
    wanted, *_ = (QuestionFactory(prompt=it) for it in ("Eels?", "Cats?", "More eels?"))
    chosen = QuestionSetFactory(questions=Question.objects.exclude(prompt="More eels?"))
    page = editor.open(url(Question, "changelist") + f"?sets__id__exact={chosen.pk}&q=eels")
    links = [link["href"] for link in page.select(".object-tools a[href*=export]")]
    for link, name in zip(links, ("a.xlsx", "a.csv", "a.xml"), strict=True):
        assert [it.question for it in import_file(editor.get(link).content, name).changes] == [
            wanted
        ]
    assert editor.get(url(Question, "download", "export", "csv") + "?no=1").status_code == 404
