"""Reads moves, and lines a page's moves up against a match's log."""

import re
from collections.abc import Sequence

from msgspec import Struct

from content.phrases import Value, phrase

MAX_MOVE_LENGTH = 400
PAUSE, RESUME = "pause", "resume"

_MOVE = re.compile(r"(?P<verb>[a-z-]+)(?::(?P<argument>[^@]+))?(?:@(?P<stamp>-?[0-9]+))?")


class IllegalMove(Exception):
    """The rules refuse a move, for the reason that `code` names.

    The player sees the sentence that `Game.sentences` has for the code, filled in with `values`.
    If it has none, they see the code itself, so a small game may simply give a sentence.
    """

    def __init__(self, code: str = "unknown-move", **values: Value) -> None:
        super().__init__(code)
        self.phrase = phrase(code, **values)


class StalePage(Exception):
    """The page has not seen the match as it stands."""


class Move(Struct, frozen=True):
    """Holds one move, which is written `verb` or `verb:argument`, with an optional `@stamp`."""

    verb: str
    argument: str = ""
    stamp: int | None = None
    """The match's active time in ms, as the page claims it."""
    age: int = 0
    """The ms since the match was dealt, by the server's clock."""

    def __post_init__(self) -> None:
        if len(self.argument) > MAX_MOVE_LENGTH or not self.argument.isprintable():
            raise IllegalMove("unreadable")

    @classmethod
    def parse(cls, text: str, age: int = 0) -> "Move":
        parts = _MOVE.fullmatch(text) if len(text) <= MAX_MOVE_LENGTH else None
        if not parts:
            raise IllegalMove("unknown-move")
        stamp = int(parts["stamp"]) if parts["stamp"] else None
        return cls(parts["verb"], parts["argument"] or "", stamp, age)

    @classmethod
    def from_log(cls, line: str, age: int) -> "Move":
        """Reads what `str` wrote of a move, whose argument may hold anything that was typed."""
        head, _, stamp = line.rpartition("@") if "@" in line else (line, "", "")
        verb, _, argument = head.partition(":")
        return cls(verb, argument, int(stamp) if stamp else None, age)

    def __str__(self) -> str:
        text = f"{self.verb}:{self.argument}" if self.argument else self.verb
        if self.stamp is not None:
            return f"{text}@{self.stamp}"
        return f"{text}@" if "@" in text else text  # the last @ always starts the stamp


def unplayed(moves: Sequence[Move], log: Sequence[str], seq: int) -> list[Move]:
    """Returns the moves still to apply, from a page that had seen the first `seq` entries of `log`.

    Those that the log already holds are a retry, and are skipped. A page sends `pause` as it is
    hidden or left, so the next page may have missed that; playing on from there resumes.
    """
    if not 0 <= seq <= len(log):
        raise StalePage
    rest = list(moves)
    missed_a_pause = False
    for entry in log[seq:]:
        if not rest:
            break
        verb = entry.partition("@")[0]
        if entry == str(rest[0]):
            del rest[0]
            missed_a_pause = False
        elif verb in (PAUSE, RESUME):
            missed_a_pause = verb == PAUSE
        else:
            raise StalePage
    if missed_a_pause and rest[0].verb not in (PAUSE, RESUME):
        rest.insert(0, Move(RESUME, age=rest[0].age))
    return rest
