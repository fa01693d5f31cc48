"""Reads the sheets of an .xlsx file as rows of text."""

import io
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.xml.constants import MAX_ROW

from content.spreadsheets import formats
from content.spreadsheets.errors import SAVE_AS, ImportRefused

MOST_UNPACKED_BYTES = 20 * 1024 * 1024
MOST_COLUMNS = 256


def sheets(data: bytes) -> dict[str, Callable[[], Iterator[tuple[int, list[str]]]]]:
    """A reader of the numbered rows of each visible sheet, by its title."""
    load = partial(load_workbook, read_only=True, keep_links=False)
    with _refusing_a_damaged_workbook():
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise ImportRefused(
                "The workbook unpacks to more than 20 MB. Copy just the questions into a new one."
            )
        book = load(io.BytesIO(data))
    # openpyxl reads either formulas or their results, and most workbooks have neither.
    results = cache(lambda: load(io.BytesIO(data), data_only=True))
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {sheet.title: partial(_rows, sheet, results) for sheet in shown}


def _rows(sheet: Any, results: Callable[[], Any]) -> Iterator[tuple[int, list[str]]]:
    result_rows = blank = None
    with _refusing_a_damaged_workbook():
        for number, row in _numbered(sheet):
            if row is blank:  # openpyxl gives one tuple for all of the rows that a file skips
                continue
            filled = [cell for cell in row if cell is not EMPTY_CELL and cell.value is not None]
            if not filled:
                blank = row
                continue
            texts = [""] * filled[-1].column
            worked = None
            for cell in filled:
                if cell.data_type == "f":
                    result_rows = result_rows or _numbered(results()[sheet.title])
                    worked = worked or next(it for at, it in result_rows if at == number)
                    texts[cell.column - 1] = _formula_text(cell, worked[cell.column - 1])
                else:
                    texts[cell.column - 1] = formats.text_of(cell)
            yield number, texts


def _numbered(sheet: Any) -> Iterator[tuple[int, Any]]:
    return enumerate(sheet.iter_rows(max_row=MAX_ROW, max_col=MOST_COLUMNS), start=1)


def _formula_text(cell: Any, result: Any) -> str:
    """Its result or, if it has none, what was typed: =x+1 may be a card, and not meant as a sum."""
    typed = str(getattr(cell.value, "text", cell.value))
    if result.value is None and result.data_type == "n":
        return formats.Shown(typed, plain=typed, doubt=formats.NO_RESULT)
    if result.data_type == "e" and result.value != "#N/A":
        return formats.Shown(typed, plain=result.value, doubt=formats.NO_RESULT)
    return formats.text_of(result)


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
