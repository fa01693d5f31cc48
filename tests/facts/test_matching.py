from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.moves import IllegalMove, Move
from games.facts import wording
from games.facts.rules import matching, table
from games.facts.rules.dealing import lay_out
from games.facts.rules.earnings import Finish, Outcome, results, totals
from tests.facts.playing import DECK, clearing, expression, pair, result, stamped
from tests.refusals import refused

BOARD = lay_out(DECK[:16], Random(1), opening=8)
HOUR = 3_600_000


def play(*moves, state=None, age=HOUR):
    state = state or matching.Matching()
    for move in moves:
        state = matching.play((BOARD, BOARD), state, Move.parse(move, age))
    return state


def square(state, fact):
    finished = play(*clearing(BOARD), state=state)
    return table.review(BOARD, finished.round)[BOARD.expressions.index(fact)]


def score(state):
    status = table.status(state, 2)
    return f"{status.first_tries}/{status.attempted}"


@pytest.mark.parametrize(("ms", "slow", "shown"), [(4999, False, "4.9 s"), (5000, True, "5.0 s")])
def test_slow_starts_at_five_seconds_and_costs_no_score(ms, slow, shown):
    state = play(*stamped(pair(BOARD, 0), 700, ms))
    seen = square(state, 0)
    assert (seen.slow, wording.seconds(seen.ms), seen.retry, bool(seen.working)) == (
        slow,
        shown,
        False,
        slow,
    )
    assert score(state) == "1/1"


def test_a_fact_can_be_both_a_retry_and_slow():
    state = play(*stamped(pair(BOARD, 0, 1), 0, 10), *stamped(pair(BOARD, 0), 100, 5000))
    assert (square(state, 0).retry, square(state, 0).slow) == (True, True)


def test_only_the_right_attempt_is_timed():
    state = play(*stamped(pair(BOARD, 0, 1), 0, 9000), *stamped(pair(BOARD, 0), 20_000, 300))
    assert state.round.matched == {0: 300}


def test_the_first_tile_takes_the_blame_even_when_it_is_a_result():
    state = play(result(BOARD, 2), expression(BOARD, 5))
    assert (square(state, 2).retry, square(state, 5).retry) == (True, False)
    assert state.round.chosen == ""


def test_the_score_counts_each_fact_that_began_an_attempt_once():
    state = play(expression(BOARD, 0))
    scores = [score(state)]
    for taps in ([result(BOARD, 1)], pair(BOARD, 0, 2), pair(BOARD, 1), pair(BOARD, 0)):
        state = play(*taps, state=state)
        scores.append(score(state))
    assert scores == ["0/0", "0/1", "0/1", "1/2", "1/2"]


def test_moving_the_choice_is_free_and_restarts_the_facts_time():
    state = play(*stamped([expression(BOARD, 3), *pair(BOARD, 0)], 0, 4000))
    assert (score(state), state.round.matched) == ("1/1", {0: 4000})


def test_a_second_tap_lets_go():
    assert play(expression(BOARD, 0), expression(BOARD, 0), result(BOARD, 1)).round.attempts == ()


def test_covered_and_cleared_tiles_do_nothing():
    assert play(expression(BOARD, 8)) == matching.Matching()
    state = play(*pair(BOARD, 0), expression(BOARD, 1))
    assert play(result(BOARD, 0), result(BOARD, 15), state=state) == state


def test_a_pause_between_two_taps_costs_nothing_and_keeps_the_choice():
    first, second = pair(BOARD, 0)
    paused = play("pause", state=play(first, age=1000), age=4000)
    with refused(wording, "paused"):
        play(second, state=paused)
    resumed = play("resume", state=paused, age=HOUR)
    seen = table.boards(BOARD, resumed)
    assert [f"tap:{tile.id}" for tile in seen.expressions if tile.is_chosen] == [first]
    assert play(second, state=resumed, age=HOUR + 1999).round.matched == {0: 4999}


def test_the_clock_waits_for_each_rounds_first_tap_and_the_totals_add_up():
    state = play("pause", "resume", age=0)
    for number, tap in enumerate(clearing(BOARD)):
        state = play(tap, state=state, age=60_000 + 100 * number)
    state = play("pause", "next", state=state, age=HOUR)
    for number, tap in enumerate(pair(BOARD, 0, 1) + clearing(BOARD)):
        state = play(tap, state=state, age=2 * HOUR + 200 * number)
    assert [wording.stopwatch(row.ms) for row in table.rows(state)] == ["0:03.1", "0:06.6"]
    assert totals(state) == Finish("", first_tries=31, facts=32, ms=9700)


def test_a_retry_is_a_miss_and_a_slow_match_is_seen():
    taps = stamped(pair(BOARD, 1), 0, 6000) + pair(BOARD, 0, 2) + clearing(BOARD)
    found = results(BOARD, play(*taps).round)
    assert len(found) == 16
    missed = [
        (each.product, wording.words(each.mistake))
        for each in found
        if each.outcome != Outcome.SEEN
    ]
    assert missed == [(102, "Mixed up with 105")]


@given(st.lists(st.integers(-(10**30), 10**30) | st.integers(0, 9000), min_size=32, max_size=32))
def test_no_time_from_the_page_can_corrupt_a_round(stamps):
    state = matching.Matching()
    for number, (tap, stamp) in enumerate(zip(clearing(BOARD), stamps, strict=True)):
        state = play(f"{tap}@{stamp}", f"pause@{-stamp}", "resume", state=state, age=number * 200)
    times = state.round.matched.values()
    assert min(times) >= 0
    assert sum(times) <= state.round.ms <= 31 * 200


@pytest.mark.parametrize("move", ["tap", "tap:e16", "tap:x1", "tap:e²", "tap:e-1", "next", "fly"])
def test_what_is_not_a_move_is_refused(move):
    with pytest.raises(IllegalMove):
        play(move)


def test_a_matched_pair_lines_up_in_one_row():
    state = matching.Matching()
    for count in range(1, 16):
        state = play(*pair(BOARD, count - 1), state=state)
        seen = table.boards(BOARD, state, line_up=True)
        rows = zip(seen.expressions, seen.results, strict=True)
        lined_up = {(left.face, right.face) for left, right in rows if left.state == "cleared"}
        assert lined_up == {(fact.expression, str(fact.product)) for fact in DECK[:count]}
