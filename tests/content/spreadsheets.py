"""Question files, written as spreadsheets write them."""

import csv
import io

from openpyxl import Workbook

from content.exchange.files import read_table
from content.models import Question
from content.spreadsheets.importing import FIELDS
from content.spreadsheets.validation import validate_import

HEADER = ["code", "difficulty", "prompt", "given", "given_as", "answer", "answer_as", "reveal"]
ROWS = [
    ["lamps", "easy", "Chloé’s lamps; how many?", "0110", "binary", "6", "decimal", "4 + 2 = 6."],
    ["torch", "easy", 'Which "letter",\nplease?', "00010", "five-bit", "B", "letter", ""],
    ["crate", "hard", "", "2E2", "hex", "738", "decimal", "2 × 256 + 14 × 16 + 2 – so 738."],
    ["minus", "medium", "Which sign?", "45", "decimal", "-", "ascii", ""],
]
SHEET = [HEADER, *ROWS]


def text(rows=SHEET, separator=",", line_end="\r\n"):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, lineterminator="\r\n")
    writer.writerows(rows)
    return file.getvalue().replace("\r\n", line_end)


def workbook(rows=SHEET, **other_sheets):
    book = Workbook()
    book.remove(book.active)
    for title, its_rows in (other_sheets | {"Mine": rows}).items():
        sheet = book.create_sheet(title)
        for row in its_rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def changed(*cells):
    """The sheet with each (row number, column, value) typed over it."""
    rows = [list(row) for row in SHEET]
    for number, column, value in cells:
        rows[number - 1][HEADER.index(column)] = value
    return rows


def import_file(data, name="mine.csv", set_name=""):
    plan = validate_import(
        read_table(name, data.encode() if isinstance(data, str) else data), set_name
    )
    plan.write(name)
    return plan


def bank():
    return list(
        Question.objects.values_list("code", *FIELDS, "sets__name").order_by("code", "sets")
    )
