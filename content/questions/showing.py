"""Puts a stored question into the reader's language, just before it is shown."""

from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict

from content.phrases import Phrase, Text
from content.questions import topics as topics  # which registers their books
from content.questions.markup import Formatted, has_markup
from content.questions.question import CHOICE, CONVERSION, Question
from content.wording import say

Part = TypeVar("Part")


def worded(part: Part) -> Part:
    """Returns a question, or a part of one, with plain text for its phrases. Never judge by it."""
    return cast(Part, _worded(part))


def text(question: Question, stored: Text | None) -> str:
    """Words a hint or a reason. It is `Formatted` if it has maths or code to be drawn."""
    words = say(stored)
    if not question.is_formatted or (question.kind == CONVERSION and isinstance(stored, Phrase)):
        return words
    return Formatted(words) if has_markup(words) else words


def prompt(question: Question) -> str:
    """Words the prompt. With formatting on, its lines are prose unless they are between fences."""
    words = text(question, question.prompt)
    return Formatted(words) if question.is_formatted and "\n" in words else words


def answer(question: Question, face: str) -> str:
    """Shows an answer. Only a choice's cards are formatted, and so never what a pupil typed."""
    return text(question, face) if question.kind == CHOICE else face


def working(question: Question) -> str:
    """Words the last hint of a stored question, without its closing "The answer is …"."""
    reveal = question.hints[-1]
    if isinstance(reveal, str):  # as releases up to 1.1.0 stored it
        return text(question, reveal.removesuffix(f"The answer is {question.answer}.").strip())
    return text(question, cast(Phrase | None, dict(reveal.values).get("working")))


def _worded(part: Any) -> Any:
    if isinstance(part, Phrase):
        return say(part)
    if isinstance(part, Struct):
        return type(part)(**{name: _worded(it) for name, it in asdict(part).items()})
    return tuple(map(_worded, part)) if isinstance(part, tuple) else part
