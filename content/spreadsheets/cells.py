"""Stops spreadsheet programs from taking text for a formula, a number or a date."""

import re

# Text that a spreadsheet would change: a formula, hex such as 1E3 (which would become 1000), or
# more digits than a number holds. It may already start with apostrophes, so that `restore` can
# always take exactly one off.
NEEDS_PROTECTION = re.compile(r"'*(?:[-=+@\t\r].*|\d+[Ee]\d+|\d{12,})", re.DOTALL)
SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?E[-+]\d+", re.IGNORECASE)
DATE = re.compile(r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}.*|\d\d?-[A-Za-z]{3}|[A-Za-z]{3}-\d\d")
ERRORS = {"#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}


def protect(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would take for something else."""
    return f"'{text}" if NEEDS_PROTECTION.fullmatch(text) else text


def restore(cell: str) -> str:
    """Undoes `protect`."""
    return cell[1:] if cell.startswith("'") and NEEDS_PROTECTION.fullmatch(cell) else cell


def unquote(cell: str) -> str:
    """Takes off what people put around a value to keep its leading zeros: '0101 or ="0101"."""
    found = re.fullmatch(r"""'(\w[\w ]*)|="(.+)\"""", cell)
    return found[1] or found[2] if found else cell


def looks_converted(cell: str, encoding: str) -> bool:
    """Whether this is what a spreadsheet leaves of a value that it took for a number or a date."""
    return bool(
        SCIENTIFIC.fullmatch(cell)
        or DATE.fullmatch(cell)
        or (encoding == "hex" and re.fullmatch(r"\d+0", cell))
        or (encoding == "binary" and re.fullmatch(r"\d{15,}0", cell))
    )
