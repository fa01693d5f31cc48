"""Whatever a class does, the markbook, the reports and their files agree with a ledger."""

import io
from datetime import UTC, datetime
from random import Random

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from tests.classes.school import csv_rows
from tests.desk.school_days import SchoolDays
from tests.sampling import sampled

STEPS, CHECKED_EVERY = 100, 10


def text(value):
    return "" if value is None else str(value)


def on_screen(standing):
    """A cell's words."""
    shows_best = standing.best is not None and (
        standing.first is None or standing.best > standing.first
    )
    best = [f"best {standing.best}"] * shows_best
    state, *flags = standing.state.split(", ")
    if standing.first is None:
        return " ".join([state.replace("not started", "–not started"), *best, *flags])
    return " ".join([str(standing.first), *best, *[state] * (state != "done"), *flags])


def sheet(teacher, address):
    headings, *lines = load_workbook(io.BytesIO(teacher.get(address).content))["Pupils"].values
    return [dict(zip(headings, map(text, line), strict=True)) for line in lines]


def check_markbook(days, now):
    teacher, rows = days.teacher, days.rows
    played = {work for row in rows for work, _ in row.cards}
    works = [work for work in days.works if not work.is_live or work in played]
    if works:
        assert teacher.cells() == {
            row.number: [on_screen(row.standing(work, now)) for work in works] for row in rows
        }
    lines = csv_rows(teacher.get(f"{teacher.url}markbook.csv").content)
    assert lines == sheet(teacher, f"{teacher.url}markbook.xlsx")
    for row, line in zip(rows, lines, strict=True):
        for heading, work in zip(list(line)[2:], works, strict=False):
            said = [line[heading], line[f"{heading}: best"], line[f"{heading}: state"]]
            assert said == [*map(text, vars(row.standing(work, now)).values())]
        for is_live, names in (
            (False, ("Average", "Scores averaged")),
            (True, ("Live average", "Live scores averaged")),
        ):
            expected = row.average([work for work in works if work.is_live == is_live], now)
            assert [line[name] for name in names] == [*map(text, expected)]


def check_report(days, work, now):
    teacher, address = days.teacher, f"{days.teacher.url}assignments/{work.pk}/"
    standings = {row.number: row.standing(work, now) for row in days.rows}
    shown = {
        int(row["data-pupil"]): " ".join(row.select_one(".first-try").text.split())
        for row in teacher.page(address).select("#grid [data-pupil]")
    }
    assert shown == {number: on_screen(standing) for number, standing in standings.items()}
    marks = csv_rows(teacher.get(f"{address}report.csv").content)
    for lines in (marks, sheet(teacher, f"{address}report.xlsx")):
        assert {(int(it["number"]), it["score"], it["best"], it["state"]) for it in lines} == {
            (number, *map(text, vars(standing).values())) for number, standing in standings.items()
        }
    for row in days.rows:
        rights = [each for it in row.sittings if it.work is work for each in it.rights]
        rights += [bool(card) for (played, _), card in row.cards.items() if played is work]
        own = [it for it in marks if it["number"] == str(row.number) and it["tries"]]
        counted = [sum(int(it[name]) for it in own) for name in ("tries", "wrong")]
        assert counted == [len(rights), rights.count(False)]


@pytest.mark.parametrize("seed", sampled(range(12), every=12))
def test_every_page_and_file_agrees_with_the_ledger(starter, time_machine, monkeypatch, seed):
    time_machine.move_to(datetime(2027, 3, 1, 9, tzinfo=UTC), tick=False)
    days = SchoolDays(Random(seed), time_machine, monkeypatch)
    for number in range(1, STEPS + 1):
        print(days.step())  # a failure shows what led to it
        if number % CHECKED_EVERY == 0:
            check_markbook(days, timezone.now())
            for work in days.works:
                check_report(days, work, timezone.now())
