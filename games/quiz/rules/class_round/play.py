"""Takes the pupils' answers and the teacher's presses, and scores each question."""

from random import Random

from msgspec.structs import replace

from content.questions.question import Card
from content.questions.topics import TOPICS
from games.core.clock import with_extra_time
from games.core.moves import IllegalMove, Move
from games.live.rules import GATHER, OVER, Play, Sitting
from games.quiz.rules import another
from games.quiz.rules.class_round import mistakes
from games.quiz.rules.class_round.state import (
    MOST_ROUNDS,
    SECONDS,
    Count,
    Score,
    Setup,
    State,
    as_revealed,
    asked,
)
from games.quiz.rules.rounds import PLAY, REVEAL, Round, Try, card_in, read_typed

RIGHT_CARD, SPEED_BONUS = 100, 50
FULL_BONUS_MS = 2000


def card_points(ms: int, limit_ms: int | None) -> int:
    """Scores a right answer. The bonus falls evenly from two seconds in to the deadline."""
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
    seconds = own if setup.seconds is None else setup.seconds
    return 1000 * with_extra_time(seconds, state.extra_time) or None


def can_ask_another(setup: Setup, state: State) -> bool:
    left = len(setup.rounds) - state.place
    is_makeable = another.can_make(asked(setup, state).question)
    return state.phase == REVEAL and is_makeable and state.round + left <= MOST_ROUNDS


def act(setup: Setup, state: State, sitting: Sitting, seat: int | None, move: Move) -> Play | State:
    if state.phase == OVER:
        raise IllegalMove("over")
    if seat is None:
        return _direct(setup, state, sitting, move.verb)
    if move.verb not in ("play", "answer"):
        raise IllegalMove("only-the-teacher")
    if state.phase != PLAY:
        raise IllegalMove("no-question")
    dealt = asked(setup, state)
    if move.verb == "play":
        card_in(dealt.hand, move.argument)
    else:
        read_typed(dealt.question, dealt.hand, move.argument)
    return Play(seat, PLAY, move.argument, sitting.ms)


def card_of(dealt: Round, choice: str) -> Card:
    """Returns the answer that a play stands for. Its choice is a card's place, or typed text."""
    return dealt.hand[int(choice)] if dealt.hand else read_typed(dealt.question, (), choice)


def _direct(setup: Setup, state: State, sitting: Sitting, verb: str) -> State:
    """Takes the teacher's press. A question that is skipped or cut short counts for nobody."""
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
    raise IllegalMove("host-plays" if verb in ("play", "answer") else "not-now")


def _ask_another(setup: Setup, state: State) -> State:
    if not can_ask_another(setup, state):
        raise IllegalMove("no-other")
    dealt = asked(setup, state)
    met = [*setup.rounds, *(tally.extra for tally in state.tallies if tally.extra)]
    slip = mistakes.commonest(as_revealed(setup, state.tallies[-1]), state.tallies[-1].counts)
    random = Random(f"{setup.seed} {state.round}")
    extra = another.like(dealt, slip.code if slip else "", met, setup.options, random)
    if extra.question.family in TOPICS:  # whose report has a column "hex 3", and then "hex 3.2"
        again = 1 + sum(tally.place == state.place for tally in state.tallies)
        code = f"{setup.rounds[state.place].question.code}.{again}"
        extra = replace(extra, question=replace(extra.question, code=code))
    return replace(state, phase=PLAY, round=state.round + 1, extra=extra)


def tries(setup: Setup, state: State, sitting: Sitting) -> dict[int, Try]:
    """Returns each seat's try at the question. A pupil who has been removed has none."""
    dealt, played = asked(setup, state), sitting.played(PLAY)

    def tried(play: Play | None) -> Try:
        if not play:
            return Try(dealt.question, None)
        typed = "" if dealt.hand else play.choice
        return Try(dealt.question, card_of(dealt, play.choice), play.ms, typed=typed)

    return {seat: tried(played.get(seat)) for seat in sitting.seats}


def settle(setup: Setup, state: State, sitting: Sitting) -> State:
    """Reveals the answer, and scores and counts everyone's."""
    dealt, made = asked(setup, state), tries(setup, state, sitting)
    limit = allowed_ms(setup, state) if setup.has_speed_bonus else None
    scores = {seat: replace(score, gained=0) for seat, score in state.scores.items()}
    for seat, tried in made.items():
        score, gained = scores.get(seat, Score()), card_points(tried.ms, limit) * tried.right
        scores[seat] = Score(
            score.points + gained, score.right + tried.right, gained, score.asked + 1
        )
    given = [tried.card for tried in made.values() if tried.card]
    count = Count(state.place, state.extra, tuple(map(given.count, dealt.hand)), len(made))
    if not dealt.hand:
        shown = mistakes.worth_showing(dealt.question, given)
        counts = tuple(shown.values())
        count = replace(count, counts=counts, typed=tuple(shown), others=len(given) - sum(counts))
    return replace(state, phase=REVEAL, scores=scores, tallies=(*state.tallies, count))
