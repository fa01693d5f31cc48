"""Applies a move to a practice, and says what it earned."""

from random import Random

from msgspec.structs import replace

from content.questions.mistake_names import first_of
from content.questions.topics import TOPICS
from games.core.clock import Clock
from games.core.moves import IllegalMove, Move
from games.quiz.rules import another
from games.quiz.rules.practice.state import Setup, State, asked, is_second_try, order
from games.quiz.rules.rounds import (
    HINTS_A_QUESTION,
    OVER,
    PLAY,
    REVEAL,
    Answer,
    Round,
    Try,
    card_in,
    read_typed,
)

FRESH_TRIES = 12


def play(setup: Setup, state: State, move: Move) -> State:
    after = _apply(setup, state, move)
    return after if after is state else replace(after, last_move=move.verb)


def _apply(setup: Setup, state: State, move: Move) -> State:
    match move.verb, move.argument:
        case "play" | "answer", _:
            return _judge(setup, _during(PLAY, state), move)
        case "next", "":
            return _next_round(setup, _during(REVEAL, state), move.age)
        case "hint", draft if not (draft and asked(setup, state)[1]):
            if _during(PLAY, state).hints == HINTS_A_QUESTION:
                raise IllegalMove("no-hints")
            return replace(state, hints=state.hints + 1, draft=draft)
        case "help", _:
            return replace(state, stopped_by=move.verb, clock=state.clock.stop(move.age))
        case "resume", "" if state.stopped_by:
            clock = state.clock.run(move.age) if state.phase == PLAY else state.clock
            return replace(state, stopped_by="", clock=clock)
        case "pause" | "resume", "":
            return state
    raise IllegalMove("unknown-move")


def _during(phase: str, state: State) -> State:
    if state.stopped_by:
        raise IllegalMove("covered")
    if state.phase != phase:
        raise IllegalMove("time-to-play" if state.phase == PLAY else "time-to-go-on")
    return state


def _judge(setup: Setup, state: State, move: Move) -> State:
    (question, hand), clock = asked(setup, state), state.clock.stop(move.age)
    answer = Answer(order(setup, state)[state.round - 1], None, False, state.hints, clock.banked)
    if move.verb == "play":
        place = card_in(hand, move.argument)
        answer = replace(answer, card=place, right=question.is_right(hand[place].face))
    else:
        card = read_typed(question, hand, move.argument)
        answer = replace(answer, typed=card, text=move.argument, right=question.is_right(card.face))
    return replace(state, phase=REVEAL, clock=clock, answers=(*state.answers, answer))


def _next_round(setup: Setup, state: State, age: int) -> State:
    places = order(setup, state)
    if state.round == len(places):
        return replace(state, phase=OVER)
    fresh = _fresh(setup, state, places[state.round]) if state.round >= len(setup.rounds) else None
    return State(round=state.round + 1, clock=Clock().run(age), answers=state.answers, fresh=fresh)


def _fresh(setup: Setup, state: State, place: int) -> Round | None:
    """Makes another like a topic's question that was missed, which tempts the same mistake."""
    dealt = setup.rounds[place]
    if setup.seed is None or dealt.question.family not in TOPICS:
        return None
    given, random = state.answers[place].as_card(dealt.hand), Random(f"{setup.seed} {state.round}")
    mistake = first_of(given.mistake) if given else ""
    made = another.like(dealt, mistake, setup.rounds, {}, random, tries=FRESH_TRIES)
    return replace(made, question=replace(made.question, code=dealt.question.code))


def earned(setup: Setup, before: State, after: State) -> list[Try]:
    """Returns the try that a move made, if it answered a question."""
    if len(after.answers) == len(before.answers):
        return []
    (question, hand), answer = asked(setup, after), after.answers[-1]
    given = answer.as_card(hand), answer.ms, answer.hints, answer.text
    more_is_owed = setup.seed is not None and after.round < len(order(setup, after))
    return [Try(question, *given, is_second_try(setup, after), more_is_owed)]
