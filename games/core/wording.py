"""English for the codes that every game shares, and the means to word a game's own."""

from collections.abc import Mapping, Sequence

from games.core.moves import IllegalMove

REFUSALS = {
    "unknown-move": "That is not a move in this game.",
    "unreadable": "That is too long, or holds characters that cannot be shown.",
    "incomplete-form": "The form came without its move, or without its count of moves.",
    "long-request": "One request holds {most} moves at most.",
    "long-match": "A game holds {most:,} moves. Start a new one.",
    "over": "This game is over.",
    "past-the-end": "A move came after the one that would end the game.",
}
STALE_PAGE = "This game moved on in another tab. Here it is as it stands."


def refusal(error: IllegalMove, own: Mapping[str, str]) -> str:
    """A code that neither the game nor this module has words for is shown as it is."""
    sentence = own.get(error.code) or REFUSALS.get(error.code)
    return sentence.format_map(error.values) if sentence else error.code


def plural(count: int, one: str, many: str) -> str:
    return one if count == 1 else many


def listed(items: Sequence[object]) -> str:
    """Such as "A, B and C"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last
