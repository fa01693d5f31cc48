"""A fact of the deck, and one way of writing it."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from content.meaning.deck import Pair

T = TypeVar("T")

# How much work a factor's last digit makes: ones, twos and fives least; sevens and eights most.
_EFFORT = (0, 1, 2, 3, 4, 2, 4, 6, 6, 5)


class Fact(Struct, frozen=True, omit_defaults=True):
    """Written `a × b`."""

    a: int
    b: int
    others: tuple[Pair, ...] = ()
    """The deck's other pairs for the same product."""
    tip: str = ""

    @property
    def product(self) -> int:
        return self.a * self.b

    @property
    def expression(self) -> str:
        return f"{self.a} × {self.b}"

    @property
    def pairs(self) -> list[Pair]:
        """Each with its smaller factor first."""
        return sorted([(min(self.a, self.b), max(self.a, self.b)), *self.others])

    def written(self, a: int, b: int) -> "Fact":
        return Fact(a, b, tuple(pair for pair in self.pairs if set(pair) != {a, b}), self.tip)

    def by_chance(self, random: Random) -> "Fact":
        return self.written(*shuffled(random.choice(self.pairs), random))

    def each_way(self) -> list["Fact"]:
        return [self.written(*pair) for pair in self.pairs]


def difficulty(fact: Fact) -> tuple[int, int]:
    """Sorts the easiest first."""
    return _EFFORT[fact.a % 10] * _EFFORT[fact.b % 10], fact.product


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    return random.sample(items, len(items))
