"""Works an attempt's score out from its marks."""

from collections.abc import Sequence
from typing import NamedTuple

from games.classes.models import Mark

MOST_STARS = 3
LOW_SCORE = 50
"""A pupil who scores less needs help."""


class Sum(NamedTuple):
    """The fields of an attempt that hold the sum of its marks."""

    marked: int
    earned: float
    first_answer: int | None


def sum_of(marks: Sequence[Mark]) -> Sum:
    firsts = [mark for mark in marks if mark.role == Mark.Role.FIRST]
    answered = (it.pk for it in marks if not (it.is_unanswered or it.role == Mark.Role.SHOWN))
    return Sum(len(firsts), sum(map(_credit, firsts)), min(answered, default=None))


def _credit(mark: Mark) -> float:
    if mark.is_void:
        return 0
    if mark.stars is not None:
        return mark.stars / MOST_STARS
    return mark.right and not mark.is_told


def score(earned: float, out_of: int) -> int:
    """Returns a score out of 100."""
    return int(100 * earned / max(out_of, 1) + 0.5 + 1e-9)
