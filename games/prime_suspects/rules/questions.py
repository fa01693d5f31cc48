"""How each kind of card splits a room."""

from collections.abc import Collection, Iterable
from functools import cache

from content.meaning.probes import Rule
from games.prime_suspects.rules.case import Card, Case


@cache
def larger_half(room: int) -> int:
    """The largest ⌊n/2⌋ of a room's n suspects."""
    for _ in range((room.bit_count() + 1) // 2):
        room &= room - 1  # drops the smallest
    return room


def splits(yes: int, room: int) -> bool:
    return yes & room not in (0, room)


def imbalance(yes: int, room: int) -> int:
    return abs(2 * (yes & room).bit_count() - room.bit_count())


def most_even(cards: Iterable[Card], room: int) -> Card | None:
    """The card that splits a room most evenly; on a tie, the first. None if none splits it."""
    splitting = (card for card in cards if splits(card.yes, room))
    return min(splitting, key=lambda card: imbalance(card.yes, room), default=None)


def confession(case: Case, hand: Collection[str], room: int) -> Card | None:
    """The probe that the Confessor answers. It never depends on the culprit."""
    return most_even((card for card in case.catalog if card.slug not in hand), room)


def yes_side(case: Case, hand: Collection[str], card: Card, room: int) -> int:
    """Who in the room would answer yes. For the Alibi, if it named the smallest."""
    match card.rule:
        case Rule.MEDIAN_TRAP:
            return larger_half(room)
        case Rule.ALIBI:
            return room & -room
        case Rule.CONFESSOR:
            probe = confession(case, hand, room)
            return probe.yes & room if probe else 0
    return card.yes & room


def is_dead(case: Case, hand: Collection[str], card: Card, room: int) -> bool:
    return not splits(yes_side(case, hand, card, room), room)
