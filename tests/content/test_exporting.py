import csv
import io

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from content.meaning.encodings import ASCII
from content.models import Question, QuestionSet
from content.spreadsheets import cells
from tests.content.editors import url
from tests.content.spreadsheets import bank, import_file
from tests.factories import QuestionFactory, QuestionSetFactory

AWKWARD = [*"=+-@'\",;", "a b", "00001", "1E3", "=1+1", "'=1+1", "''-", "'tis", "a\tb\nc", "1" * 16]


@pytest.fixture
def awkward_bank(starter):
    def add(**fields):
        question = QuestionFactory.build(given_as="decimal", **fields)
        question.full_clean()
        question.save()
        return question

    for value in ASCII.values:
        traps = "= + - @" if chr(value).isalnum() else ""
        add(given=str(value), answer=ASCII.write(value), answer_as="ascii", traps=traps)
    add(given="1", answer="00001", answer_as="five-bit", status="draft")
    add(given="65535", answer="1" * 16, answer_as="binary", traps="1" * 15 + "0", status="retired")
    common = QuestionSetFactory(name="=Every; one", slug="all")
    for number, text in enumerate(AWKWARD):
        words = {"code": text, "prompt": text, "hint_1": text}
        question = add(given="482", answer="1E2", answer_as="hex", **words)
        own = QuestionSetFactory(name=" ".join(text.split()), slug=f"set-{number}")
        question.sets.set([own, common])


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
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
    text = editor.get(url(Question, "download", "export", "csv")).content.decode("utf-8-sig")
    exported = {cell for row in csv.reader(io.StringIO(text)) for cell in row}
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
    assert (plan.summary, plan.warnings) == ("2 new, 0 changed, 0 unchanged", [])


def test_selected_questions_can_be_exported(editor, starter):
    chosen = Question.objects.first()
    data = {"action": "export_selected", "_selected_action": chosen.pk}
    file = editor.post(url(Question, "changelist"), data).content
    assert [it.question for it in import_file(file, "chosen.xlsx").changes] == [chosen]


@pytest.mark.parametrize(("name", "why"), [("a.pdf", "must end in"), ("no/a.csv", "Cannot write")])
def test_the_command_says_why_it_cannot_export(db, tmp_path, name, why):
    with pytest.raises(CommandError, match=why):
        call_command("export_questions", tmp_path / name)
