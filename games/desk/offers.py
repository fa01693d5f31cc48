"""Lays out and checks what a class can be given to play."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError

from games.classes.activities import ACTIVITIES, GROUPS, FactsActivity, Offer
from games.desk.work_links import worksheet_url


def grouped(offers: Iterable[Offer]) -> list[tuple[str, list[tuple[Offer, str]]]]:
    """Each group that has any, with each offer's worksheet. Typed facts come before matching."""
    groups: dict[str, list[tuple[Offer, str]]] = {name: [] for name in GROUPS}
    for offer in sorted(offers, key=lambda offer: offer.game != FactsActivity.drill):
        groups[offer.group].append((offer, worksheet_url(offer)))
    return [(name, listed) for name, listed in groups.items() if listed]


def playable(offer: Offer) -> Offer:
    """May raise ValidationError."""
    if not ACTIVITIES[offer.game].has_questions(offer):
        raise ValidationError(f"“{offer.title}” has no published questions to ask yet.")
    return offer
