"""Reads a class list as it is pasted from a spreadsheet, a register or an email."""

import csv
import re

from django.core.exceptions import ValidationError

from games.classes import nicknames

WHOLE = {"name", "names", "fullname", "nickname", "pupil", "pupils", "student", "students"}
WHOLE |= {"pupilname", "studentname", "surnameforename", "forenamesurname"}
FIRST = {"forename", "firstname", "givenname", "preferredname", "preferredforename"}
LAST = {"surname", "lastname", "familyname", "preferredsurname"}
SEXES = {"f", "m", "female", "male", "girl", "boy"}
MOST_TITLE_LINES = 3
"""How many lines, such as the class's name, may stand above a row of headings."""
MORE_THAN_A_NAME = (
    "It has more than a name. Copy just the names, or put headings above them, such as Name, or "
    "Forename and Surname."
)

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]\s*|\d{1,3}\s+|[-•*]\s+)(?=[^\W\d])")
_NOT_A_NAME = re.compile(r"[\d@]")


def read_names(pasted: str) -> list[str]:
    """Raises ValidationError, with a message for each line that cannot be read."""
    numbered = enumerate(re.split(r"\r\n?|\n", pasted.translate(_INVISIBLE)), 1)
    lines = [(number, line) for number, line in numbered if line.strip(" \t,;\u00a0")]
    above, separator, columns = _find_header([line for _, line in lines])
    # One "Mary Jane" beside a surname is a name. If all are like that, they are whole names.
    are_whole = all(" " in _without_number(line)[0] for _, line in lines)
    names, errors = [], []
    for number, line in lines[above:]:
        try:
            name = _from_columns(line, separator, columns) if columns else _alone(line, are_whole)
            if len(" ".join(name.split())) > nicknames.MAX_LENGTH:
                raise ValidationError(f"Shorten it to {nicknames.MAX_LENGTH} characters or fewer.")
            names.append(nicknames.clean(name))
        except ValidationError as error:
            errors.append(f"Line {number} (“{' '.join(line.split())[:40]}”): {error.message}")
    if errors:
        raise ValidationError(errors[:10])
    return names


def _cells(line: str, separator: str) -> list[str]:
    line = line.replace("\0", "\ufffe")[:1000]  # neither could be a name, and csv refuses both
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]


def _find_header(lines: list[str]) -> tuple[int, str, list[int]]:
    """How many lines come before the names, and then as `_header`."""
    for place, line in enumerate(lines[: MOST_TITLE_LINES + 1]):
        separator, columns = _header(line)
        if columns and (place == 0 or len(_cells(line, separator)) > 1):
            return place + 1, separator, columns
    return 0, "", []


def _header(line: str) -> tuple[str, list[int]]:
    """If the line names the columns: what parts them, and the places of those that make a name."""
    for separator in "\t,;":
        titles = [re.sub(r"^legal|[\W_]", "", cell.casefold()) for cell in _cells(line, separator)]
        whole, first, last = (
            [place for place, title in enumerate(titles) if title in known][:1]
            for known in (WHOLE, FIRST, LAST)
        )
        if columns := first + last if first and last else whole or first or last:
            return separator, columns
    return "", []


def _from_columns(line: str, separator: str, columns: list[int]) -> str:
    cells = _cells(line, separator)
    if not (name := " ".join(cells[place] for place in columns if place < len(cells)).strip()):
        raise ValidationError("It has nothing under the heading for names.")
    return _alone(name) if len(cells) == 1 else name


def _without_number(line: str) -> list[str]:
    cells = list(filter(None, _cells(line, "\t"))) or [""]
    return cells[1:] if len(cells) > 1 and cells[0].rstrip(".").isdecimal() else cells


def _alone(line: str, is_first_cell_whole: bool = False) -> str:
    """A line with no headings above it: perhaps a number, and then a name in one or two cells."""
    cells = _without_number(line)
    if len(cells) > 1 and (
        len(cells) > 2
        or is_first_cell_whole
        or any(_NOT_A_NAME.search(cell) or cell.casefold() in SEXES for cell in cells)
    ):
        raise ValidationError(MORE_THAN_A_NAME)
    name = _LIST_MARK.sub("", " ".join(cells)).rstrip(",;")
    if len(re.findall("[,;]", name)) > 1:
        raise ValidationError("It looks like several names. Put each on a line of its own.")
    if re.search(r"\w;\s*\w|\w@\w", name):
        raise ValidationError(MORE_THAN_A_NAME)
    return name
