"""Lays the times tables out as the familiar square, for facts/square.html."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from content.phrases import Phrase
from games.core.game import Context
from games.facts.rules.deck import Fact
from games.facts.rules.matching import is_slow
from games.facts.rules.memory import Mastery, Memory
from games.facts.rules.times_tables import ALL, FACTS
from games.facts.wording import words

QUICK_MS = 3000


class Cell(NamedTuple):
    fact: Fact
    standing: str
    """This names the cell's colour."""
    said: str
    """This says in words what the colour means."""
    speed: str = ""


def square(cell: Callable[[Fact], Cell]) -> dict[int, list[Cell]]:
    """Makes a row of cells for each table, so each fact appears both ways round."""
    return {a: [cell(Fact(a, b, in_tables=True)) for b in ALL] for a in ALL}


def mastery_of(fact: Fact, memories: Mapping[str, Memory]) -> str:
    return (memories[fact.key].mastery if fact.key in memories else Mastery.UNSEEN).value


def of_memories(memories: Mapping[str, Memory]) -> Context:
    """Sums up how a player stands with each fact, for facts/own_square.html."""

    def cell(fact: Fact) -> Cell:
        mastery, ms = mastery_of(fact, memories), memories.get(fact.key, Memory()).ms
        if ms is None:
            return Cell(fact, mastery, words(Phrase(mastery)))
        speed = "slow" if is_slow(ms) else "quick" if ms < QUICK_MS else "steady"
        return Cell(fact, mastery, f"{words(Phrase(mastery))}, {words(Phrase(speed))}", speed)

    counted = Counter(mastery_of(fact, memories) for fact in FACTS.values())
    return {
        "square": square(cell),
        "counts": {mastery.value: counted[mastery.value] for mastery in Mastery},
        "size": len(FACTS),
        "knows_all": counted[Mastery.KNOWN] == len(FACTS),
    }
