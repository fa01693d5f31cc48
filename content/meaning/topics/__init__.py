"""Topics that make their own questions."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from content.meaning.mistake_names import MISTAKES, Mistake
from content.meaning.question import Question


class Topic(NamedTuple):
    slug: str
    title: str
    summary: str
    """One line on what it asks."""
    make: Callable[[str, Random], Question]
    """Given a difficulty."""


TOPICS: dict[str, Topic] = {}


def mistake(code: str) -> Mistake:
    """A conversion's or a topic's. It is blank for an answer that has no named mistake."""
    return MISTAKES.get(code) or Mistake(code, "")
