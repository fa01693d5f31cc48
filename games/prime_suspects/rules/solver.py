"""The exact solver: what each card in a hand is worth to a player who reasons perfectly."""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import CHIPS, Card, Case
from games.prime_suspects.rules.questions import splits, yes_side

_HOPE = itemgetter(0)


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
    card: Card
    yes: int
    """The survivors who would answer yes. For the Alibi, the one whom it names."""

    def leads_to(self, position: Position, answer: bool) -> Position:
        room, candidates, played = position
        fits = self.yes if answer else room & ~self.yes
        survivors = room if self.card.rule is Rule.CONFESSOR else fits
        return Position(survivors, candidates & fits, played | {self.card.slug})

    def split(self, position: Position) -> tuple[int, int]:
        yes = (position.candidates & self.yes).bit_count()
        return yes, position.candidates.bit_count() - yes


def _accusing(candidates: int, spent: int, par: int) -> Prospect:
    if candidates == 1:
        return Prospect(1, int(spent <= par), int(spent < par))
    return Prospect(min(candidates, 1))


@cache
def _ceiling(candidates: int, spent: int, par: int) -> Prospect:
    """The most that could be had, if any question at all could be asked."""
    if candidates < 2 or spent == CHIPS:
        return _accusing(candidates, spent, par)
    return max(_ceiling_after(yes, candidates - yes, spent, par) for yes in range(1, candidates))


@cache
def _ceiling_after(yes: int, no: int, spent: int, par: int) -> Prospect:
    return _ceiling(yes, spent + 1, par).plus(_ceiling(no, spent + 1, par))


class Solver:
    def __init__(self, case: Case, hand: Sequence[str]) -> None:
        self.case = case
        self.hand = hand
        self._cards = [case.card(slug) for slug in hand]
        self._known: dict[Position, Prospect] = {}
        self._options: dict[int, list[Option]] = {}

    def options(self, position: Position) -> list[Option]:
        """Every play that is legal while a chip is left."""
        room = position.survivors
        if room not in self._options:
            self._options[room] = [o for o in self._every_play(room) if splits(o.yes, room)]
        return [o for o in self._options[room] if o.card.slug not in position.played]

    def _every_play(self, room: int) -> Iterator[Option]:
        for card in self._cards:
            if card.rule is Rule.ALIBI:
                yield from (Option(card, 1 << n) for n in range(room.bit_length()))
            else:
                yield Option(card, yes_side(self.case, self.hand, card, room))

    def worth(self, position: Position, option: Option) -> Prospect:
        yes, no = option.leads_to(position, True), option.leads_to(position, False)
        return self.prospect(yes).plus(self.prospect(no))

    def prospect(self, position: Position) -> Prospect:
        count, spent, par = position.candidates.bit_count(), len(position.played), self.case.par
        if count < 2 or spent == CHIPS:
            return _ceiling(count, spent, par)
        if position not in self._known:
            best = _accusing(count, spent, par)
            options = self.options(position)
            yeses = [(position.candidates & option.yes).bit_count() for option in options]
            hopes = [_ceiling_after(yes, count - yes, spent, par) for yes in yeses]
            for hope, option in sorted(zip(hopes, options, strict=True), key=_HOPE, reverse=True):
                if hope <= best:
                    break
                is_last_chip = spent + 1 == CHIPS  # then nothing stands between hope and fact
                best = max(best, hope if is_last_chip else self.worth(position, option))
            self._known[position] = best
        return self._known[position]
