from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection
from django.forms import model_to_dict
from django.utils import timezone

from content.double_submit import RECEIPT_LIFETIME
from content.exchange.files import read_table
from content.models import Question, QuestionSet, Upload
from content.spreadsheets import validation
from content.spreadsheets.errors import ImportRefused
from content.spreadsheets.importing import PlanOutdated
from content.spreadsheets.validation import validate_import
from tests.content.editors import IMPORT, Editor, make_editor, make_staff, said
from tests.content.spreadsheets import HEADER, ROWS, SHEET, bank, changed, import_file, text
from tests.factories import QuestionFactory, QuestionSetFactory

pytestmark = pytest.mark.django_db

BARE = "given,given_as,answer,answer_as\n101,binary,5,decimal\n"


def test_every_error_is_listed_at_once_and_nothing_is_written():
    rows = changed(
        (2, "answer", "7"), (2, "difficulty", "tricky"), (3, "answer_as", "morse"),
        (4, "prompt", "Why? " * 70), (5, "answer", ""), (5, "code", "lamps"),
    )  # fmt: skip
    with pytest.raises(ImportRefused) as refusal:
        import_file(text(rows))
    cures = {(problem.row, problem.column): problem.message for problem in refusal.value.problems}
    assert cures.pop((2, "answer")).startswith("The answer should be 6.")
    assert cures.pop((2, "difficulty")) == "Write one of: easy, medium, hard."
    assert cures.pop((3, "answer_as")).startswith("Write one of: decimal, binary")
    assert cures.pop((4, "prompt")).startswith("Shorten this to 300 characters")
    assert cures.pop((5, "answer")).startswith("Write the answer")
    assert cures.pop((5, "code")).startswith("The code lamps is on rows 2 and 5.")
    assert (cures, bank()) == ({}, [])


def test_a_bare_row_is_published_easy_and_worded_for_its_editor():
    import_file(BARE)
    question = Question.objects.get()
    assert (question.status, question.difficulty, question.given) == ("published", "easy", "0101")
    assert question.wording == "What is this binary number in decimal?"
    assert question.hints[2] == "4 + 1 = 5. The answer is 5."


def test_a_row_with_no_code_is_new_only_once():
    import_file(BARE)
    again = import_file("given,given_as,answer,answer_as,difficulty\n0b101,binary,05,decimal,hard")
    assert again.summary == "0 new, 1 changed, 0 unchanged"
    assert Question.objects.get().difficulty == "hard"


def test_the_same_question_twice_in_a_file_is_refused():
    with pytest.raises(ImportRefused, match="same question is on rows 2 and 3"):
        import_file(BARE + "0101,binary,5,decimal")


def test_a_known_code_keeps_its_status_and_the_columns_that_the_file_lacks():
    import_file(text())
    Question.objects.filter(code="lamps").update(status="draft")
    import_file("code,answer,answer_as,hint_1,status\nlamps,6,decimal,Count the lamps.,")
    lamps = Question.objects.get(code="lamps")
    assert (lamps.status, lamps.prompt, lamps.hint_1) == ("draft", ROWS[0][2], "Count the lamps.")
    assert [it.history_type for it in lamps.history.all()] == ["~", "+"]


def test_sets_come_from_the_column_and_from_one_name_for_the_file():
    QuestionSetFactory(name="Year 8", slug="signs")
    names = ["set", "year  8", "Signs | 数学", "", "signs"]
    import_file(text([[*row, it] for row, it in zip(SHEET, names, strict=True)]), set_name="All")
    sets = {
        it.name: sorted(row.code for row in it.questions.all()) for it in QuestionSet.objects.all()
    }
    assert sets == {
        "All": ["crate", "lamps", "minus", "torch"],
        "Signs": ["minus", "torch"],
        "Year 8": ["lamps"],
        "数学": ["torch"],
    }


def test_the_queries_do_not_grow_with_the_rows(django_assert_max_num_queries):
    rows = [[f"n{n}", "", "", n, "decimal", f"{n:x}", "hex", ""] for n in range(200)]
    with django_assert_max_num_queries(25):
        import_file(text([HEADER, *rows]), set_name="Many")


def test_the_admin_writes_nothing_until_the_preview_is_confirmed(editor, starter):
    before = bank(), QuestionSet.objects.count()
    preview = editor.upload(text(), set="Year 8")
    assert "4 new, 0 changed, 0 unchanged" in said(preview)
    assert (bank(), QuestionSet.objects.count()) == before

    done = editor.confirm(preview)
    link = done.select_one(".messagelist a")["href"]
    assert link.endswith("/last-bit-standing/sets/year-8/")
    assert "Year 8" in editor.open(link).text
    entry = Question.objects.get(code="lamps").history.get()
    assert entry.history_user == editor.user
    assert entry.history_change_reason == "Imported from questions.csv"
    assert not Upload.objects.exists()
    assert said(editor.confirm(preview)) == said(done)
    with time_machine.travel(timezone.now() + RECEIPT_LIFETIME):
        later = said(editor.confirm(preview))
    assert later == "That preview has been imported already, or has expired."


def test_a_preview_that_another_edit_has_outdated_is_shown_again(editor):
    preview = editor.upload(text())
    import_file(text(changed((2, "prompt", "A colleague’s wording"))))
    second = editor.confirm(preview)
    assert second.select_one("del").text == "A colleague’s wording"
    assert Question.objects.get(code="lamps").prompt == "A colleague’s wording"
    assert "0 new, 1 changed, 3 unchanged" in said(editor.confirm(second))


def test_a_preview_belongs_to_its_editor(editor):
    Editor(make_editor("colleague")).confirm(editor.upload(text()))
    assert bank() == []


def test_the_admin_shows_a_refusal_and_asks_for_a_missing_file(editor):
    assert "Row 2 answer 7 The answer should be 6." in said(
        editor.upload(text(changed((2, "answer", "7"))))
    )
    assert "The file is empty" in said(editor.upload(b""))
    assert "required" in said(editor.send(IMPORT, {}))


def test_viewing_is_not_enough_to_import():
    viewer = Editor(make_staff("view_question"))
    assert viewer.get(IMPORT).status_code == viewer.post(IMPORT).status_code == 403


def test_making_a_set_by_import_needs_the_right_to_change_sets():
    writer = Editor(make_staff("add_question", "change_question"))
    assert "may not change sets" in said(writer.upload(text(), set="Mine"))


def test_the_command_tries_imports_and_refuses(tmp_path, capsys):
    file = tmp_path / "mine.csv"
    file.write_bytes(text().encode())
    call_command("import_questions", file, "--dry-run", "--set", "Year 8")
    assert (bank(), QuestionSet.objects.count()) == ([], 0)
    call_command("import_questions", file, "--set", "Year 8")
    assert QuestionSet.objects.get().questions.count() == 4
    assert "Year 8: /last-bit-standing/sets/year-8/" in capsys.readouterr().out

    file.write_bytes(text(changed((2, "answer", "7"))).encode())
    with pytest.raises(CommandError, match=r"Row 2, column answer .* should be 6"):
        call_command("import_questions", file)
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_questions", tmp_path / "missing.csv")


def test_a_short_file_in_utf_8_keeps_its_euro_sign():
    import_file("prompt,given,given_as,answer,answer_as\nIt costs €43.,2B,hex,43,decimal")
    assert Question.objects.get().prompt == "It costs €43."


def test_a_width_is_kept_until_a_file_gives_a_wider_value():
    import_file(BARE.replace("101", "00000101"))
    assert import_file(BARE).summary == "0 new, 0 changed, 1 unchanged"
    import_file(BARE.replace("101", "0" * 13 + "101"))
    assert Question.objects.get().bits == 16


def test_a_set_that_is_not_published_gets_a_warning_and_no_link(editor, tmp_path, capsys):
    QuestionSetFactory(name="Old", status="retired")
    preview = editor.upload(text(), set="Old")
    assert "“Old” is not published" in said(preview)
    assert "/sets/old/" not in str(editor.confirm(preview))
    (tmp_path / "a.csv").write_text(BARE)
    call_command("import_questions", tmp_path / "a.csv", "--set", "Old")
    assert "Old: not published" in capsys.readouterr().out


def test_a_plan_is_not_written_over_a_change_that_came_after_it():
    import_file(text(SHEET))
    plan = validate_import(read_table("mine.csv", text(changed((2, "prompt", "Mine"))).encode()))
    import_file(text(changed((2, "prompt", "A colleague’s wording"))))
    before = bank()
    with pytest.raises(PlanOutdated):
        plan.write("mine.csv")
    assert bank() == before


def test_each_version_in_the_history_is_the_row_as_it_was_imported():
    editor = Editor(make_editor())
    for rows in (SHEET, changed((2, "prompt", "Anew"))):
        editor.confirm(editor.upload(text(rows), set="Mine"))
    for row in (*Question.objects.all(), QuestionSet.objects.get(name="Mine")):
        version = row.history.latest()
        assert model_to_dict(version.instance) == model_to_dict(row)
        assert version.history_type == ("~" if getattr(row, "prompt", "") == "Anew" else "+")
        assert version.history_user == editor.user
        assert version.history_change_reason == "Imported from questions.csv"
        assert timezone.now() - version.history_date < timedelta(minutes=10)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by", ["admin", "command"])
def test_a_file_is_checked_with_no_lock_held_and_again_if_the_bank_changes(
    monkeypatch, tmp_path, by
):
    editor, held = Editor(make_editor()), []
    preview = editor.upload(text(SHEET))
    check = validation.check_change

    def check_while_a_colleague_saves(*args, **kwargs):
        held.append(connection.in_atomic_block)
        if len(held) == 1:
            QuestionFactory()
        check(*args, **kwargs)

    monkeypatch.setattr(validation, "check_change", check_while_a_colleague_saves)
    if by == "admin":
        assert "4 new" in said(editor.confirm(preview))
    else:
        (file := tmp_path / "mine.csv").write_text(text(SHEET))
        call_command("import_questions", file)
    assert held == [False, False]
    assert Question.objects.count() == 5
