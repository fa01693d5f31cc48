"""How each kind of card splits a group."""

from collections.abc import Collection, Iterable
from functools import cache

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import Card, Case


@cache
def larger_half(group: int) -> int:
    """The largest ⌊n/2⌋ of a group's n suspects."""
    for _ in range((group.bit_count() + 1) // 2):
        group &= group - 1  # drops the smallest
    return group


def splits(yes: int, group: int) -> bool:
    return yes & group not in (0, group)


def imbalance(yes: int, group: int) -> int:
    return abs(2 * (yes & group).bit_count() - group.bit_count())


def most_even(cards: Iterable[Card], group: int) -> Card | None:
    """The card that splits a group most evenly; on a tie, the first. None if none splits it."""
    best, least = None, group.bit_count()  # the imbalance of a card that does not split it
    for card in cards:
        if (gap := imbalance(card.yes, group)) < least:
            best, least = card, gap
            if gap < 2:  # none can be more even
                break
    return best


def confession(case: Case, hand: Collection[str], group: int) -> Card | None:
    """The probe that the Confessor answers. It never depends on the culprit."""
    return most_even((card for card in case.catalog if card.slug not in hand), group)


def yes_side(case: Case, hand: Collection[str], card: Card, group: int) -> int:
    """Who in the group would answer yes. For the Alibi, if it named the smallest."""
    match card.rule:
        case Rule.MEDIAN_TRAP:
            return larger_half(group)
        case Rule.ALIBI:
            return group & -group
        case Rule.CONFESSOR:
            probe = confession(case, hand, group)
            return probe.yes & group if probe else 0
    return card.yes & group


def is_dead(case: Case, hand: Collection[str], card: Card, group: int) -> bool:
    return not splits(yes_side(case, hand, card, group), group)
