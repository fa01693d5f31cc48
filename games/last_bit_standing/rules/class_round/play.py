"""Takes the pupils' cards and the teacher's presses, and scores each question."""

from random import Random

from msgspec.structs import replace

from games.core.moves import IllegalMove, Move
from games.last_bit_standing.rules import earnings
from games.last_bit_standing.rules.class_round import another, mistakes
from games.last_bit_standing.rules.class_round.state import (
    MOST_ROUNDS,
    SECONDS,
    Score,
    Setup,
    State,
    Tally,
    asked,
)
from games.last_bit_standing.rules.earnings import Met
from games.last_bit_standing.rules.play import card_in
from games.last_bit_standing.rules.state import PLAY, REVEAL
from games.live.rules import GATHER, OVER, Play, Sitting

RIGHT_CARD, SPEED_BONUS = 100, 50
FULL_BONUS_MS = 2000


def card_points(ms: int, limit_ms: int | None) -> int:
    """For a right card. The bonus falls evenly from two seconds in to the deadline."""
    if limit_ms is None:
        return RIGHT_CARD
    if ms <= FULL_BONUS_MS:
        return RIGHT_CARD + SPEED_BONUS
    share = max(0, limit_ms - ms) / max(1, limit_ms - FULL_BONUS_MS)
    return RIGHT_CARD + int(SPEED_BONUS * share + 0.5)


def allowed_ms(setup: Setup, state: State) -> int | None:
    if state.phase != PLAY:
        return None
    own = asked(setup, state).question.seconds or SECONDS
    return 1000 * (own if setup.seconds is None else setup.seconds) or None


def can_ask_another(setup: Setup, state: State) -> bool:
    left = len(setup.rounds) - state.place
    is_makeable = another.can_make(asked(setup, state).question)
    return state.phase == REVEAL and is_makeable and state.round + left <= MOST_ROUNDS


def act(setup: Setup, state: State, sitting: Sitting, seat: int | None, move: Move) -> Play | State:
    if state.phase == OVER:
        raise IllegalMove("over")
    if seat is None:
        return _direct(setup, state, sitting, move.verb)
    if move.verb != "play":
        raise IllegalMove("only-the-teacher")
    if state.phase != PLAY:
        raise IllegalMove("no-question")
    return Play(seat, PLAY, str(card_in(asked(setup, state).hand, move.argument)), sitting.ms)


def _direct(setup: Setup, state: State, sitting: Sitting, verb: str) -> State:
    """A question that is skipped, or that the end cuts short, counts for nobody."""
    if verb == "end":
        return replace(state, phase=OVER)
    if (state.phase, verb) == (PLAY, "next"):
        return settle(setup, state, sitting)
    if (state.phase, verb) in ((GATHER, "start"), (PLAY, "skip"), (REVEAL, "next")):
        if state.place + 1 == len(setup.rounds):
            return replace(state, phase=OVER)
        return replace(state, phase=PLAY, round=state.round + 1, place=state.place + 1, extra=None)
    if (state.phase, verb) == (REVEAL, "again"):
        return _ask_another(setup, state)
    raise IllegalMove("host-plays" if verb == "play" else "not-now")


def _ask_another(setup: Setup, state: State) -> State:
    if not can_ask_another(setup, state):
        raise IllegalMove("no-other")
    dealt = asked(setup, state)
    met = [*setup.rounds, *(tally.extra for tally in state.tallies if tally.extra)]
    slip = mistakes.commonest(dealt, state.tallies[-1].counts)
    random = Random(f"{setup.seed} {state.round}")
    extra = another.like(dealt, slip.code if slip else "", met, random)
    # The report knows a topic's question by its code: "hex 3", and then "hex 3.2".
    again = 1 + sum(tally.place == state.place for tally in state.tallies)
    code = f"{setup.rounds[state.place].question.code}.{again}"
    extra = replace(extra, question=replace(extra.question, code=code))
    return replace(state, phase=PLAY, round=state.round + 1, extra=extra)


def _cards(sitting: Sitting) -> dict[int, Play]:
    """A pupil who is removed takes their card with them."""
    played = sitting.played(PLAY)
    return {seat: played[seat] for seat in sitting.seats if seat in played}


def settle(setup: Setup, state: State, sitting: Sitting) -> State:
    dealt, played = asked(setup, state), _cards(sitting)
    limit = allowed_ms(setup, state) if setup.has_speed_bonus else None
    scores = {seat: replace(score, gained=0) for seat, score in state.scores.items()}
    for seat in sitting.seats:
        score, gained = scores.get(seat, Score()), 0
        if seat in played and dealt.is_right(int(played[seat].choice)):
            gained = card_points(played[seat].ms, limit)
        right = score.right + bool(gained)
        scores[seat] = Score(score.points + gained, right, gained, score.asked + 1)
    chosen = [int(play.choice) for play in played.values()]
    counts = tuple(map(chosen.count, range(len(dealt.hand))))
    tally = Tally(state.place, state.extra, counts, len(sitting.seats))
    return replace(state, phase=REVEAL, scores=scores, tallies=(*state.tallies, tally))


def earned(setup: Setup, state: State, sitting: Sitting) -> dict[int, Met | None]:
    """At a reveal, how the question went for each seat. None is no card."""
    dealt = asked(setup, state)
    met = {
        seat: earnings.met(dealt.question, dealt.hand[int(play.choice)], play.ms)
        for seat, play in _cards(sitting).items()
    }
    return {seat: met.get(seat) for seat in sitting.seats}
