"""The times tables as the familiar square, for facts/square.html."""

from collections.abc import Callable
from typing import NamedTuple

from games.facts.rules.deck import Fact
from games.facts.rules.times_tables import ALL


class Cell(NamedTuple):
    fact: Fact
    standing: str
    """What colours it."""
    said: str
    """The same in words."""
    speed: str = ""


def square(cell: Callable[[Fact], Cell]) -> dict[int, list[Cell]]:
    """Each table's row. A fact is there both ways round."""
    return {a: [cell(Fact(a, b, in_tables=True)) for b in ALL] for a in ALL}
