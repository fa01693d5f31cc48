"""Kilobytes of SQLite file for a finished match, with its share of every other row and index."""

import sqlite3
from contextlib import closing

from tests.benchmarks.scale import fill
from tests.benchmarks.stage import fresh_site

MATCHES = 20_000


def main():
    with fresh_site() as site:
        fill(site, MATCHES)
        with closing(sqlite3.connect(site.folder / "parlor.sqlite3")) as db:
            (matches,) = db.execute("SELECT count(*) FROM core_match").fetchone()
            sizes = db.execute("SELECT name, sum(pgsize) FROM dbstat GROUP BY 1 ORDER BY 2 DESC")
            sizes = {name: size / matches / 1000 for name, size in sizes}
        print(f"  in all: {sum(sizes.values()):.1f}")
        for name in list(sizes)[:8]:
            print(f"  {name}: {sizes[name]:.2f}")
