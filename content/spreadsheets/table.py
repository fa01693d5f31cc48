"""Finds the table of questions in a file, by the names of its columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from content.meaning.drafts import HINTS, WHY, WRONG, tidy
from content.spreadsheets import options
from content.spreadsheets.errors import CannotAsk, ImportRefused, Problem
from content.spreadsheets.formats import Shown
from content.spreadsheets.headers import COLUMNS, OPTIONS, columns_named, is_own_name
from content.spreadsheets.layouts import Layout, layout_of
from content.spreadsheets.reading import Grid, read_grids
from content.spreadsheets.translating import Row, translate
from content.spreadsheets.workbooks import MOST_COLUMNS

MOST_ROWS = 5000
HEADER_WITHIN = 50
"""The column names must be in one of this many rows, not counting blank ones."""
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
EXTRAS = ("difficulty", "seconds", *HINTS, "reveal", *WHY)
"""The columns that a question can do without."""

_SUBSTANCE = ("prompt", "answer", *OPTIONS, *WRONG)
_INSTRUCTION = re.compile(r"\A(?:required|optional)\Z|\((?:required|optional)\b", re.IGNORECASE)
_ADVICE = "if the text holds a comma or semicolon, put it in double quotes."
_USUAL_NAMES = {"prompt": "Question", "option_1": "Answer 1", "answer": "Correct answer"}


@dataclass
class Table:
    layout: Layout
    names: dict[str, str]
    """What the file calls each column that it does not call by our name."""
    forgiven: set[str]
    """The columns in which a bad cell is ignored, with a warning."""
    rows: dict[int, Row] = field(default_factory=dict)
    """By row number, then by column. A column that the file lacks is not there."""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    left_out: list[Problem] = field(default_factory=list)

    def problem(self, message: str, number: int, column: str, value: str = "") -> Problem:
        if self.layout.has_options and column.startswith(("wrong", "also")):
            column = ""  # sorting the options has moved it, so only its value can show which it is
        return Problem(message, number, self.names.get(column, column), value)


class Header(NamedTuple):
    """A row that may be the one that names the columns."""

    grid: Grid
    number: int
    names: list[str]
    columns: list[str | None]
    """For each name, the column that it means, if any."""

    @property
    def likeness(self) -> int:
        """How much it looks like a row of names.

        A question's own cards may be A, B, C and D, or Bits, Seconds and Code. So options count as
        one column, and a question beside an answer counts extra.
        """
        known = {"option" if it in OPTIONS else it for it in self.columns if it}
        return len(known) + 3 * ({"prompt", "answer"} <= known)


def read_table(name: str, data: bytes) -> Table:
    headers = [header for grid in read_grids(name, data) if (header := _find_header(grid))]
    if not headers:
        raise ImportRefused(
            "No row names the columns. Above the questions, put a row of names such as "
            "Question, Answer and Wrong answer 1, or start from the template."
        )
    header = max(headers, key=lambda header: header.likeness)
    layout = layout_of(header.names, header.columns)
    header = header._replace(columns=_columns_read(header, layout))
    _check_columns(header, layout)
    table = _read_rows(header, layout)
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
            columns = columns_named(names)
            if any(column in COLUMNS for column in columns):
                candidates.append(Header(grid, number, names, columns))
    return max(candidates, key=lambda header: header.likeness, default=None)


def _columns_read(header: Header, layout: Layout) -> list[str | None]:
    columns = header.columns
    if layout.is_strict:
        return [it if it in COLUMNS else None for it in columns]
    if layout.has_side_columns:
        columns = [None if it in columns[:place] else it for place, it in enumerate(columns)]
    unread = ("wrong", "why", "also") if layout.has_options else ("option",)
    return [None if it and it.startswith(unread) else it for it in columns]


def _check_columns(header: Header, layout: Layout) -> None:
    counts = Counter(filter(None, header.columns))
    found = ", ".join(_short(name) for name in header.names if name)
    usual = _USUAL_NAMES if layout.has_options else {}
    problems = [
        f"The column “{usual.get(column, column)}” is missing. Add it, or rename one of these: "
        f"{found}."
        for column in layout.required
        if column not in counts
    ]
    problems += [
        f"The column “{usual.get(column, column)}” is there more than once. Keep one."
        for column, count in counts.items()
        if count > 1 and column != "number"
    ]
    if problems:
        raise ImportRefused(*(Problem(problem, header.number) for problem in problems))


def _read_rows(header: Header, layout: Layout) -> Table:
    named = zip(header.columns, header.names, strict=True)
    names = {column: _short(name) for column, name in named if column and not is_own_name(name)}
    table = Table(layout, names, {it for it in EXTRAS if it in names or not layout.is_strict})
    rows = dict(_rows_under(header, table))
    if not rows:
        raise ImportRefused("There are no questions under the row of column names.")
    habit = options.habit_of(rows.values()) if layout.has_options else ""
    habit = habit or options.PLACE * layout.points_by_place
    for number, row in rows.items():
        try:
            table.rows[number], doubts = translate(row, layout, habit)
        except CannotAsk as reason:
            value = row.get(reason.column, "")
            table.left_out.append(table.problem(str(reason), number, reason.column, value))
            continue
        for column, doubt in doubts:
            table.warnings.append(table.problem(doubt, number, column, table.rows[number][column]))
    return table


def _rows_under(header: Header, table: Table) -> Iterator[tuple[int, Row]]:
    """The cells of each row that holds a question. It notes in the table what it passes over."""
    layout, width = table.layout, len(header.names)
    places = {column: place for place, column in enumerate(header.columns) if column}
    substance = places if layout.is_strict else [it for it in _SUBSTANCE if it in places]
    ignored = {place: name for place, name in enumerate(header.names) if name}
    read, count, overlong = set(places.values()), 0, []
    for number, cells in header.grid.rows():
        if number <= header.number:
            continue
        texts = [cell and _tidy(cell) for cell in cells[:MOST_COLUMNS]]
        texts += [""] * (width - len(texts))
        row = {column: texts[place] for column, place in places.items()}
        if texts[:width] == header.names or not any(row[column] for column in substance):
            continue
        if not count and sum(bool(_INSTRUCTION.search(cell)) for cell in row.values()) > 1:
            continue
        if (count := count + 1) > MOST_ROWS:
            raise ImportRefused("The file has more than 5,000 rows. Split it into smaller files.")
        aside = {place: text for place, text in enumerate(texts) if text and place not in read}
        if layout.has_side_columns:
            if any(text.casefold() in ("typing", "typing answer") for text in aside.values()):
                row["typing"] = "yes"
            elif len(texts) > width and aside.get(places["answer"] + 1, "").isdecimal():
                overlong.append(number)  # 1,3 without its quotes
        elif header.grid.sheet or len(texts) == width:
            ignored = {place: get_column_letter(place + 1) for place in aside} | ignored
        elif extra_cell := next(filter(None, texts[width:]), ""):
            message = f"There are more cells than column names. Name the extra column or, {_ADVICE}"
            table.errors.append(Problem(message, number, value=extra_cell))
        else:
            overlong.append(number)
        yield number, row
    # If every row ends in a spare separator, that is only how the file was written.
    if layout.has_side_columns or (len(overlong) < count and not layout.is_strict):
        message = f"This row has more cells than there are column names. Check it and, {_ADVICE}"
        table.warnings += [Problem(message, number) for number in overlong]
    if not layout.has_side_columns:
        table.warnings += [
            Problem(
                f"The column “{_short(name)}” is not one that questions have, so it is ignored."
            )
            for place, name in sorted(ignored.items())
            if place not in read and (place or name != "A" or not layout.points_by_place)
        ]


def _short(name: str) -> str:
    """A column's name on one line, without the limits that a template puts after it."""
    return " ".join(re.split(r"\s[-–(]", name)[0].split())[:40]


def _tidy(cell: str) -> str:
    if isinstance(cell, Shown):
        return cell
    return tidy(cell if cell.isascii() else unicodedata.normalize("NFC", cell.translate(INVISIBLE)))
