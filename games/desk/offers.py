"""Lays out what a class can be given to play."""

from collections.abc import Iterable

from games.classes.activities import GROUPS, FactsActivity, Offer
from games.desk.work_links import worksheet_url


def grouped(offers: Iterable[Offer]) -> list[tuple[str, list[tuple[Offer, str]]]]:
    """Each group that has any, with each offer's worksheet. Typed facts come before matching."""
    groups: dict[str, list[tuple[Offer, str]]] = {name: [] for name in GROUPS}
    for offer in sorted(offers, key=lambda offer: offer.game != FactsActivity.drill):
        groups[offer.group].append((offer, worksheet_url(offer)))
    return [(name, listed) for name, listed in groups.items() if listed]
