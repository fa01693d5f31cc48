"""Reads the probe catalog, and keeps each day's case."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any

import msgspec
from django.utils.crypto import salted_hmac

from content import models as content
from content.meaning.probes import Rule, Tier
from games.prime_suspects.models import DailyCase
from games.prime_suspects.rules.case import Card, Case
from games.prime_suspects.rules.dealing import Probe, deal


def as_probe(row: content.Probe) -> Probe:
    tier, rule = Tier(row.tier), Rule(row.rule)
    card = Card(row.slug, tier, rule, row.title, row.question, explanation=row.explanation)
    return Probe(card, row.yes)


def as_catalog(rows: Iterable[content.Probe]) -> tuple[Probe, ...]:
    return tuple(map(as_probe, sorted(rows, key=lambda row: (row.position, row.slug))))


def catalog() -> tuple[Probe, ...]:
    return _catalog_of(tuple(content.Probe.objects.published().values_list()))


@lru_cache(maxsize=1)
def _catalog_of(rows: tuple[Any, ...]) -> tuple[Probe, ...]:
    """Keyed by the rows themselves, so an edit on any server shows in the next deal."""
    return as_catalog(content.Probe(*row) for row in rows)


def daily_case(day: date) -> Case:
    """Dealt by whoever asks first, and stored, so that no edit changes it."""

    def dealt() -> str:
        seed = salted_hmac("daily case", day.isoformat(), algorithm="sha256").hexdigest()
        return msgspec.json.encode(deal(catalog(), seed)).decode()

    daily = DailyCase.objects.filter(day=day).first()
    if daily is None:
        daily, _ = DailyCase.objects.get_or_create(day=day, defaults={"case": dealt()})
    return msgspec.json.decode(daily.case, type=Case)
