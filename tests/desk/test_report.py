import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from games.quiz import activities
from tests.classes.school import CASE, SWEEP, Child, Teacher, hex_label, hex_set, words
from tests.factories import MarkFactory, PupilFactory
from tests.prime_suspects.cases import solve
from tests.sampling import sampled

pytestmark = pytest.mark.usefixtures("starter")
NICKNAMES = ["<b>x</b>", "=1+1", "Zoë", "Sam", "Sam", "@a;=2", "007"]


def listed(page, panel):
    return [words(item) for item in page.select(f"#{panel} li")]


def test_it_leads_with_who_needs_help_worst_first():
    teacher = Teacher(hex_set([0x2B, 0x3C, 0x4D, 0x5E]))
    for nickname, misses, hints in [("Slip", 1, 0), ("Hints", 0, 1), ("Two", 2, 0), ("All", 4, 0)]:
        child = Child().join(teacher.code, nickname)
        for asked in range(4):
            child.answer(right=asked >= misses, hints=hints)
    Child().join(teacher.code, "Late")
    page = teacher.report()
    assert page.select_one("main section")["id"] == "need-help"
    assert [line.partition(" Most often")[0] for line in listed(page, "need-help")] == [
        "4 All Missed 4 of 4 questions",
        "3 Two Missed 2 of 4 questions",
        "2 Hints Used hints on 4 of 4 questions",
    ]
    assert words(page.select_one("#unmarked")) == "No mark yet: 5 Late"


def test_a_large_set_shows_only_the_questions_that_were_met(monkeypatch):
    teacher = Teacher(hex_set())
    value, _ = Child().join(teacher.code).answer()
    assert len(teacher.report().select(".topic")) == 4
    monkeypatch.setattr(activities, "MOST_UNMET", 3)
    assert [words(topic) for topic in teacher.report().select(".topic")] == [hex_label(value)]


def test_nicknames_stay_text_and_stay_apart():
    teacher = Teacher(hex_set([0x2B]))
    for number, nickname in enumerate(NICKNAMES, start=1):
        child = Child().join(teacher.code, nickname)
        child.answer(right=number != 5)
        assert child.page("/class/").select_one(".name bdi").text == nickname
    numbered = set(enumerate(NICKNAMES, start=1))

    for part, where in (("projector/", "#joined"), ("report/", "#grid")):
        names = teacher.page(teacher.url + part).select(f"{where} .name")
        assert {(int(name.span.text), name.bdi.text) for name in names} == numbered
    assert {name.text for name in teacher.page(teacher.url).select(".register bdi")} == {*NICKNAMES}
    assert [teacher.grid()[sam][hex_label(0x2B)][:5] for sam in (4, 5)] == ["right", "wrong"]

    rows = {int(row["number"]): row for row in teacher.export()}
    guarded = ["<b>x</b>", "'=1+1", "Zoë", "Sam", "Sam", "'@a;=2", "007"]
    assert [rows[number]["nickname"] for number in sorted(rows)] == guarded
    assert (rows[4]["result"], rows[5]["result"]) == ("right", "wrong")

    book = load_workbook(io.BytesIO(teacher.get(f"{teacher.url}report.xlsx").content))
    assert book.sheetnames == ["Pupils", "Marks", "Findings"]
    for sheet in (book["Pupils"], book["Marks"]):
        cells = list(sheet.iter_rows(min_row=2, max_col=2))
        assert {(number.value, name.value) for number, name in cells} == numbered
        assert {name.data_type for _, name in cells} == {"s"}


def test_the_workbook_shows_a_case_by_stars_and_grade():
    teacher = Teacher()
    child = Child().join(teacher.code)
    solve(child)
    book = load_workbook(io.BytesIO(teacher.get(f"{teacher.url}report.xlsx").content))
    grade = child.state.verdict.debrief.grade
    assert book["Pupils"]["K2"].value == f"★★★ {grade}"
    assert [cell.value for cell in book["Marks"][2][3:7]] == ["solved", 3, grade, 100]


@pytest.mark.parametrize("plays", sampled([hex_set, lambda: SWEEP, lambda: CASE], every=3))
def test_35_pupils_take_no_more_queries_than_one(plays):
    teacher = Teacher(plays())

    def queries_with(newcomers):
        for _ in range(newcomers):
            pupil = PupilFactory(school_class=teacher.school_class, nickname="Sam")
            for key in "abc":
                MarkFactory(pupil=pupil, key=key, right=False, mistake="a slip", stars=0)
        counts = []
        for part in ("report/", "report.csv", "report.xlsx", "projector/"):
            with CaptureQueriesContext(connection) as queries:
                assert teacher.get(teacher.url + part).status_code == 200
            counts.append(len(queries))
        return counts

    assert queries_with(1) == queries_with(34)
    assert len(listed(teacher.report(), "need-help")) == 35
