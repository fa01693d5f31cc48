"""A value as the table shows it and as the table says it."""

import re
import unicodedata

from msgspec import Struct

from content.meaning.encodings import ENCODINGS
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
    """How much room the text needs: `s`, `m` or `l`."""


def shown(text: str, encoding: str) -> Face:
    size = "s" if len(text) <= 3 else "m" if len(text) <= 9 else "l"
    return Face(text, encoding, ENCODINGS[encoding].label, spoken(text, encoding), size)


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
