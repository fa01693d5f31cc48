"""Reads a choice of times tables, and lists the facts that it holds."""

import re
from collections.abc import Iterable

from content.meaning.deck import tidy
from content.phrases import Value, phrase
from games.facts.rules.deck import Fact

Tables = tuple[int, ...]
"""Lists tables in rising order. With none, play is on the deck of 64."""

ALL: Tables = tuple(range(2, 13))
FACTS = {
    fact.key: fact for fact in (Fact(a, b, in_tables=True) for a in ALL for b in ALL if a <= b)
}

_TABLE = r"[x×]?(\d{1,9})(?:['’]?s|[x×])?"
_RUN = re.compile(rf"{_TABLE}(?:-{_TABLE})?")


class BadTables(Exception):
    """Signals a choice of tables that cannot be played."""

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.phrase = phrase(code, **values)


def read(text: str) -> Tables:
    """Reads tables that are written as `6,7`, `6s and 7s`, `2-5 10` or `all`."""
    joined = re.sub(" ?(?:-|–|to) ?", "-", tidy(text))
    chosen: set[int] = set()
    for part in filter(None, re.split("[ ,;&+]|and", joined)):
        if not (run := _RUN.fullmatch("2-12" if part == "all" else part)):
            raise BadTables("unreadable-tables")
        ends = sorted(int(end) for end in run.groups() if end)
        for end in ends:
            if end not in ALL:
                raise BadTables("no-such-table", table=end)
        chosen.update(range(ends[0], ends[-1] + 1))
    if not chosen:
        raise BadTables("no-tables")
    return tuple(sorted(chosen))


def for_age(age: int) -> Tables:
    """Returns the tables that a child has usually been taught by an age."""
    return (2, 5, 10) if age <= 6 else (2, 3, 4, 5, 8, 10) if age == 7 else ALL


def write(tables: Iterable[int]) -> str:
    return ",".join(map(str, tables))


def facts(tables: Tables) -> list[Fact]:
    return [table_first(fact, tables) for fact in FACTS.values() if is_in(fact, tables)]


def is_in(fact: Fact, tables: Tables) -> bool:
    return fact.a in tables or fact.b in tables


def table_first(fact: Fact, tables: Tables) -> Fact:
    """Writes a fact with the chosen table first, so that a child on the 7s divides by 7."""
    return fact if fact.a in tables else fact.written(fact.b, fact.a)


def tagged(name: str, tables: Tables) -> str:
    """Adds the tables to a slot or a key of bests. With no tables, the name stays bare."""
    return f"{name}:{write(tables)}" if tables else name
