"""Keeps track of a child's own mistakes in the skills, until each has gone."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from msgspec import Struct

from content.questions.mistake_names import AND, OR
from content.questions.question import Question

WAITS = (2, 4)
"""A mistake returns after each of these spans of days, and has gone once it is avoided at each."""


class Trouble(Struct, frozen=True, array_like=True):
    mistake: str
    step: str
    """The code of the step in which it was last made."""
    due: date
    avoided: int = 0


Troubles = Mapping[str, Trouble]
"""Each is under its topic and its mistake, since two topics may give a mistake the same code."""


def mistakes_in(code: str) -> list[str]:
    """Lists the mistakes in a code that may join several."""
    return [it for it in code.replace(OR, AND).split(AND) if it]


def traps(question: Question) -> set[str]:
    """Returns the mistakes that would show in the answer to a question."""
    return {it for slip in (*question.wrong, *question.slips) for it in mistakes_in(slip.mistake)}


def after(
    troubles: Troubles, step: str, day: date, made: str, avoided: Collection[str]
) -> dict[str, Trouble]:
    """Adds one answer. `made` is its mistake, if any. A right answer has `avoided` its traps."""
    kept, topic = dict(troubles), step.partition("/")[0]
    for mistake in mistakes_in(made):
        kept[f"{topic} {mistake}"] = Trouble(mistake, step, day + timedelta(WAITS[0]))
    for key in (f"{topic} {mistake}" for mistake in avoided):
        if (old := kept.get(key)) and old.due <= day:
            if (times := old.avoided + 1) == len(WAITS):
                del kept[key]
            else:
                kept[key] = Trouble(old.mistake, old.step, day + timedelta(WAITS[times]), times)
    return kept
