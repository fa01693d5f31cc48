"""A value as the table shows it."""

from functools import lru_cache

from msgspec.structs import replace

from content.meaning.encodings import BINARY, DECIMAL, ENCODINGS, HEX, OCTAL, SPACE, Numeral
from games.core.shown import Shown


class Face(Shown, frozen=True):
    text: str
    encoding: str
    size: str
    """How much room the text needs: `s`, `m`, `l` for two groups of bits, or `xl` for more."""
    slots: tuple[tuple[str, int], ...] = ()
    """Each digit with what its slot is worth, where the working is shown."""


@lru_cache(maxsize=4096)
def shown(text: str, encoding: str) -> Face:
    return Face(text, encoding, _size(text))


def _size(text: str) -> str:
    if (groups := len(text.split())) > 1:
        return "l" if groups == 2 else "xl"
    return "s" if len(text) <= 3 or text == SPACE else "m"


def with_slots(text: str, encoding: str, other_side: str) -> Face:
    """Writes 8 4 2 1 over the bits, or whatever the method for this conversion calls for."""
    face, numeral, other = shown(text, encoding), ENCODINGS[encoding], ENCODINGS.get(other_side)
    digits = text.replace(" ", "")
    if not isinstance(numeral, Numeral) or numeral is DECIMAL or other in (None, BINARY):
        return face
    if not 1 < len(digits) <= (8 if numeral.base == 2 else 4):
        return face
    # Between binary and hex or octal, each group of bits is read on its own.
    is_grouped = numeral is BINARY and len(digits) > 4
    group = {HEX.name: 4, OCTAL.name: 3}.get(other_side, 8) if is_grouped else 8
    worths = (numeral.base ** (place % group) for place in reversed(range(len(digits))))
    return replace(face, slots=tuple(zip(digits, worths, strict=True)))
