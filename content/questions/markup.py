"""Finds the maths and the code in an author's text. Nothing else in it has any meaning."""

import re
from typing import NamedTuple

WORDS, MATHS, CODE, PROGRAM = "words", "maths", "code", "program"

# No field is as long as 600 characters. The bound keeps a huge cell from taking minutes.
_MARKED = re.compile(
    r"(?P<fence>``` ?[\w+#.-]{0,30} {0,30})\n(?P<program>(?s:.{1,600}?))\n```"
    r"|(?<!`)(?P<ticks>`{1,3})(?!`)(?P<code>.{1,600}?)(?<!`)(?P=ticks)(?!`)"
    r"|\\\((?P<maths>(?s:.{0,600}?))\\\)"
)
_UNSEEN = re.compile(r"(?<=\\[a-zA-Z])[a-zA-Z]+|[\\{}^_ ]")


class Formatted(str):
    """Marks text whose maths and code are to be drawn. Any other is shown as it was written."""


class Piece(NamedTuple):
    kind: str
    body: str
    opening: str = ""
    """The backticks before code, with the name of any language."""


def pieces(text: str) -> list[Piece]:
    """Parts text into words, maths, code within a line, and programs between fences."""
    found, end = [], 0
    for mark in _MARKED.finditer(text):
        kind = next(it for it in (PROGRAM, CODE, MATHS) if mark[it] is not None)
        found.append(Piece(WORDS, text[end : mark.start()]))
        found.append(Piece(kind, mark[kind], mark["fence"] or mark["ticks"] or ""))
        end = mark.end()
    found.append(Piece(WORDS, text[end:]))
    return [it for it in found if it.body or it.kind != WORDS]


def has_markup(text: str) -> bool:
    return bool(_MARKED.search(text))


def width(text: str) -> int:
    """Estimates how many characters wide some text is, once it is shown."""
    if not isinstance(text, Formatted):
        return len(text)
    return sum(
        len(_UNSEEN.sub("", it.body) if it.kind == MATHS else it.body) for it in pieces(text)
    )
