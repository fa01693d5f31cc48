"""A question as it is asked, and as it is explained once a card has been judged."""

from content.meaning.question import Card, Question
from games.core.shown import Shown
from games.last_bit_standing.rules.faces import Face, shown, with_slots


class Prompt(Shown, frozen=True):
    text: str
    given: Face | None
    wanted: Face
    """The answer's encoding. Its text is a question mark until the reveal."""
    is_answered: bool = False


class Lesson(Shown, frozen=True):
    prompt: Prompt
    right: bool
    working: str
    played: Face
    means: Face | None
    """What the played card would have been the answer to."""
    mistake: str


def prompt(question: Question) -> Prompt:
    given = shown(question.given, question.given_as) if question.given else None
    return Prompt(question.prompt, given, shown("?", question.answer_as))


def _answered(question: Question) -> Prompt:
    given_as, answer_as = question.given_as, question.answer_as
    given = with_slots(question.given, given_as, answer_as) if question.given else None
    return Prompt(
        question.prompt, given, with_slots(question.answer, answer_as, given_as), is_answered=True
    )


def lesson(question: Question, played: Card) -> Lesson:
    return Lesson(
        prompt=_answered(question),
        right=played.face == question.answer,
        working=question.hints[-1],
        played=shown(played.face, question.answer_as),
        means=shown(played.means, question.given_as) if played.means else None,
        mistake=played.mistake,
    )
