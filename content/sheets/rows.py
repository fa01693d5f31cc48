"""Turns one row of a table into a question, and says what is wrong with it."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError

from content.meaning.encodings import ENCODINGS
from content.models import Difficulty, Question, Status
from content.sheets import cells
from content.sheets.problems import Problem
from content.sheets.table import squash

ALSO_CALLED = {
    "decimal": ("dec", "denary", "base 10"),
    "binary": ("bin", "base 2"),
    "hex": ("hexadecimal", "base 16"),
    "octal": ("oct", "base 8"),
    "five-bit": ("5-bit", "five-bit code"),
}


def _spellings(names: Iterable[str]) -> dict[str, str]:
    return {squash(it): name for name in names for it in (name, *ALSO_CALLED.get(name, ()))}


CHOICES = {
    "difficulty": _spellings(Difficulty.values),
    "status": _spellings(Status.values),
    "given_as": _spellings(ENCODINGS),
    "answer_as": _spellings(ENCODINGS),
}
SPREADSHEET_DID_IT = (
    "The spreadsheet may have turned a code into a number or a date: format the column as Text, "
    "and type the code again."
)


def fill(question: Question, row: dict[str, str], number: int) -> list[Problem]:
    """Writes the row's cells over the question's fields, and returns its errors."""
    for column, cell in row.items():
        if column in CHOICES:
            blank = {"difficulty": Difficulty.EASY.value, "status": question.status}.get(column, "")
            setattr(question, column, CHOICES[column].get(squash(cell), cell or blank))
        elif column != "set":
            is_code = column in ("given", "answer")
            setattr(question, column, cells.bare_code(cell) if is_code else cell)
    cures = {}
    try:
        question.full_clean(validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        cures = {column: _cure(column, found) for column, found in error.error_dict.items()}
    if any(
        cells.looks_converted(row.get(column, ""), getattr(question, f"{column}_as"))
        for column in ("given", "answer")
    ):
        for column in cures.keys() & {"given", "answer"}:
            cures[column] += f" {SPREADSHEET_DID_IT}"
    for column, cell in row.items():
        if cell in cells.ERRORS:
            cures[column] = "A formula failed here. Format the cell as Text, and type it again."
    return [Problem(cure, number, column, row.get(column, "")) for column, cure in cures.items()]


def _cure(column: str, errors: list[ValidationError]) -> str:
    if column in CHOICES and errors[0].code:
        return f"Write one of: {', '.join(dict.fromkeys(CHOICES[column].values()))}."
    if errors[0].code == "blank":
        return "Write the answer. If it is the space character, write the word space."
    return errors[0].messages[0]
