"""Works out exactly what each card in a hand is worth to a player who reasons perfectly."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from msgspec import Struct

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import CHIPS, Card, Case
from games.prime_suspects.rules.questions import yes_side


class Prospect(NamedTuple):
    """Counts the possible culprits whom best play catches. Prospects compare field by field."""

    solved: int = 0
    within_par: int = 0
    under_par: int = 0


# The search adds and compares thousands of prospects, so there each is one integer, a byte a field.
Score = int


def _prospect(score: Score) -> Prospect:
    return Prospect(*score.to_bytes(3))


class Position(NamedTuple):
    survivors: int
    candidates: int
    """These survivors fit the Confessor's line too."""
    played: int = 0
    """This has a bit set for each card of the hand that has been played."""


class Option(Struct, frozen=True):
    card: Card
    bit: int
    """This is the card's bit in `Position.played`."""
    yes: int
    """These survivors would answer yes. For the Alibi, it is the one whom it names."""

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
    """Scores accusing now, which catches one of the candidates however many there are."""
    return int.from_bytes(Prospect(1, spent <= par, spent < par)) if candidates else 0


@cache
def _ceiling(candidates: int, spent: int, par: int) -> Score:
    """Returns the best score that could be had if any question at all could be asked."""
    if candidates < 2 or spent == CHIPS:
        return _accusing(candidates, spent, par)
    return max(_ceilings_after(candidates, spent, par)[1:-1])


@cache
def _ceilings_after(candidates: int, spent: int, par: int) -> list[Score]:
    """Lists the ceiling after one more question, by how many candidates would answer yes."""
    after = [_ceiling(count, spent + 1, par) for count in range(candidates + 1)]
    return [yes + no for yes, no in zip(after, reversed(after), strict=True)]


def _places(group: int) -> list[int]:
    return [place for place in range(group.bit_length()) if group >> place & 1]


class Solver:
    def __init__(self, case: Case, hand: Sequence[str], *, cuts_anywhere: bool = False) -> None:
        """Solves one hand. With `cuts_anywhere`, pencil marks decide where the Median Trap cuts."""
        self.case = case
        self.cuts_anywhere = cuts_anywhere
        self.hand = hand
        self._cards = [case.card(slug) for slug in hand]
        self._known: dict[tuple[int, int, int], Score] = {}
        self._options: dict[int, list[Option]] = {}

    def option(self, slug: str, yes: int) -> Option:
        return Option(self.case.card(slug), 1 << self.hand.index(slug), yes)

    def options(self, position: Position) -> list[Option]:
        """Lists every play that is legal while a chip is left."""
        splitting = self._splitting(position.survivors)
        return [option for option in splitting if not option.bit & position.played]

    def worth(self, position: Position, option: Option) -> Prospect:
        return _prospect(self._after(option, *position))

    def prospect(self, position: Position) -> Prospect:
        return _prospect(self._best(*position))

    def _splitting(self, group: int) -> list[Option]:
        if group not in self._options:
            self._options[group] = [
                Option(card, 1 << place, yes)
                for place, card in enumerate(self._cards)
                for yes in self._yes_sides(card, group)
                if yes not in (0, group)
            ]
        return self._options[group]

    def _yes_sides(self, card: Card, group: int) -> list[int]:
        if card.yes:  # a wildcard has none of its own
            return [card.yes & group]
        if card.rule is Rule.ALIBI:
            return [1 << place for place in _places(group)]
        usual = yes_side(self.case, self.hand, card, group)
        if card.rule is Rule.MEDIAN_TRAP and self.cuts_anywhere:
            cuts = (group >> place << place for place in _places(group))
            return [usual, *(cut for cut in cuts if cut != usual)]
        return [usual]

    def _after(self, option: Option, survivors: int, candidates: int, played: int) -> Score:
        """Adds the best scores after a yes and after a no. For speed, it builds no Position."""
        card, bit, yes = option.card, option.bit, option.yes
        if_yes, if_no = (survivors,) * 2 if card.rule is Rule.CONFESSOR else (yes, survivors & ~yes)
        best = self._best(if_yes, candidates & yes, played | bit)
        return best + self._best(if_no, candidates & ~yes, played | bit)

    def _best(self, survivors: int, candidates: int, played: int) -> Score:
        """Returns the best score from a position, trying the most promising plays first."""
        count, spent, par = candidates.bit_count(), played.bit_count(), self.case.par
        if count < 2 or spent == CHIPS:
            return _ceiling(count, spent, par)
        if known := self._known.get((survivors, candidates, played)):
            return known
        ceilings = _ceilings_after(count, spent, par)
        if count == 2 and any(
            (candidates & option.yes).bit_count() == 1 and not option.bit & played
            for option in self._splitting(survivors)
        ):
            return ceilings[1]  # nothing beats telling the last two apart at once
        plays = [
            (ceilings[(candidates & option.yes).bit_count()], option)
            for option in self._splitting(survivors)
            if not option.bit & played
        ]
        plays.sort(key=itemgetter(0), reverse=True)
        best = _accusing(count, spent, par)
        is_last_chip = spent + 1 == CHIPS  # no card can follow, so a ceiling is always reached
        for most, option in plays:
            if most <= best:
                break
            score = most if is_last_chip else self._after(option, survivors, candidates, played)
            best = max(best, score)
        self._known[survivors, candidates, played] = best
        return best
