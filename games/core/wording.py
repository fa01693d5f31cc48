"""Puts phrases into English, and holds the sentences that every game shares."""

from collections.abc import Mapping

from games.core.phrases import Phrase

Sentences = Mapping[str, str | tuple[str, str]]
"""By code: a format string, or one for a `count` of 1 and one for any other count."""

SENTENCES: Sentences = {
    "unknown-move": "That is not a move in this game.",
    "unreadable": "That is too long, or holds characters that cannot be shown.",
    "incomplete-form": "The form came without its move, or without its count of moves.",
    "long-request": "One request holds {most} moves at most.",
    "long-match": "A game holds {most:,} moves. Start a new one.",
    "over": "This game is over.",
    "past-the-end": "A move came after the one that would end the game.",
    "stale-page": "This game moved on in another tab. Here it is as it stands.",
}


def say(phrase: Phrase | None, sentences: Sentences) -> str:
    """A code that has no sentence is shown as it is, and no phrase is no words."""
    if not phrase:
        return ""
    sentence = sentences.get(phrase.code, SENTENCES.get(phrase.code))
    if sentence is None:
        return phrase.code
    values = {name: _worded(value, sentences) for name, value in phrase.values}
    if isinstance(sentence, tuple):
        sentence = sentence[0 if values["count"] == 1 else 1]
    return sentence.format_map(values)


def _worded(value: object, sentences: Sentences) -> object:
    """A value may be another phrase, or a tuple to be listed as "A, B and C"."""
    if isinstance(value, Phrase):
        return say(value, sentences)
    if isinstance(value, tuple):
        *others, last = map(str, value)
        return f"{', '.join(others)} and {last}" if others else last
    return value
