"""Finds the table of questions in a file, by the names of its columns."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from content.spreadsheets import cells
from content.spreadsheets.errors import ImportRefused, Problem
from content.spreadsheets.reading import MOST_COLUMNS, Grid, read_grids

COLUMNS = (
    *("code", "difficulty", "prompt", "given", "given_as", "answer", "answer_as"),
    *("hint_1", "hint_2", "reveal", "traps", "set", "status"),
)
REQUIRED = ("answer", "answer_as")
MOST_ROWS = 5000
HEADER_WITHIN = 50
"""The column names must be in one of this many rows, not counting blank ones."""
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def normalize_name(name: str) -> str:
    """One spelling for `Hint 1`, `hint-1` and `HINT_1`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


COLUMNS_BY_NAME = {normalize_name(column): column for column in COLUMNS}


@dataclass
class Table:
    rows: dict[int, dict[str, str]] = field(default_factory=dict)
    """By row number, then by column. A column that the file lacks is not there."""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


class Header(NamedTuple):
    """A row that may be the one that names the columns."""

    grid: Grid
    number: int
    names: list[str]
    columns: list[str | None]
    """For each name, the one of `COLUMNS` that it means, if any."""

    @property
    def known_columns(self) -> int:
        return len(set(self.columns) - {None})


def read_table(name: str, data: bytes) -> Table:
    headers = [header for grid in read_grids(name, data) if (header := _find_header(grid))]
    if not headers:
        raise ImportRefused(
            "No row names the columns. Above the questions, put a row of names such as "
            "given, given_as, answer and answer_as, or start from the template."
        )
    header = max(headers, key=lambda header: header.known_columns)
    _check_columns(header)
    table = _read_rows(header)
    table.warnings += [
        Problem(f"Only the sheet “{header.grid.sheet}” is read, and not “{other.grid.sheet}”.")
        for other in headers
        if other.grid.sheet != header.grid.sheet
    ]
    return table


def _find_header(grid: Grid) -> Header | None:
    candidates = []
    # Text split at the wrong separator may not even parse.
    with suppress(*() if grid.sheet else (ImportRefused,)):
        for number, row in islice(grid.rows(), HEADER_WITHIN):
            names = [_tidy(cell) for cell in row[:MOST_COLUMNS]]
            columns = [COLUMNS_BY_NAME.get(normalize_name(name)) for name in names]
            candidates.append(Header(grid, number, names, columns))
    best = max(candidates, key=lambda header: header.known_columns, default=None)
    return best if best and best.known_columns else None


def _check_columns(header: Header) -> None:
    counts = Counter(filter(None, header.columns))
    found = ", ".join(name[:40] for name in header.names if name)
    problems = [
        f"The column “{column}” is missing. Add it, or rename one of these: {found}."
        for column in REQUIRED
        if column not in counts
    ]
    problems += [
        f"The column “{column}” is there more than once. Keep one."
        for column, count in counts.items()
        if count > 1
    ]
    if problems:
        raise ImportRefused(*(Problem(problem, header.number) for problem in problems))


def _read_rows(header: Header) -> Table:
    table = Table()
    ignored = {place: name for place, name in enumerate(header.names) if name}
    for number, row in header.grid.rows():
        if number <= header.number:
            continue
        texts = [cell and _tidy(cell) for cell in row[:MOST_COLUMNS]]
        if not any(texts) or texts == header.names:
            continue
        if len(table.rows) == MOST_ROWS:
            raise ImportRefused("The file has more than 5,000 rows. Split it into smaller files.")
        if extra_cell := next(filter(None, texts[len(header.names) :]), ""):
            message = (
                "There are more cells than column names. Name the extra column or, if the text "
                "holds a comma or semicolon, put it in double quotes."
            )
            table.errors.append(Problem(message, number, value=extra_cell))
        table.rows[number] = dict.fromkeys(filter(None, header.columns), "")
        for place, (column, text) in enumerate(zip(header.columns, texts, strict=False)):
            if column:
                table.rows[number][column] = cells.restore(text)
            elif text:
                ignored.setdefault(place, get_column_letter(place + 1))
    if not table.rows:
        raise ImportRefused("There are no questions under the row of column names.")
    table.warnings += [
        Problem(f"The column “{name}” is not one that questions have, so it is ignored.")
        for place, name in sorted(ignored.items())
        if not header.columns[place]
    ]
    return table


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.translate(INVISIBLE)).strip()
