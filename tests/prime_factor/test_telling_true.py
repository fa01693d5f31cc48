"""Bests, the heat map, today's drill and review dates say what really happened."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import msgspec
import pytest
from django.utils import timezone

from games.facts import history
from games.facts.models import AnswerBatch, Bests
from games.facts.rules.dealing import Board
from games.facts.rules.deck import Fact
from games.facts.rules.earnings import Direction, Outcome, Result, results
from games.facts.rules.matching import Attempt, Round
from games.facts.rules.memory import Memory, remember
from games.prime_factor.game import GAME
from tests.facts.playing import PRODUCTS, clearing, stamped, value, words
from tests.facts.tables import answer_all, asked
from tests.prime_factor.test_matches import answer_right, miss_in_fog_sweep

NINE = datetime(2030, 3, 4, 9, tzinfo=UTC)


@pytest.fixture(autouse=True)
def monday(time_machine):
    time_machine.move_to(NINE, tick=False)


def test_a_run_with_a_missed_recall_check_is_not_the_fastest_perfect_one(visitor, time_machine):
    for step, is_recalled in ((200, True), (100, False)):
        visitor.start("prime-factor", "classic", pairs="16")
        time_machine.shift(timedelta(minutes=1))
        visitor.play(*stamped(clearing(visitor.setup.boards[0]), 0, step))
        answer_right(visitor)
        answer_right(visitor) if is_recalled else visitor.play("answer", answer="2 3")
    for _ in range(2):
        assert Bests.objects.get().fastest_perfect_ms == 31 * 200
        assert len(visitor.page("/progress/").select(".facts-trend .perfect")) == 1
        GAME.rebuild(visitor.player)
    assert "0:06.2" in words(visitor.page("/prime-factor/").select_one(".figures"))


@pytest.mark.parametrize(("a", "b", "other"), [(14, 8, (7, 16)), (16, 7, (8, 14))])
def test_the_pair_that_was_missed_is_the_one_shown_and_asked(visitor, a, b, other):
    visitor.start("prime-factor")
    board = Board((Fact(a, b, (other,)), Fact(6, 17)), (0, 1), (0, 1), 2)
    played = Round((Attempt(0, 1, 9), Attempt(0, 0, 9), Attempt(1, 1, 9)))
    history.write(visitor.player.pk, results(board, played), NINE)
    GAME.rebuild(visitor.player)
    assert words(visitor.page("/prime-factor/practice/").select_one("g.weak")) == f"{b}×{a}"
    for _ in range(6):
        visitor.start("prime-factor", "practice", new="1")
        assert asked(visitor.page()) == f"{a} × {b}"


def test_yesterdays_drill_is_not_todays(visitor, time_machine):
    old = visitor.start("prime-factor", "practice")
    answer_right(visitor)
    assert "Resume today’s practice" in words(visitor.page("/"))
    assert visitor.start("prime-factor", "practice") == old
    time_machine.shift(timedelta(days=1))
    assert "oday’s practice" not in words(visitor.page())
    assert "Resume today’s practice" not in words(visitor.page("/"))
    miss_in_fog_sweep(visitor, 323)
    assert visitor.start("prime-factor", "practice") != old
    assert value(asked(visitor.page())) == 323


def test_an_untouched_drill_takes_in_what_was_missed_since(visitor):
    visitor.start("prime-factor", "practice")
    miss_in_fog_sweep(visitor, 323)
    fresh = visitor.start("prime-factor", "practice")
    assert value(asked(visitor.page())) == 323
    assert visitor.start("prime-factor", "practice") == fresh


@pytest.mark.parametrize("first_is_old", [False, True], ids=["new", "after release 1.0.0"])
def test_the_hour_of_practice_does_not_change_the_next_review(first_is_old):
    right = Direction.PRODUCT, Outcome.RIGHT
    once = remember(Memory(), *right, NINE, None if first_is_old else NINE.date())
    day = once.product.schedule.due
    for minutes in (-500, -5, 5, 800):
        at = datetime.combine(day, NINE.timetz()) + timedelta(minutes=minutes)
        assert remember(once, *right, at, day).product.schedule.due - day == timedelta(11)


def test_a_rebuild_keeps_the_review_dates_that_release_1_0_0_gave(visitor):
    visitor.start("prime-factor")
    answers = '[[221,"product","right",null]]'
    for at in (NINE, NINE + timedelta(days=2, minutes=-5)):
        AnswerBatch.objects.create(player=visitor.player, at=at, answers=answers)
    with timezone.override(ZoneInfo("Pacific/Honolulu")):
        GAME.rebuild(visitor.player)
    assert history.memories(visitor.player)["221"].product.schedule.due == date(2030, 3, 13)


def test_days_are_the_players_own_and_a_rebuild_anywhere_agrees(visitor, time_machine):
    visitor.cookies["tz"] = "America/Los_Angeles"
    for hour in ("07:50", "08:10"):  # either side of midnight there
        time_machine.move_to(f"2030-03-05 {hour}Z", tick=False)
        visitor.start("prime-factor", "practice", tables="2")
        answer_all(visitor)
    days = sorted(set(AnswerBatch.objects.values_list("day", flat=True)))
    assert days == [date(2030, 3, 4), date(2030, 3, 5)]
    memories = history.memories(visitor.player)
    with timezone.override(ZoneInfo("Asia/Tokyo")):
        GAME.rebuild(visitor.player)
    assert history.memories(visitor.player) == memories


def test_a_matched_fact_of_the_64_is_stored_as_it_always_was(visitor):
    visitor.start("fog-sweep")
    visitor.play(*clearing(visitor.setup.boards[0]))
    batch = AnswerBatch.objects.get()
    assert (batch.day, {len(each) for each in msgspec.json.decode(batch.answers)}) == (None, {4})
    assert "tables" not in visitor.match.setup


def test_another_drill_is_offered_only_if_there_is_one(visitor):
    visitor.start("prime-factor", "practice")
    said = words(visitor.play("end"))
    assert ("Another drill" in said, "See you tomorrow" in said) == (True, False)
    rights = [Result(product, Outcome.RIGHT, way) for product in PRODUCTS for way in Direction]
    history.write(visitor.player.pk, rights, NINE)
    said = words(visitor.page())
    assert ("Another drill" in said, "See you tomorrow" in said) == (False, True)
    response = visitor.post("/prime-factor/", {"mode": "practice"})  # from a page drawn earlier
    assert (response.status_code, "all caught up" in response.text) == (200, True)
