"""A value as the table shows it and as the table says it."""

import re
import unicodedata

from msgspec import Struct
from msgspec.structs import replace

from content.meaning.encodings import BINARY, DECIMAL, ENCODINGS, HEX, OCTAL, SPACE, Numeral
from games.last_bit_standing.rules.setup import Question

# Brackets would reach the voice provider as speech tags.
_BRACKETS = re.compile(r"[][<>]")
_PLAIN_NAMES = {"/": "slash", "\\": "backslash", "@": "at sign", "_": "underscore", "-": "hyphen"}


class Face(Struct, frozen=True):
    text: str
    encoding: str
    label: str
    spoken: str
    size: str
    """How much room the text needs: `s`, `m`, `l` for two groups of bits, or `xl` for more."""
    slots: tuple[tuple[str, str], ...] = ()
    """Each digit with what its slot is worth, where the working is shown."""


def shown(text: str, encoding: str) -> Face:
    return Face(text, encoding, ENCODINGS[encoding].label, spoken(text, encoding), _size(text))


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
    worths = (str(numeral.base ** (place % group)) for place in reversed(range(len(digits))))
    return replace(face, slots=tuple(zip(digits, worths, strict=True)))


def spoken(text: str, encoding: str) -> str:
    """Codes go digit by digit, so that binary 1000 is never "one thousand"."""
    if encoding in ("decimal", "letter"):
        return text
    if encoding != "ascii":
        return ", ".join(" ".join(group) for group in text.split())
    if len(text) > 1 or text.isdigit():
        return text
    if text.isalpha():
        return f"{'capital' if text.isupper() else 'small'} {text.upper()}"
    return _name(text)


def _name(character: str) -> str:
    return _PLAIN_NAMES.get(character) or unicodedata.name(character).lower()


def read_out(question: Question) -> str:
    prompt = question.prompt
    if question.given:
        given = shown(question.given, question.given_as)
        if len(given.text) > 1:
            alone = rf"(?<!\w)(?:0[box])?{re.escape(given.text)}(?!\w)"
            prompt = re.sub(alone, given.spoken, prompt)
        prompt += f" {given.label}: {given.spoken}."
    return _BRACKETS.sub(lambda bracket: f" {_name(bracket[0])} ", prompt)
