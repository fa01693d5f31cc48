"""Turns the bytes of an Excel, CSV or TSV file into rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import PurePath
from typing import Any, NamedTuple

import charset_normalizer
from openpyxl import load_workbook
from openpyxl.xml.constants import MAX_ROW

from content.spreadsheets.errors import ImportRefused, Problem

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 20 * MEGABYTE
MOST_COLUMNS = 256
SEPARATORS = ",;\t"
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
SAVE_AS = "Open it in your spreadsheet program, and save it as .xlsx or CSV."

Rows = Iterator[tuple[int, list[str]]]
"""The rows that are not blank, each with the number that a spreadsheet shows."""


class Grid(NamedTuple):
    """One way to read a file: a workbook's sheet, or text split at one separator."""

    rows: Callable[[], Rows]
    sheet: str = ""


def read_grids(name: str, data: bytes) -> list[Grid]:
    """Every way in which the file can be read. The caller picks the one that holds a table."""
    suffix = PurePath(name).suffix.lower()
    if len(data) > MOST_BYTES:
        raise ImportRefused("The file is larger than 5 MB. Split it into smaller files.")
    if not data:
        raise ImportRefused("The file is empty.")
    if suffix == ".xlsx":
        return _sheets(data)
    if suffix not in TEXT_SUFFIXES:
        raise ImportRefused(f"Only .xlsx, .csv, .tsv and .txt files can be read. {SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        raise ImportRefused(
            f"This is named {suffix}, but it is a workbook or an archive. {SAVE_AS}"
        )
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or "\0" in str(text):
        raise ImportRefused(
            f"This is named {suffix}, but it is not text that can be read. {SAVE_AS}"
        )
    # Excel obeys a first line such as "sep=;", and does not show or number it.
    body = re.sub(r"\Asep=.(?:\r\n?|\n)", "", str(text))
    return [Grid(partial(_split, body, separator)) for separator in SEPARATORS]


def _split(text: str, separator: str) -> Rows:
    # A quote left open swallows the rest of the file, and so this blank line too.
    lines = chain(io.StringIO(text, newline=""), ["\n"])
    unclosed = 'A cell starts with " and never ends. Close it, or write a lone quote as """".'
    number = 0
    cells: list[str] = []
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), start=1
        ):
            if any(cells):
                yield number, cells
    except csv.Error:
        raise ImportRefused(Problem(f"A cell is far too long. {unclosed}", number + 1)) from None
    if cells:
        raise ImportRefused(Problem(unclosed, number))


def _sheets(data: bytes) -> list[Grid]:
    with _refusing_a_damaged_workbook():
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise ImportRefused(
                "The workbook unpacks to more than 20 MB. Copy just the questions into a new one."
            )
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [Grid(partial(_sheet_rows, sheet), sheet.title) for sheet in shown]


def _sheet_rows(sheet: Any) -> Rows:
    with _refusing_a_damaged_workbook():
        rows = sheet.iter_rows(max_row=MAX_ROW, max_col=MOST_COLUMNS, values_only=True)
        for number, values in enumerate(rows, start=1):
            if values.count(None) < len(values):
                yield number, [_text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).replace("_x000D_", "\r")


@contextmanager
def _refusing_a_damaged_workbook() -> Iterator[None]:
    try:
        yield
    except ImportRefused:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise ImportRefused(
            f"This is named .xlsx, but it is not a workbook, or it is damaged or locked. {SAVE_AS}"
        ) from error
