"""How rules say something without choosing the words."""

from collections.abc import Hashable

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """A code, and the values that go into its sentence. A game's `wording` has the sentences."""

    code: str
    values: tuple[tuple[str, Hashable], ...] = ()


def phrase(code: str, **values: Hashable) -> Phrase:
    return Phrase(code, tuple(values.items()))
