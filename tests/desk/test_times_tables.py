"""Setting times tables and the check, and what the markbook makes of them."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from content.wording import say
from games.classes.models import Mark
from games.facts.models import TablesChoice
from tests.desk.staff import DeskTeacher, Learner
from tests.facts.playing import clearing
from tests.facts.tables import answer_all, asked, sit_check, solve
from tests.visitor import soup, words


@pytest.fixture
def teacher(starter):
    return DeskTeacher().make_class()


def markbook(teacher):
    return teacher.page(f"{teacher.url}markbook/")


@pytest.mark.parametrize("form", [{"plays": "tables:6,7"}, {"plays": "tables", "tables": [7, 6]}])
def test_the_6s_and_7s_are_ten_typed_questions_with_no_help(teacher, form):
    assert teacher.assign(**form).title == "The 6 and 7 times tables"
    child = Learner().join(teacher.code)
    assert not child.page().select(".diagram")
    wrong = iter([True, True])
    pairs, _ = answer_all(child, lambda pair: not next(wrong, False))
    assert len(set(pairs)) == 10
    assert all({6, 7} & set(pair) for pair in pairs)
    assert teacher.scores() == {"Sam": ["80"]}
    assert not TablesChoice.objects.exists()
    offered = child.page("/prime-factor/").select(".pick-tables [checked]")
    assert [box["value"] for box in offered] == ["6", "7"]


@pytest.mark.parametrize(
    ("plays", "message"),
    [("tables", "at least one"), ("tables:", "at least one"), ("tables:6,x", "could not be read")],
)
def test_a_bad_choice_of_tables_sets_nothing(teacher, plays, message):
    response = teacher.post(f"{teacher.url}assign/", {"plays": plays})
    assert response.status_code == 422
    assert message in words(soup(response).select_one("[role=alert]"))


def test_a_sweep_of_chosen_tables_is_marked(teacher):
    assert teacher.assign("tables-sweep:3,4").title == "The 3 and 4 times tables, in Fog Sweep"
    child = Learner().join(teacher.code)
    first, second = child.setup.boards
    end = child.play(*clearing(first), "next", *clearing(second))
    assert child.get(end.find("a", string="Your class")["href"]).url == "/class/"
    assert teacher.scores() == {"Sam": ["100"]}


def test_the_markbook_shows_each_check_out_of_25_with_its_time(teacher, time_machine):
    usual, longer = teacher.assign("check"), teacher.assign("check", seconds="10")
    assert longer.title == "The times tables check (10 seconds a question)"
    amy, ben, cat = (Learner().join(teacher.code, name) for name in ("Amy", "Ben", "Cat"))
    sit_check(amy.do(usual), wrong=(0, 3, 4, 5))
    sit_check(amy.do(usual))
    assert "With 10 seconds a question" in words(sit_check(amy.do(longer)))
    cat.do(usual)
    ben.do(usual).play(*["pass"] * 3)
    time_machine.move_to(ben.match.started + timedelta(minutes=1))
    answer_all(ben)
    rows = [words(row) for row in markbook(teacher).select("#checks tbody tr, #checks tfoot tr")]
    assert rows == [
        "1 Amy 22 25",
        "2 Ben 25 no timer",
        "3 Cat",
        "Class average 23.5 25",
        "Full marks 1 of 2 1 of 1",
    ]
    assert teacher.scores()["Amy"] == ["88", "100"]
    assert "6 seconds a question" in words(markbook(teacher).select_one("#checks thead"))


def test_the_heat_map_leads_to_a_worksheet_and_a_follow_up_of_the_hard_facts(teacher):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            markbook(teacher)
        return len(captured)

    teacher.assign("tables:7", questions=11)
    counts = []
    for name, hard in (("Amy", {(7, 8), (6, 7)}), ("Ben", {(7, 8)}), ("Cat", {(7, 8)})):
        child = Learner().join(teacher.code, name)
        answer_all(child, lambda pair, hard=hard: pair not in hard)
        counts.append(queries())
    assert len(set(counts)) == 1
    heat_map = markbook(teacher).select_one("#heat-map")
    cells = {it["data-pair"]: it["data-standing"] for it in heat_map.select("[data-pair]")}
    assert [cells[key] for key in ("7x8", "6x7", "2x7", "2x2")] == [
        "hard",
        "shaky",
        "sure",
        "unseen",
    ]
    assert heat_map.a["href"] == "/prime-factor/worksheet/?facts=7x8,6x7"
    assert (
        teacher.page(f"{teacher.url}pupils/2/").select_one("#heat-map a")["href"].endswith("=7x8")
    )

    teacher.post(f"{teacher.url}follow-up/")
    pairs, _ = answer_all(child.do(teacher.school_class.assignments.last()))
    assert sorted(pairs) == [(6, 7), (7, 8)]


def test_a_missed_division_is_named_so_that_it_reads_without_its_question(teacher):
    teacher.assign("tables:7")
    child = Learner().join(teacher.code)
    while not re.search(r"[÷?]", question := asked(child.page())):
        child.play("answer", answer=solve(question)[1])
    child.play("answer", answer=200)
    named = say(Mark.objects.get(right=False).diagnosis)
    assert re.fullmatch(r"\d+ × \d+: Gave the wrong factor \(\d+ × 200 is \d+\)", named)
