"""Writes a report as a CSV or Excel file, in which no cell can be taken for a formula."""

import csv
import io
from collections.abc import Callable, Iterator
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font

from content.spreadsheets.cells import protect
from games.classes.report import Cell, Report

Lines = Iterator[list[str | int]]


def _mark_lines(report: Report) -> Lines:
    """A line for each topic that each pupil has met, and one for a pupil who has met none."""
    graded = report.activity.is_graded
    details = ["stars", "skill grade"] if graded else ["tries", "wrong", "hints", "mistakes"]
    yield ["number", "nickname", report.activity.noun, "result", *details]
    for row in report.rows:
        pupil: list[str | int] = [row.pupil.number, row.pupil.nickname]
        if not row.met:
            yield [*pupil, "", "no mark yet", *("" for _ in details)]
        for cell in row.met:
            first = cell.marks[0]
            if graded:
                result = "solved" if first.right else "not solved"
                yield [*pupil, cell.label, result, first.stars, first.grade]
            else:
                counts = len(cell.marks), len(cell.wrong), cell.hints
                yield [*pupil, cell.label, cell.result, *counts, cell.wrong_answers]


def _pupil_lines(report: Report) -> Lines:
    """A line for each pupil, with a column for each topic."""

    def shown(cell: Cell) -> str:
        if cell.marks and report.activity.is_graded:
            return f"{'★' * cell.marks[0].stars:☆<3} {cell.marks[0].grade}".strip()
        return cell.description if cell.marks else ""

    yield ["number", "nickname", "needs help", "right", "met", *(c.label for c in report.columns)]
    for row in report.rows:
        totals = row.help_reason, row.right, len(row.met)
        yield [row.pupil.number, row.pupil.nickname, *totals, *map(shown, row.cells)]


def _write_csv(report: Report) -> bytes:
    text = io.StringIO()
    # Quoted, so that a program that splits at semicolons cannot cut a formula out of a nickname.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for line in _mark_lines(report):
        writer.writerow(protect(each) if isinstance(each, str) else each for each in line)
    return text.getvalue().encode("utf-8-sig")


def _write_xlsx(report: Report) -> bytes:
    book = Workbook(write_only=True)
    for title, lines in (("Pupils", _pupil_lines(report)), ("Marks", _mark_lines(report))):
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "C2"
        sheet.sheet_format.defaultColWidth = 24
        sheet.column_dimensions["A"].width = 9
        header = [_cell(sheet, name) for name in next(lines)]
        for cell in header:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
        sheet.append(header)
        for line in lines:
            sheet.append([_cell(sheet, value) for value in line])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _cell(sheet: Any, value: str | int) -> Any:
    if isinstance(value, int):
        return value
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
    cell.data_type = "s"
    return cell


FORMATS: dict[str, tuple[Callable[[Report], bytes], str]] = {
    "csv": (_write_csv, "text/csv; charset=utf-8"),
    "xlsx": (_write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}
"""By suffix: the writer and the media type."""
