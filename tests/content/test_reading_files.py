import io
import random
import zipfile
from datetime import date

import pytest

from content.models import Question
from content.spreadsheets.errors import ImportRefused
from tests.content.spreadsheets import HEADER, ROWS, SHEET, changed, import_file, text, workbook

pytestmark = pytest.mark.django_db

TITLED = [["Year 8; set 2, autumn"], [], ["Set", "by Room 4"], *SHEET]
TYPED = [
    ["Code", "DIFFICULTY ", " Prompt", "Given", "Given as", "Answer:", "answer-as", "Reveal\u200b"],
    *([f"\u00a0{cell} " for cell in row] for row in changed((2, "given_as", "BINARY"))[1:]),
]
RENAMED = changed(
    (3, "given_as", "5 bit"), (4, "given_as", "Hexadecimal"), (4, "answer_as", "Denary")
)
SAME = {
    "utf-8 mark.csv": text().encode("utf-8-sig"),
    "semicolons.csv": text(separator=";").encode("cp1252"),
    "unicode.txt": text(separator="\t").encode("utf-16"),
    "tabs named.CSV": text(separator="\t", line_end="\n"),
    "old mac.csv": text(line_end="\r"),
    "no last line end.csv": text().rstrip(),
    "sep line.csv": "sep=;\r\n" + text(separator=";"),
    "titles.csv": text(TITLED),
    "titles and semicolons.csv": text(TITLED, ";"),
    "typed.csv": text(TYPED),
    "pasted from the web.csv": text().replace(" ", "\u00a0"),
    "other names.csv": text(RENAMED),
    "accents apart.csv": text().replace("é", "e\u0301"),
    "gaps.csv": text([["", *row[:3], "", *row[3:], ""] for it in SHEET for row in (it, [])]),
    "reversed.csv": text([row[::-1] for row in SHEET]),
    "header again.csv": text([*SHEET[:3], HEADER, *SHEET[3:]]),
    "kept zeros.csv": text(changed((2, "given", "'0110"), (3, "given", '="00010"'))),
    "titles.xlsx": workbook(TITLED),
    "numbers.xlsx": workbook(changed((2, "given", 110), (3, "given", 10), (4, "answer", 738.0))),
    "second sheet.xlsx": workbook(Notes=[["Read me first"]]),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_gives_the_same_questions(name):
    plan = import_file(SAME[name], name)
    assert [list(row) for row in Question.objects.order_by("pk").values_list(*HEADER)] == ROWS
    assert plan.warnings == []


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(size))
    return file.getvalue()


REFUSED = {
    "empty.csv": (lambda: b"", "is empty"),
    "empty.xlsx": (lambda: b"", "is empty"),
    "blank.csv": (lambda: "\n,,\n", "No row names the columns"),
    "no header.csv": (lambda: text(ROWS), "No row names the columns"),
    "header alone.csv": (lambda: text([HEADER]), "no questions under"),
    "noise.csv": (lambda: random.Random(1).randbytes(4000), "not text"),
    "zeros.csv": (lambda: bytes(4000), "not text"),
    "workbook.csv": (workbook, "it is a workbook"),
    "text.xlsx": (text, "not a workbook"),
    "cut short.xlsx": (lambda: workbook()[:2000], "damaged"),
    "archive.xlsx": (lambda: packed(10), "not a workbook"),
    "old.xls": (workbook, "save it as .xlsx or CSV"),
    "large.csv": (lambda: bytes(5 * 2**20 + 1), "larger than 5 MB"),
    "swells.xlsx": (lambda: packed(21 * 2**20), "more than 20 MB"),
    "long.csv": (lambda: "answer,answer_as\n" + "1,hex\n" * 5001, "more than 5,000 rows"),
    "no answer.csv": (lambda: "given,answer_as\n1,hex", "column “answer” is missing"),
    "twice.csv": (lambda: "answer,Answer,answer_as\n1,2,hex", "“answer” is there more than once"),
    "open quote.csv": (
        lambda: 'answer,answer_as,prompt\n1,hex,"Hm\n2,hex,So',
        "Row 2: A cell starts",
    ),
    "huge cell.csv": (lambda: "answer,answer_as\n" + "A word. " * 20_000, "Row 2: A cell is far"),
    "bare comma.csv": (lambda: "answer,answer_as,prompt\n1,hex,Well, what?", "in double quotes"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(ImportRefused, match=cause):
        import_file(make(), name)
    assert not Question.objects.exists()


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("a.xlsx", [(4, "given", 200)]),
        ("a.csv", [(4, "given", "2.00E+02")]),
        ("a.csv", [(4, "given", "2,00E+02")]),
        ("a.xlsx", [(4, "given", date(2001, 12, 1))]),
        ("a.xlsx", [(2, "given", 1111111111111110), (2, "answer", 65535)]),
    ],
)
def test_a_code_that_became_a_number_is_blamed_on_the_spreadsheet(name, cells):
    write = workbook if name.endswith("xlsx") else text
    with pytest.raises(
        ImportRefused, match=rf"^Row {cells[0][0]}, .* spreadsheet may have turned a code"
    ):
        import_file(write(changed(*cells)), name)


def test_a_failed_formula_is_not_shown_to_pupils():
    with pytest.raises(ImportRefused, match=r"Row 2, column prompt .* formula failed"):
        import_file(workbook(changed((2, "prompt", "#NAME?"))), "a.xlsx")


@pytest.mark.parametrize(("write", "name"), [(text, "a.csv"), (workbook, "a.xlsx")])
def test_rows_are_numbered_as_the_spreadsheet_shows_them(write, name):
    rows = changed((5, "answer", "+"))
    with pytest.raises(
        ImportRefused, match=r"^Row 8, column answer \(“\+”\): The answer should be -\."
    ):
        import_file(write([["Title"], [], *rows[:3], [], *rows[3:]]), name)


def test_what_is_ignored_is_named_in_a_warning():
    rows = [[*HEADER, "Topic", ""], *([*row, "Bits", "a note"] for row in ROWS)]
    plan = import_file(workbook(rows, Older=[["answer", "answer_as"]]), "a.xlsx")
    said = " ".join(map(str, plan.warnings))
    assert all(name in said for name in ("“Topic”", "“J”", "not “Older”"))
