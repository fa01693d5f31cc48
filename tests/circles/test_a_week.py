"""A circle's table, over days, weeks and time zones."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.dailies.daily import DAILIES
from tests.circles.friends import Friend
from tests.dailies.playing import play
from tests.facts.playing import clearing
from tests.last_bit_standing.audits import audit
from tests.prime_suspects.warrants import plan_best

pytestmark = pytest.mark.usefixtures("starter")
AUDIT, SWEEP = ("last-bit-standing", "audit-daily"), ("fog-sweep", "daily")
WARRANT, CASE = ("prime-suspects", "warrant-daily"), ("prime-suspects", "daily")
ZONES = {"Ada": "Australia/Sydney", "Ben": "Europe/London", "Cy": "America/Los_Angeles"}
MONDAY = date(2026, 6, 1)


def noon(day, zone="UTC"):
    return datetime(day.year, day.month, day.day, 12, tzinfo=ZoneInfo(zone)).astimezone(UTC)


@pytest.fixture
def friends():
    ada = Friend().make("Ada")
    return {"Ada": ada} | {name: Friend().enter(ada.link, name) for name in ("Ben", "Cy")}


def attempt(friend, daily, random, time_machine):
    """Plays a daily. Returns its text, and its faults in order of weight or None for giving up."""
    friend.start(*daily)
    seconds = random.choice([30, 60])
    time_machine.shift(timedelta(seconds=seconds))
    if daily == AUDIT:
        audit(friend, misjudging=(wrong := random.randrange(2)))
        return f"{25 - wrong}/25", (wrong, seconds)
    if daily == SWEEP:
        *taps, last = clearing(friend.setup.boards[0])
        friend.play(*(f"{tap}@0" for tap in taps), f"{last}@{seconds}000")
        return "16/16", (seconds,)
    if random.random() < 0.3:
        friend.play("give-up")
        return "×", None
    plan_best(friend)
    friend.play("serve")
    return "★★★", (seconds,)


def tally(faults, first, last):
    """Counts the points pair by pair, from the test's own notes of how everyone played."""
    points = Counter(dict.fromkeys(ZONES, 0))
    for (day, daily, name), own in faults.items():
        if first <= day <= last and own is not None:
            others = [faults[day, daily, it] for it in ZONES if (day, daily, it) in faults]
            points[name] += 1 + sum(other is None or other > own for other in others)
    return dict(points)


@pytest.mark.parametrize("days", [2, pytest.param(9, marks=pytest.mark.slow)])
def test_three_browsers_in_three_zones_keep_a_circle(time_machine, days):
    random, texts, faults = Random(3), {}, {}
    time_machine.move_to(noon(MONDAY - timedelta(days=1)), tick=False)
    ada = Friend().make("Ada")
    friends = {"Ada": ada} | {name: Friend().enter(ada.link, name) for name in ("Ben", "Cy")}

    def check(name, day):
        expected = {
            (other, *daily): text
            for (when, daily, other), text in texts.items()
            if when == day and (day, daily, name) in texts
        }
        assert friends[name].results() == expected
        monday = MONDAY + timedelta(weeks=((day - MONDAY).days - 1) // 7)
        assert friends[name].points() == tally(faults, monday, day - timedelta(days=1))

    for day in (MONDAY + timedelta(days=number) for number in range(days)):
        for name, zone in ZONES.items():
            friends[name].cookies["tz"] = zone
            time_machine.move_to(noon(day, zone), tick=False)
            check(name, day)
            for daily in random.sample([AUDIT, SWEEP, WARRANT], random.choice([2, 3])):
                played = attempt(friends[name], daily, random, time_machine)
                texts[day, daily, name], faults[day, daily, name] = played
                check(name, day)
        # It is noon in Los Angeles, and tomorrow in Sydney.
        check("Ada", day + timedelta(days=1))
        check("Ben", day)
    assert len(set(ada.points().values())) > 1


def test_a_result_leaves_no_trace_on_the_page_of_someone_who_has_not_finished(friends):
    ada, ben, _ = friends.values()
    ada.start(*AUDIT)
    audit(ada, misjudging=3)
    ben.start(*AUDIT)
    ben.play(*["call", "next"] * 4)
    play(ben, DAILIES[CASE])
    assert "22/25" not in ben.get(ben.link).text
    assert [it.text for it in ben.rows()["Ada"].select(".sealed")] == ["Played"]
    assert list(ben.results()) == [("Ben", *CASE)]
    ben.start(*AUDIT)
    ben.play("call")
    assert ben.results()["Ada", *AUDIT] == "22/25"


def test_neither_the_archive_nor_a_daily_of_luck_scores(friends, time_machine):
    ada, ben, _ = friends.values()
    today = datetime.now(UTC).date()
    time_machine.move_to(noon(today))
    play(ada, DAILIES[AUDIT])
    play(ben, DAILIES[CASE])
    time_machine.move_to(noon(today + timedelta(days=1)))
    play(ben, DAILIES[AUDIT], day=today.isoformat())
    assert ben.points() == {"Ada": 1, "Ben": 0, "Cy": 0}


def test_the_table_takes_as_many_queries_however_many_play(friends):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            friends["Ada"].rows()
        return len(captured)

    play(friends["Ada"], DAILIES[AUDIT])
    before = queries()
    play(Friend().enter(friends["Ada"].link, "Di"), DAILIES[AUDIT])
    assert queries() == before <= 10
