"""The exact solver: what each card in a hand is worth to a player who reasons perfectly."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import CHIPS, Card, Case
from games.prime_suspects.rules.questions import splits, yes_side


class Prospect(NamedTuple):
    """Of the possible culprits, how many best play catches. Compared in this order."""

    solved: int = 0
    within_par: int = 0
    """Known for certain, not guessed."""
    under_par: int = 0


# The search adds and compares thousands of prospects, so there each is one integer, a byte a field.
Score = int


def _prospect(score: Score) -> Prospect:
    return Prospect(*score.to_bytes(3))


class Position(NamedTuple):
    survivors: int
    candidates: int
    """The survivors who fit the Confessor's line too."""
    played: int = 0
    """A bit for each card of the hand."""


class Option(NamedTuple):
    card: Card
    bit: int
    """The card's, in `Position.played`."""
    yes: int
    """The survivors who would answer yes. For the Alibi, the one whom it names."""

    def leads_to(self, position: Position, answer: bool) -> Position:
        survivors, candidates, played = position
        fits = self.yes if answer else survivors & ~self.yes
        left = survivors if self.card.rule is Rule.CONFESSOR else fits
        return Position(left, candidates & fits, played | self.bit)

    def split(self, position: Position) -> tuple[int, int]:
        yes = (position.candidates & self.yes).bit_count()
        return yes, position.candidates.bit_count() - yes


@cache
def _accusing(candidates: int, spent: int, par: int) -> Score:
    if candidates == 1:
        return int.from_bytes(Prospect(1, spent <= par, spent < par))
    return int.from_bytes(Prospect(min(candidates, 1)))


@cache
def _ceiling(candidates: int, spent: int, par: int) -> Score:
    """The most that could be had, if any question at all could be asked."""
    if candidates < 2 or spent == CHIPS:
        return _accusing(candidates, spent, par)
    return max(_ceilings_after(candidates, spent, par)[1:-1])


@cache
def _ceilings_after(candidates: int, spent: int, par: int) -> list[Score]:
    """The ceiling after one more question, by how many of the candidates would answer yes."""
    after = [_ceiling(count, spent + 1, par) for count in range(candidates + 1)]
    return [yes + no for yes, no in zip(after, reversed(after), strict=True)]


class Solver:
    def __init__(self, case: Case, hand: Sequence[str]) -> None:
        self.case = case
        self.hand = hand
        self._cards = [case.card(slug) for slug in hand]
        self._known: dict[Position, Score] = {}
        self._options: dict[int, list[Option]] = {}

    def option(self, slug: str, yes: int) -> Option:
        return Option(self.case.card(slug), 1 << self.hand.index(slug), yes)

    def options(self, position: Position) -> list[Option]:
        """Every play that is legal while a chip is left."""
        survivors, _, played = position
        if survivors not in self._options:
            self._options[survivors] = list(self._splitting(survivors))
        return [option for option in self._options[survivors] if not option.bit & played]

    def worth(self, position: Position, option: Option) -> Prospect:
        return _prospect(self._after(position, option))

    def prospect(self, position: Position) -> Prospect:
        return _prospect(self._best(position))

    def _splitting(self, group: int) -> Iterator[Option]:
        for place, card in enumerate(self._cards):
            if card.rule is Rule.ALIBI:
                sides = [1 << n for n in range(group.bit_length()) if group >> n & 1]
            else:
                sides = [yes_side(self.case, self.hand, card, group)]
            yield from [Option(card, 1 << place, yes) for yes in sides if splits(yes, group)]

    def _after(self, position: Position, option: Option) -> Score:
        yes, no = option.leads_to(position, True), option.leads_to(position, False)
        return self._best(yes) + self._best(no)

    def _best(self, position: Position) -> Score:
        """Tries the plays with the highest ceilings first, until none left could do better."""
        _, candidates, played = position
        count, spent, par = candidates.bit_count(), played.bit_count(), self.case.par
        if count < 2 or spent == CHIPS:
            return _ceiling(count, spent, par)
        if position in self._known:
            return self._known[position]
        ceilings = _ceilings_after(count, spent, par)

        def ceiling(option: Option) -> Score:
            return ceilings[(candidates & option.yes).bit_count()]

        best = _accusing(count, spent, par)
        is_last_chip = spent + 1 == CHIPS  # no card can follow, so a ceiling is always reached
        for option in sorted(self.options(position), key=ceiling, reverse=True):
            if (most := ceiling(option)) <= best:
                break
            best = max(best, most if is_last_chip else self._after(position, option))
        self._known[position] = best
        return best
