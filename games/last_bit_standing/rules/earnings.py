"""What a move earns: each judged card, and the result of a game at the table."""

from msgspec import Struct

from content.meaning.question import TOPIC, Question
from games.last_bit_standing.rules.points import win_bonus
from games.last_bit_standing.rules.setup import TABLE, Setup
from games.last_bit_standing.rules.state import WON, State, as_card, is_second_try, on_the_felt


class Met(Struct, frozen=True):
    """A question met, and how it went."""

    deal: int
    """Its round's place in the setup."""
    question_id: int
    """0 for a topic's question."""
    code: str
    family: str
    right: bool
    face: str
    is_typed: bool
    mistake: str
    """The code of the mistake behind a wrong card, if it has one."""
    hints: int
    ms: int
    second_try: bool
    """Practice asked it again, after showing the answer."""
    set_slug: str


class Finished(Struct, frozen=True):
    won: bool
    points: int
    lives: int
    rounds: int
    correct_calls: int
    set_slug: str


Earning = Met | Finished


def topic_skill(slug: str) -> str:
    """Two topics have the slug of a family of codes, and are counted apart from it."""
    return f"topic:{slug}"


def skill_of(question: Question) -> str:
    return topic_skill(question.family) if question.kind == TOPIC else question.family


def bonus(setup: Setup, state: State) -> int:
    return win_bonus(state.round) if setup.mode == TABLE and state.outcome == WON else 0


def earned(setup: Setup, before: State, after: State) -> list[Earning]:
    """Both come with the reveal, so that leaving before the last screen changes nothing."""
    if len(after.answers) == len(before.answers):
        return []
    answer = after.answers[-1]
    question, hand = on_the_felt(setup, after)
    card = as_card(answer, hand)
    met = Met(
        deal=answer.deal,
        question_id=question.id,
        code=question.code,
        family=skill_of(question),
        right=answer.right,
        face=card.face,
        is_typed=not hand,
        mistake=card.mistake,
        hints=answer.hints,
        ms=answer.ms,
        second_try=is_second_try(setup, after),
        set_slug=setup.set_slug,
    )
    if not after.outcome:
        return [met]
    finished = Finished(
        won=after.outcome == WON,
        points=after.points + bonus(setup, after),
        lives=after.lives,
        rounds=after.round,
        correct_calls=after.correct_calls,
        set_slug=setup.set_slug,
    )
    return [met, finished]
