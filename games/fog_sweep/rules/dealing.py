"""Four rounds through the whole deck, in which no last digit ever arrives alone."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.facts.rules.dealing import Board, by_last_digit, lay_out
from games.facts.rules.deck import Fact, shuffled

ROUNDS, OPENING, LIFTS = 4, 8, 4

Group = list[Fact]


class Setup(Struct, frozen=True):
    boards: tuple[Board, ...]


def deal(deck: Sequence[Fact], random: Random) -> Setup:
    """The deck must have no `content.meaning.deck.deck_faults`."""
    threes: list[Group] = []
    twos: list[Group] = []
    for pile in by_last_digit(deck, random):
        if len(pile) % 2:
            threes.append([pile.pop() for _ in range(3)])
        twos += [pile[start : start + 2] for start in range(0, len(pile), 2)]
    threes, twos = shuffled(threes, random), shuffled(twos, random)

    openings = [_opening(threes, twos) for _ in range(ROUNDS)]
    twos = shuffled(twos, random)
    rounds = [
        opening + [fact for _ in range(LIFTS) for fact in twos.pop()]
        for opening in shuffled(openings, random)
    ]
    return Setup(tuple(lay_out(facts, random, OPENING) for facts in rounds))


def _opening(threes: list[Group], twos: list[Group]) -> list[Fact]:
    """Takes two threes if any are left, then twos, each with a new last digit if there is one."""
    facts = threes.pop() + threes.pop() if threes else []
    while len(facts) < OPENING:
        digits = {fact.product % 10 for fact in facts}
        two = next((two for two in twos if two[0].product % 10 not in digits), twos[0])
        twos.remove(two)
        facts += two
    return facts
