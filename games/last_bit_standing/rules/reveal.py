"""Settles a round: the player's card, then the calls, then the meltdown, then who is out."""

from collections.abc import Collection

from msgspec.structs import replace

from content.meaning.question import Card
from games.last_bit_standing.rules.points import LAST_ROUND, card_points
from games.last_bit_standing.rules.setup import Setup
from games.last_bit_standing.rules.state import (
    LIVES,
    LOST,
    REVEAL,
    WON,
    Answer,
    State,
    on_the_felt,
    order,
)

MELTDOWN_ROUND = 12
CALLS_FOR_A_LIFE = 2

CAUGHT, FALSE_CALL, VOIDED, REGAINED, MELTED = "caught", "false", "voided", "regained", "melted"


def judge_card(setup: Setup, state: State, typed: Card | None = None) -> State:
    question, hand = on_the_felt(setup, state)
    right = question.is_right((typed or hand[state.card or 0]).face)
    deal = order(setup, state)[state.round - 1]
    answer = Answer(deal, state.card, right, state.hints, state.clock.banked, typed)
    return replace(state, phase=REVEAL, answers=(*state.answers, answer))


def settle(setup: Setup, state: State, called: Collection[int]) -> State:
    """`called` holds the seats of bots that are still in."""
    state = judge_card(setup, state)
    if state.answers[-1].right:
        state = replace(state, points=state.points + card_points(state.round, state.clock.banked))
    else:
        state = replace(state, lives=state.lives - 1)

    dealt = setup.rounds[state.round - 1]
    wrong = [
        seat
        for seat, pick in enumerate(dealt.picks)
        if state.bot_lives[seat] and not dealt.question.is_right(dealt.hand[pick].face)
    ]
    for seat in sorted(called):
        state = _settle_call(state, seat, seat in wrong)
    if state.round >= MELTDOWN_ROUND:
        for seat in wrong:
            if (CAUGHT, seat) not in state.ledger:
                state = _take_life(state, MELTED, seat)
    return replace(state, outcome=_outcome(state))


def _settle_call(state: State, seat: int, is_wrong: bool) -> State:
    if any(event == FALSE_CALL for event, _ in state.ledger):
        return _note(state, VOIDED, seat)
    if not is_wrong:
        return replace(_note(state, FALSE_CALL, seat), lives=max(0, state.lives - 1), streak=0)
    state = _take_life(state, CAUGHT, seat)
    streak = (state.streak + 1) % CALLS_FOR_A_LIFE
    state = replace(state, streak=streak, correct_calls=state.correct_calls + 1)
    if streak == 0 and state.lives < LIVES:
        return replace(_note(state, REGAINED), lives=state.lives + 1)
    return state


def _note(state: State, event: str, seat: int | None = None) -> State:
    return replace(state, ledger=(*state.ledger, (event, seat)))


def _take_life(state: State, event: str, seat: int) -> State:
    lives = tuple(left - (place == seat) for place, left in enumerate(state.bot_lives))
    return replace(_note(state, event, seat), bot_lives=lives)


def _outcome(state: State) -> str:
    if not state.lives:
        return LOST
    if not any(state.bot_lives):
        return WON
    if state.round == LAST_ROUND:
        return WON if state.lives >= max(state.bot_lives) else LOST
    return ""
