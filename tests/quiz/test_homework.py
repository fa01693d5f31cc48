"""Homework on a topic is done when each question has been got right, within a limit."""

import pytest

from tests.desk.staff import DeskTeacher, Learner
from tests.quiz.answering import answer_rightly, answer_wrongly
from tests.today.sessions import question
from tests.visitor import words


@pytest.fixture
def teacher(starter):
    teacher = DeskTeacher().make_class()
    teacher.assign("topic:fraction-sums", questions=2)
    return teacher


def cell(teacher):
    return teacher.cells()[1][0]


def test_a_miss_returns_with_fresh_numbers_and_the_score_stays_the_first_trys(teacher):
    child = Learner().join(teacher.code)
    missed = question(child)
    assert "One like it comes at the end" in words(answer_wrongly(child))
    child.play("next")
    answer_rightly(child)
    assert cell(teacher) == "50 unfinished"
    child.play("next")
    fresh = question(child)
    assert (fresh.skill, fresh.difficulty) == (missed.skill, missed.difficulty)
    assert fresh.sum != missed.sum
    answer_rightly(child)
    assert cell(teacher) == "50"
    assert child.play("next").form["data-phase"] == "over"


def test_a_child_who_is_stuck_is_let_go_after_three_tries(teacher):
    child, asked = Learner().join(teacher.code), 0
    while child.match.status == "open":
        last = answer_wrongly(child)
        child.play("next")
        asked += 1
    assert (asked, cell(teacher)) == (6, "0")
    assert "at the end" not in words(last)


def test_an_answer_that_the_last_hint_gave_away_is_asked_afresh(teacher):
    child = Learner().join(teacher.code)
    for hints in (3, 0):
        child.play("pause", *["hint"] * hints)
        answer_rightly(child)
        child.play("next")
    assert (child.state.phase, cell(teacher)) == ("play", "50 unfinished")
