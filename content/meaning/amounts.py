"""Reads a number with its unit, as people type one: `3,000`, `−5`, `.882MB`, `£4.50`."""

import re
from decimal import Decimal
from typing import NamedTuple

_AMOUNT = re.compile(
    r"(?P<sign>[-+]?)(?P<currency>[£$€]?)"
    r"(?:(?P<grouped>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?)|(?P<plain>\d{1,40}(?:[.,]\d+)?|\.\d+))"
    r"(?P<unit>(?:[^\W\d]|[%°])(?:[^\W\d]|/)*)?\.?",
    re.ASCII,
)
_PREFIXES = {
    "k": "kilo",
    "m": "mega",
    "g": "giga",
    "t": "tera",
    "p": "peta",
    "ki": "kibi",
    "mi": "mebi",
    "gi": "gibi",
    "ti": "tebi",
    "pi": "pebi",
}
_SYMBOLS = {
    "hz": "hertz",
    "khz": "kilohertz",
    "s": "second",
    "sec": "second",
    "min": "minute",
    "px": "pixel",
    "color": "colour",
    "char": "character",
    "%": "percent",
    "nybble": "nibble",
}
_DATA = re.compile(r"(?P<prefix>[kmgtp]i?)?(?P<b>b)(?:its?)?(?P<rate>ps|/s)?", re.IGNORECASE)
_MEASURES = {
    *_SYMBOLS.values(),
    *(prefix + unit for prefix in ("", *_PREFIXES.values()) for unit in ("bit", "byte")),
    *("hour", "mhz", "ghz", "ms"),
}


class Amount(NamedTuple):
    value: Decimal
    unit: str
    """As it was typed, or blank."""


def read(text: str) -> Amount | None:
    """`text` has no spaces. A comma is a decimal point unless it parts thousands."""
    found = _AMOUNT.fullmatch(re.sub(r"(?<=\d)[_'](?=\d{3})", "", text))
    if not found:
        return None
    digits = found["grouped"].replace(",", "") if found["grouped"] else found["plain"]
    value = Decimal(found["sign"] + digits.replace(",", "."))
    return Amount(value, found["unit"] or found["currency"])


def unit_name(unit: str) -> str:
    """One spelling for `MB`, `megabyte` and `Megabytes`. With a small b, `Mb` is a megabit."""
    if data := _DATA.fullmatch(unit):
        is_bytes = data["b"] == "B" and "bit" not in unit.casefold()
        name = _PREFIXES.get((data["prefix"] or "").lower(), "") + ("byte" if is_bytes else "bit")
        return f"{name}/s" if data["rate"] else name
    plain = unit.casefold()
    singular = plain.removesuffix("s") if len(plain) > 2 else plain
    return _SYMBOLS.get(singular, singular)


def is_same_unit(typed: str, unit: str) -> bool:
    """Someone who types `mb` has used no capitals at all, and may mean `MB` or `Mb`."""
    meanings = (typed, typed.upper()) if len(typed) > 1 and typed.islower() else (typed,)
    return unit_name(unit) in map(unit_name, meanings)


def is_measure(unit: str) -> bool:
    """The letters after a number need not be a unit: `2nd`, `3x`."""
    return unit_name(unit).removesuffix("/s") in _MEASURES


def write(value: Decimal | int, unit: str = "") -> str:
    """The face of an amount: `−5`, `24,000 bits`, `0.882 MB`, `25%`."""
    number = f"{abs(Decimal(value)):,f}"
    if "." in number:
        number = number.rstrip("0").rstrip(".")
    number = f"−{number}" if value < 0 else number
    if abs(value) == 1 and unit.islower():
        unit = unit.removesuffix("s")
    return f"{number} {unit}" if unit and unit != "%" else number + unit
