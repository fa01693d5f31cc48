"""Writes a workbook's cell as the spreadsheet shows it: 50%, and not the 0.5 that it stores."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any, Self

_RETYPE = "If that is not what you meant, format the cell as Text and type it again."
DATE = f"The spreadsheet holds this as a date or a time. {_RETYPE}"
ROUNDED = f"The spreadsheet holds this as a number, and keeps only 15 of its digits. {_RETYPE}"
NO_RESULT = "The spreadsheet holds this as a formula that has no result, so it is taken as text."

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]|[_*].'
_NUMBER_PART = re.compile(rf"{_LITERAL}|[#0?][#0?,.]*(?:E[-+]0+)?", re.IGNORECASE)
_DATE_PART = re.compile(rf"\[h+\]|{_LITERAL}|AM/PM|y+|m+|d+|h+|s+", re.IGNORECASE)
# This one is shown in the order of the reader's own country, which the file does not record.
_SHORT_DATES = {"mm-dd-yy": "dd/mm/yyyy", "m/d/yy h:mm": "dd/mm/yyyy hh:mm"}
_DAY_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001


class Shown(str):
    """The text of a cell that stores something other than it shows."""

    plain: str
    """What it stores."""
    doubt: str
    """A warning, if the spreadsheet may have changed what was typed."""

    def __new__(cls, text: str, plain: str, doubt: str = "") -> Self:
        shown = super().__new__(cls, text)
        shown.plain, shown.doubt = plain, doubt
        return shown


def text_of(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "\r")
    if isinstance(value, bool):
        return str(value).upper()
    code = cell.number_format
    if isinstance(value, date | time | timedelta):
        return Shown(_date(value, _SHORT_DATES.get(code, code)), str(value), DATE)
    number = Decimal(str(value) if isinstance(value, int) else f"{value:.15g}")
    plain = f"{number:f}"
    shown = plain if "general" in code.lower() or code == "@" else _number(number, code).strip()
    if abs(number) >= 10**15:
        return Shown(shown, plain, ROUNDED)
    return plain if shown in (plain, "") else Shown(shown, plain)


def _number(number: Decimal, code: str) -> str:
    sections = code.split(";")
    has_own_sign = number < 0 and len(sections) > 1
    code = sections[1] if has_own_sign else sections[0]
    sign, number = "-" * (number < 0 and not has_own_sign), abs(number)
    if found := re.search(r"\?/(\?+|\d+)", code):
        return sign + _fraction(number, found[1])
    if "%" in re.sub(_LITERAL, "", code):
        number *= 100
    # Only the first run of digits is filled in, so a code such as 0000 0000 is taken as one run.
    if re.fullmatch(r"0+(?:\\? 0+)+", code):
        digits = iter(f"{number:.0f}".zfill(code.count("0")))
        if number < 10 ** code.count("0"):
            return sign + re.sub("0", lambda _: next(digits), code.replace("\\", ""))
        return f"{sign}{number:f}"
    return sign + _NUMBER_PART.sub(
        lambda part: _digits(number, part[0]) if part[0][0] in "#0?" else _literal(part[0]), code
    )


def _digits(number: Decimal, code: str) -> str:
    code, _, exponent = code.upper().partition("E")
    whole, _, places = code.partition(".")
    if exponent:
        return f"{float(number):.{len(places)}E}"
    rounded = number.quantize(Decimal(1).scaleb(-len(places)), ROUND_HALF_UP, Context(prec=999))
    left, _, right = format(rounded, ",f" if "," in whole else "f").partition(".")
    right = right.rstrip("0").ljust(places.count("0"), "0")
    return left.zfill(whole.count("0")) + (right and f".{right}")


def _fraction(number: Decimal, denominator: str) -> str:
    most = int(denominator.replace("?", "9")) or 1
    whole, part = divmod(Fraction(number).limit_denominator(most), 1)
    return f"{whole or ''} {part}" if part else str(whole)


def _literal(part: str) -> str:
    """Quoted text, an escaped character, a currency such as [$£-809], a colour, or padding."""
    if part[0] == "[":
        return part[2:-1].partition("-")[0] if part[1] == "$" else ""
    return {'"': part[1:-1], "\\": part[1:]}.get(part[0], "")


def _date(value: date | time | timedelta, code: str) -> str:
    if isinstance(value, timedelta):
        moment = _DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(_DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    code = code.partition(";")[0]
    hour = (moment.hour % 12 or 12) if "AM/PM" in code.upper() else moment.hour

    def write(found: re.Match[str]) -> str:
        part = found[0].lower()
        if part.startswith("[h"):
            return str((moment - _DAY_ZERO) // timedelta(hours=1))
        if part[0] not in "aymdhs":
            return _literal(found[0])
        if part[0] in "ay" or len(part) > 2:
            names = {"am/pm": "%p", "yy": "%y", "mmm": "%b", "ddd": "%a"}
            return moment.strftime(names.get(part) or {"m": "%B", "d": "%A"}.get(part[0], "%Y"))
        is_minutes = ":" in code[max(0, found.start() - 1) : found.end() + 1]
        month = moment.minute if is_minutes else moment.month
        numbers = {"m": month, "d": moment.day, "h": hour, "s": moment.second}
        return str(numbers[part[0]]).zfill(len(part))

    return _DATE_PART.sub(write, code)
