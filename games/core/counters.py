"""Anonymous figures from play, by names such as `probe:even:kept`."""

import collections
from collections.abc import Iterable

from django.db import connection
from django.db.models import F

from games.core.models import Counter


def add(names: Iterable[str]) -> None:
    """Call it once in a transaction: rows are locked in order, so two cannot deadlock."""
    names = sorted(set(names))
    rows = Counter.objects.filter(name__in=names)

    def make_missing(count: int) -> None:
        Counter.objects.bulk_create([Counter(name, count) for name in names], ignore_conflicts=True)

    if connection.features.has_select_for_update:
        if rows.count() < len(names):
            make_missing(0)
        list(rows.select_for_update().order_by("name").values_list("name"))
    # SQLite has one writer at a time, so there it is safe to look for missing rows afterwards.
    if rows.update(count=F("count") + 1) < len(names):
        make_missing(1)


def read(names: Iterable[str]) -> collections.Counter[str]:
    rows = Counter.objects.filter(name__in=list(names)).values_list("name", "count")
    return collections.Counter(dict(rows))
