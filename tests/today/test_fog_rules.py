"""Simulated classes clear the fog, by its rules alone."""

import heapq
from random import Random

import pytest
from msgspec.structs import replace

from games.live.rules import Sitting
from games.today.rules import together
from games.today.rules.scenes import picture
from games.today.rules.together import WHOLE, Setup, State

STARTED = together.direct(State(), "start")


def play(paces, random=None, extra_time=0):
    """Each child lifts a patch about every so many seconds, or never. Returns the end's second."""
    seats, state = tuple(range(len(paces))), replace(STARTED, extra_time=extra_time)
    for seat in seats:
        state = together.join(state, Sitting(seats), seat)

    def after(seat, second):
        return second + paces[seat] * (random.uniform(0.5, 1.5) if random else 1), seat

    coming = sorted(after(seat, 0) for seat in seats if paces[seat])
    limit = together.allowed_ms(state) / 1000
    while coming[0][0] <= limit:
        second, seat = coming[0]
        state = together.lift(state, Sitting(seats, ms=int(1000 * second)), seat)
        if state.phase == "over":
            return state, second
        heapq.heapreplace(coming, after(seat, second))
    return state, limit


@pytest.mark.parametrize("size", [2, 3, 8, 30, 40])
def test_any_class_clears_it_in_three_to_five_minutes_though_a_fifth_never_answer(size):
    for seed in range(10):
        random = Random(seed)
        paces = [random.choice((3, 6, 12, 30, 55)) for _ in range(size - size // 5)]
        state, second = play(paces + [None] * (size // 5), random)
        assert (state.lifted, 180 <= second < 300) == (WHOLE, True), (paces, second)


def test_a_slow_child_lifts_as_much_as_one_who_is_twenty_times_as_quick():
    state, _ = play([3, 60])
    quick, slow = (share.lifted for share in state.shares.values())
    assert quick == pytest.approx(slow, rel=0.02)


@pytest.mark.parametrize("extra_time", [0, 100])
@pytest.mark.parametrize("others", [0, 1, 29])
def test_one_child_cannot_clear_it_alone(others, extra_time):
    state, _ = play([1, *[None] * others], extra_time=extra_time)
    assert 0 < state.lifted < WHOLE


def test_time_cannot_be_saved_up_by_coming_late_or_sitting_idle():
    state = together.join(STARTED, Sitting((1,)), 1)
    state = together.join(state, Sitting((1, 2), ms=200_000), 2)
    for seat in (1, 2):
        state = together.lift(state, Sitting((1, 2), ms=218_000), seat)
    assert [it.lifted for it in state.shares.values()] == [WHOLE // 4, WHOLE // 20]


def test_the_clear_area_is_in_proportion_to_what_has_been_lifted():
    def area(lifted):
        state = replace(STARTED, shares={1: together.Share(0, lifted)})
        return sum(it.radius**2 for it in picture(Setup("sea", 8, 1), state).clearings)

    for lifted in (0, WHOLE // 1000, WHOLE // 3, WHOLE - 5000):
        assert area(lifted) / area(WHOLE) == pytest.approx(lifted / WHOLE, abs=1e-4)
