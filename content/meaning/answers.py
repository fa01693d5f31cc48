"""Reads what a player typed, and gives the face that it stands for.

A right answer, however it was spelt, comes back as the question writes it. Text that cannot be
judged raises Unreadable, which costs the player nothing.
"""

import re

from content.meaning import amounts, spelling, written_answers
from content.meaning.encodings import (
    ASCII,
    DECIMAL,
    Numeral,
    Unreadable,
    encoding_named,
)
from content.meaning.feedback import Feedback
from content.meaning.question import NUMBER, RUNS, TEXT, TOPIC, Question
from content.meaning.spelling import squeezed

LONGEST = 120

_BASE_MARKS = {
    "binary": r"^%|(?:b|₂|\(2\))$",
    "hex": r"(?:h|₁₆|\(16\))$",
    "octal": r"(?:₈|\(8\))$",
    "decimal": r"^\+|(?:₁₀|\(10\)|\.)$",
}
_EQUALS = re.compile(r"^=\s*(?=[-−+.£$€]?\d)")


def read(question: Question, typed: str) -> str:
    if not typed.strip():
        raise Unreadable(Feedback("nothing-typed"))
    if len(typed) > 2 * LONGEST:
        raise Unreadable(Feedback("too-long", most=LONGEST))
    readers = {TEXT: written_answers.read, NUMBER: _number, RUNS: _runs}
    typed = typed.strip()
    if not (question.is_exact or any("=" in face for face in (question.answer, *question.also))):
        typed = _EQUALS.sub("", typed)
    face = readers.get(question.answer_as, _encoded)(question, typed)
    if question.kind == TOPIC and face not in _known_faces(question):
        _check_shape(question, face)
    return face


def _known_faces(question: Question) -> tuple[str, ...]:
    return question.answer, *(slip.face for slip in (*question.wrong, *question.slips))


def _check_shape(question: Question, face: str) -> None:
    """A topic's answers have a known shape, so text of another is no attempt at one."""
    if question.answer_as == RUNS and not re.search(r"\d", face):
        raise Unreadable(Feedback("not-runs"))
    if question.answer_as == TEXT and question.answer in ("Yes", "No"):
        raise Unreadable(Feedback("yes-or-no"))
    if question.answer_as == TEXT and question.answer.isalpha() and not squeezed(face).isalpha():
        raise Unreadable(Feedback("only-letters"))


def is_amount(question: Question) -> bool:
    """Its answer is so many of some unit, and can be typed on a pad that has no minus sign."""
    if question.answer_as != TEXT:
        return question.answer_as == NUMBER and bool(question.unit)
    amount = written_answers.amount_of(question.answer)
    if not amount or question.is_exact or spelling.is_output(question):
        return False
    return amount.value >= 0 and amounts.is_measure(amount.unit)


def _encoded(question: Question, typed: str) -> str:
    encoding, text = encoding_named(question.answer_as, question.bits), squeezed(typed)
    if encoding == ASCII and re.fullmatch(r"""(['"]).?\1""", text):
        text = text[1:-1] or "space"
    elif isinstance(encoding, Numeral):
        text = re.sub(_BASE_MARKS.get(encoding.name, ""), "", text.lstrip("="), flags=re.IGNORECASE)
        text = text if encoding == DECIMAL else re.sub(r"(?<=\w)[-,.](?=\w{3})", "", text)
    try:
        value = encoding.read(text)
    except Unreadable:
        advice = re.sub(r",? such as [^.]*(?<!space)(?=\.$)", "", encoding.advice)
        raise Unreadable(Feedback("not-in-encoding", label=encoding.label, advice=advice)) from None
    known = _known_faces(question)
    return next((face for face in known if encoding.read(face) == value), encoding.write(value))


def _number(question: Question, typed: str) -> str:
    amount = amounts.read(squeezed(typed))
    if not amount:
        raise Unreadable(Feedback("not-a-number"))
    written_answers.check_unit(amount.unit, question.unit, question.prompt)
    return amounts.write(amount.value, question.unit)


def _runs(question: Question, typed: str) -> str:
    text = re.sub(r"[-,;:()×*]", "", squeezed(typed)).upper()
    # A letter before its count is a mistake that has a name, so it is read.
    runs = re.findall(r"[A-Z]\d*" if text[:1].isalpha() else r"\d*[A-Z]", text)
    if not runs or "".join(runs) != text:
        raise Unreadable(Feedback("not-runs"))
    return " ".join(runs)
