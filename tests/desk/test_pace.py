"""The time spent on a piece of work, and runs of very quick answers."""

from datetime import UTC, datetime

import pytest
import time_machine

from tests.classes.school import csv_rows
from tests.desk.staff import DeskTeacher, Learner
from tests.facts.tables import solve
from tests.last_bit_standing.tables import right_card
from tests.live.people import Host
from tests.visitor import words

pytestmark = pytest.mark.usefixtures("starter")


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2027, 2, 1, 12, tzinfo=UTC), tick=False) as clock:
        yield clock


def answer(child, clock, seconds, is_right):
    clock.shift(seconds)
    child.work(is_right)


def shown(teacher):
    page = teacher.page(f"{teacher.url}report/")
    lines = csv_rows(teacher.get(f"{teacher.url}report.csv").content)
    filed = {it["nickname"]: (it["seconds spent"], it["very quick answers"]) for it in lines}
    return [*map(words, page.select("[data-time]"))], page.select("#very-quick p"), filed


def test_time_counts_reading_the_feedback_but_not_a_pause_or_a_long_absence(clock):
    teacher = DeskTeacher().make_class()
    teacher.assign("topic:hex", questions=5)
    amy, _ = (Learner().join(teacher.code, name) for name in ("Amy", "Ben"))
    clock.shift(20)
    amy.play(f"play:{right_card(amy.setup, amy.state)}")
    clock.shift(15)
    amy.play("next", "pause")
    clock.shift(600)
    amy.play("resume")
    answer(amy, clock, 3600, True)
    times, _, filed = shown(teacher)
    assert times == ["4 min", ""]
    assert filed == {"Amy": (str(20 + 15 + 180), ""), "Ben": ("", "")}


@pytest.mark.parametrize(
    ("answers", "run"),
    [
        ("rrrrrrrrrr", None),
        ("rwrrwrrwwr", None),
        ("WWWWWWWWWW", None),
        ("wwwWwwwRww", None),
        ("RwwrwR", (4, 3)),
        ("wwwwRwwrwww", (6, 5)),
    ],
)
def test_only_a_run_of_quick_and_mostly_wrong_answers_is_listed(clock, answers, run):
    """A small letter is an answer in a second, and a capital one in five: right or wrong."""
    teacher = DeskTeacher().make_class()
    teacher.assign("topic:hex", questions=len(answers))
    amy = Learner().join(teacher.code, "Amy")
    for letter in answers:
        answer(amy, clock, 1 if letter.islower() else 5, letter in "rR")
    said = (
        "{} answers in a row took under 2 seconds each, with {} wrong".format(*run) if run else ""
    )
    _, listed, filed = shown(teacher)
    assert [*map(words, listed)] == [f"1 Amy {said}."] * bool(run)
    assert filed["Amy"][1] == said


def test_in_the_check_a_quick_child_who_is_right_is_not_listed():
    teacher = DeskTeacher().make_class()
    teacher.assign("check")
    for name, error in (("Amy", 0), ("Ben", 1)):
        child = Learner().join(teacher.code, name)
        texts = child.page().select_one("#table")["data-to-ask"].split(",")
        child.play(*(f"answer:{solve(it)[1] + error}@900" for it in texts))
    (listed,) = shown(teacher)[1]
    assert words(listed).startswith("2 Ben 25 answers in a row")


def test_a_live_rounds_time_is_that_of_its_answers(clock):
    host = Host().make_class()
    (amy,) = host.open_round().admit("Amy")
    for move, seconds in (("start", 4), ("next", 7)):
        host.do(move)
        clock.shift(seconds)
        amy.answer()
    assert shown(host)[0] == ["11 s"]
