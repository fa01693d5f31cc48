"""The questions of a worksheet."""

from collections.abc import Sequence
from random import Random

from games.core.shown import Shown
from games.facts.rules.deck import Fact, shuffled

QUESTIONS, MOST_REPEATS = 36, 6


class Exercise(Shown, frozen=True):
    """What is written on either side of the blank, and what belongs in it."""

    before: str
    answer: int
    after: str = ""


def exercises(facts: Sequence[Fact], with_way_back: bool, random: Random) -> list[Exercise]:
    """Every fact comes once before any comes again, and none comes twice running if it can help."""
    asked: list[Fact] = []
    for _ in range(MOST_REPEATS):
        batch = shuffled(facts, random)
        asked += batch[::-1] if batch[:1] == asked[-1:] else batch
    return [
        _exercise(fact, random.randrange(4) if with_way_back else None, random)
        for fact in asked[:QUESTIONS]
    ]


def _exercise(fact: Fact, form: int | None, random: Random) -> Exercise:
    if form == 0:
        return Exercise(f"{fact.product} ÷ {fact.a} =", fact.b)
    if form == 1:
        return Exercise(f"{fact.a} ×", fact.b, f"= {fact.product}")
    a, b = shuffled((fact.a, fact.b), random)
    return Exercise(f"{a} × {b} =", fact.product)
