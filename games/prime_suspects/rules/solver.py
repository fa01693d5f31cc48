"""The exact solver: what each card in a hand is worth to a player who reasons perfectly."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import CHIPS, Case
from games.prime_suspects.rules.questions import splits, yes_side


class Prospect(NamedTuple):
    """Of the possible culprits, how many best play catches. Compared in this order."""

    solved: int = 0
    within_par: int = 0
    """Known for certain, not guessed."""
    under_par: int = 0

    def plus(self, other: "Prospect") -> "Prospect":
        return Prospect(self[0] + other[0], self[1] + other[1], self[2] + other[2])


class Position(NamedTuple):
    survivors: int
    candidates: int
    """The survivors who fit the Confessor's line too."""
    played: frozenset[str] = frozenset()


class Option(NamedTuple):
    card: str
    named: int | None
    yes: Position
    no: Position

    @property
    def split(self) -> tuple[int, int]:
        return self.yes.candidates.bit_count(), self.no.candidates.bit_count()


def accusing(candidates: int, spent: int, par: int) -> Prospect:
    if candidates == 1:
        return Prospect(1, int(spent <= par), int(spent < par))
    return Prospect(min(candidates, 1))


@cache
def _ceiling(candidates: int, spent: int, par: int) -> Prospect:
    """The most that could be had, if any question at all could be asked."""
    if candidates < 2 or spent == CHIPS:
        return accusing(candidates, spent, par)
    return max(
        _ceiling(yes, spent + 1, par).plus(_ceiling(candidates - yes, spent + 1, par))
        for yes in range(1, candidates // 2 + 1)
    )


class Solver:
    def __init__(self, case: Case, hand: Sequence[str]) -> None:
        self.case = case
        self.hand = hand
        self._cards = [case.card(slug) for slug in hand]
        self._known: dict[Position, Prospect] = {}

    def options(self, position: Position) -> Iterator[Option]:
        """Every legal play, with where each answer leads."""
        room, candidates, played = position
        if len(played) == CHIPS:
            return
        for card in self._cards:
            if card.slug in played:
                continue
            sides: dict[int | None, int]
            if card.rule == Rule.ALIBI:
                sides = {one: self.case.room_of(one) for one in self.case.suspects_in(room)}
            else:
                sides = {None: yes_side(self.case, self.hand, card, room)}
            stay = room if card.rule == Rule.CONFESSOR else 0
            then = played | {card.slug}
            for named, side in sides.items():
                if splits(side, room):
                    yes = Position(side | stay, candidates & side, then)
                    no = Position(room & ~side | stay, candidates & ~side, then)
                    yield Option(card.slug, named, yes, no)

    def worth(self, option: Option) -> Prospect:
        return self.prospect(option.yes).plus(self.prospect(option.no))

    def prospect(self, position: Position) -> Prospect:
        if position not in self._known:
            self._known[position] = self._best(position)
        return self._known[position]

    def _best(self, position: Position) -> Prospect:
        count, spent, par = position.candidates.bit_count(), len(position.played), self.case.par
        best = accusing(count, spent, par)
        if count < 2:
            return best

        def ceiling(option: Option) -> Prospect:
            yes, no = option.split
            return _ceiling(yes, spent + 1, par).plus(_ceiling(no, spent + 1, par))

        for option in sorted(self.options(position), key=ceiling, reverse=True):
            if ceiling(option) <= best:
                break
            best = max(best, self.worth(option))
        return best
