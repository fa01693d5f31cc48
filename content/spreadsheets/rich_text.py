"""Writes a cell's formatted text in plain characters: 2⁸, and not 28."""

import unicodedata
from itertools import groupby
from typing import Any

_RAISED = str.maketrans(
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
SHIFTS = {"superscript": (_RAISED, "^"), "subscript": (_LOWERED, "_")}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


class Struck(str):
    """Marks the text of a cell that is struck through, in whole or in part."""


def flatten(runs: list[tuple[str, Any]]) -> str:
    """Joins runs of text, each of which comes with its font."""
    shifts = groupby(runs, key=lambda run: run[1].vertAlign)
    text = "".join(shifted("".join(text for text, _ in alike), shift) for shift, alike in shifts)
    return Struck(text) if any(font.strike and part.strip() for part, font in runs) else text


def shifted(text: str, shift: str | None) -> str:
    """Uses Unicode's raised or lowered characters if it has them all, or else ^( ) or _( )."""
    if shift not in SHIFTS or (body := text.strip()) in ("", *_ORDINAL_ENDINGS):
        return text
    table, sign = SHIFTS[shift]
    if all(ord(it) in table or _is_in_place(it) for it in body):
        return text.translate(table)
    return text.replace(body, f"{sign}({body})")


def _is_in_place(character: str) -> bool:
    """Says whether a character looks the same raised or lowered, as ² and ° do."""
    return character in " °®" or unicodedata.decomposition(character).startswith(("<sup", "<sub"))
