"""Lets a write that holds no result skip SQLite's wait for the disk, which every other makes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connections

WAIT, DO_NOT_WAIT = "PRAGMA synchronous=FULL", "PRAGMA synchronous=NORMAL"


@contextmanager
def not_waiting_for_the_disk() -> Iterator[None]:
    """Commits without a sync, so a power cut can undo the write until any other commit syncs it.

    Call it after a query has opened the connection. A transaction's commit always waits.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "sqlite" or database.in_atomic_block:
        yield
        return
    database.connection.execute(DO_NOT_WAIT)
    try:
        yield
    finally:
        database.connection.execute(WAIT)
