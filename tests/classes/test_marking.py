"""What reaches a report, and what never does."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from content.meaning.mistake_names import MISTAKES
from content.models import Question
from games.classes.models import Mark
from games.hub import player_data
from tests.classes.school import CASE, PRACTICE, SWEEP, Child, Teacher, hex_label, hex_set, words
from tests.facts.playing import clearing
from tests.last_bit_standing.tables import right_card, wrong_card
from tests.prime_suspects.cases import solve

pytestmark = pytest.mark.usefixtures("starter")
TABLE = "last-bit-standing"
NOON = datetime(2026, 6, 1, 12, tzinfo=UTC)


def test_a_set_is_marked_by_first_tries_with_hints_and_mistakes():
    teacher = Teacher(hex_set())
    child = Child().join(teacher.code)
    missed, card = child.answer(right=False, hints=1)
    hinted, _ = child.answer(hints=2)
    plain = [child.answer()[0], child.answer()[0]]
    child.play(f"play:{right_card(child.setup, child.state)}")  # the second try
    assert teacher.grid()[1] == {
        hex_label(missed): f"wrong ({card.face}: {MISTAKES[card.mistake].name}), 1 hint",
        hex_label(hinted): "right, 2 hints",
        **{hex_label(value): "right" for value in plain},
    }


def test_the_sets_table_counts_and_a_later_right_answer_mends_a_miss():
    teacher = Teacher(hex_set([0x2B]))
    child = Child().join(teacher.code)
    child.play(f"play:{wrong_card(child.setup, child.state)}")
    child.start(TABLE, "table", set="hex")
    child.play(f"play:{right_card(child.setup, child.state)}")
    child.play("call")
    [row] = teacher.export()
    assert (row["result"], row["tries"], row["wrong"]) == ("right after a miss", "2", "1")


def test_an_edited_question_keeps_its_old_marks_apart():
    teacher = Teacher(hex_set([0x2B]))
    Child().join(teacher.code).answer()
    Question.objects.filter(code="Hex-43").update(given="2C", answer="44")
    Child().join(teacher.code).answer()
    assert teacher.grid() == {1: {hex_label(43): "right"}, 2: {hex_label(44): "right"}}


def test_play_outside_the_class_is_never_marked():
    teacher = Teacher(hex_set())
    hex_set([0x6F], name="Other")
    child = Child()
    child.start(TABLE, "practice", set="hex")
    child.answer(right=False)
    child.join(teacher.code, who="me")
    assert child.state.round == 1
    for options in ({"set": "other"}, {}):
        child.start(TABLE, "practice", **options)
        child.play(f"play:{right_card(child.setup, child.state)}")
    child.start(SWEEP)
    child.sweep_a_board()
    child.start(CASE, "daily")
    solve(child)
    assert not Mark.objects.exists()
    assert teacher.grid() == {1: {}}


def test_the_drill_is_marked_by_fact_and_no_other_mode_is():
    teacher = Teacher(PRACTICE)
    child = Child().join(teacher.code)
    right, wrong, shown = (question.fact for question in child.setup.drill[:3])
    assert {question.direction for question in child.setup.drill[:3]} == {"product"}
    child.play(f"answer:{right.product}", f"answer:{wrong.product + wrong.a}", "show")
    child.start(PRACTICE, "classic")
    child.play(*clearing(child.setup.boards[0]))
    assert {int(label.split()[0]): mark for label, mark in teacher.grid()[1].items()} == {
        right.product: "right",
        wrong.product: f"wrong ({wrong.product}: one {wrong.a} too many)",
        shown.product: f"wrong ({shown.product}: asked for the answer)",
    }


def test_only_the_daily_case_is_marked():
    child = Child().join(Teacher().code)
    for mode in ("endless", "tutorial"):
        child.start(CASE, mode)
        child.play("give-up") if mode == "tutorial" else solve(child)
    assert not Mark.objects.exists()


def test_a_case_closed_before_joining_stays_out_and_the_pupil_is_told():
    teacher, child = Teacher(), Child()
    child.start(CASE, "daily")
    solve(child)
    assert "not in the report" in words(child.join(teacher.code, who="me").page())
    assert teacher.grid() == {1: {}}


def test_todays_open_case_counts_and_yesterdays_does_not():
    with time_machine.travel(NOON) as clock:
        teacher, child = Teacher(), Child()
        yesterdays = child.start(CASE, "daily")
        clock.shift(timedelta(days=1))
        teacher.sign_in()
        todays = child.start(CASE, "daily")
        child.play("surprise")
        assert child.join(teacher.code, who="me").match == todays
        solve(child)
        assert "not in the report" not in words(child.go_to_class(teacher.school_class).page())
        child.url = yesterdays.get_absolute_url()
        solve(child)
        assert list(teacher.grid()[1]) == ["Tue 2 Jun 2026"]


def test_each_lesson_keeps_its_report_and_marks_only_while_it_is_given():
    teacher = Teacher(questions := hex_set())
    first = f"?lesson={teacher.school_class.lesson.pk}"
    child = Child().join(teacher.code)
    practice = child.url
    child.answer()
    child.start(SWEEP)

    teacher.change(SWEEP)
    child.sweep_a_board()  # begun before the class was given it
    child.url = practice
    child.answer()
    assert teacher.grid() == {1: {}}
    child.go_to_class(teacher.school_class).sweep_a_board()
    assert (len(teacher.grid()[1]), len(teacher.grid(first)[1])) == (16, 1)

    teacher.change(questions)
    assert child.go_to_class(teacher.school_class).url == practice
    child.answer()
    assert len(teacher.grid()[1]) == 2


def test_in_two_classes_only_the_one_last_entered_is_marked():
    questions = hex_set()
    first, second = Teacher(questions, "first"), Teacher(questions, "second")
    computer = Child().join(first.code).join(second.code, who="me")
    computer.answer()
    assert (len(first.grid()[1]), len(second.grid()[1])) == (0, 1)
    computer.go_to_class(first.school_class).answer()
    assert (len(first.grid()[1]), len(second.grid()[1])) == (1, 1)


def test_a_retried_move_is_marked_once():
    child = Child().join(Teacher(hex_set()).code)
    move = f"play:{right_card(child.setup, child.state)}"
    assert [child.send(move, seq=0).status_code for _ in range(2)] == [200, 200]
    assert Mark.objects.count() == 1


def test_someone_in_no_class_pays_one_query_and_only_for_a_move_that_could_be_marked():
    def queries_about_classes(*moves):
        with CaptureQueriesContext(connection) as queries:
            visitor.play(*moves)
        return sum("classes_" in query["sql"] for query in queries)

    visitor = Child()
    visitor.start(CASE, "daily")
    assert queries_about_classes("surprise") == 0
    assert queries_about_classes("give-up") == 1


def test_merged_players_stay_in_the_class():
    teacher = Teacher(hex_set())
    at_school, at_home = Child().join(teacher.code), Child().join(teacher.code)
    at_school.answer()
    player_data.merge(at_school.player, into=at_home.player)
    assert at_home.go_to_class(teacher.school_class).url == at_school.url
    at_home.answer()
    assert [len(marks) for marks in teacher.grid().values()] == [2]
