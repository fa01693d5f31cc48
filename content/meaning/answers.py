"""Reads what a player typed, and gives the face that it stands for.

A right answer, however it was spelt, comes back as the question writes it. Text that cannot be
judged raises Unreadable, which costs the player nothing.
"""

import re
import unicodedata

from content.meaning import amounts
from content.meaning.encodings import (
    ASCII,
    DECIMAL,
    STRAIGHTENED,
    Numeral,
    Unreadable,
    encoding_named,
)
from content.meaning.feedback import Feedback
from content.meaning.question import NUMBER, RUNS, TEXT, Question

LONGEST = 120

_BASE_MARKS = {
    "binary": r"^%|(?:b|₂|\(2\))$",
    "hex": r"(?:h|₁₆|\(16\))$",
    "octal": r"(?:₈|\(8\))$",
    "decimal": r"^\+|(?:₁₀|\(10\)|\.)$",
}
_PREFIX = re.compile(r"^(?:0b(?=[01]+$)|(?:0x|#|&)(?=[0-9a-f]+$))", re.IGNORECASE)
_ABOUT_CODES = re.compile(r"\b(?:ascii|unicode|character)\b", re.IGNORECASE)
_ABOUT_CASE = re.compile(
    r"\b(?:upper|lower).?case|\bcapital letter|\bcapitals\b|\bcase.sensitive"
    r"|\b(?:upper|lower|title|capitalize|swapcase)\(|\.(?:upper|lower)\b",
    re.IGNORECASE,
)


def read(question: Question, typed: str) -> str:
    if not typed.strip():
        raise Unreadable(Feedback("nothing-typed"))
    if len(typed) > 2 * LONGEST:
        raise Unreadable(Feedback("too-long", most=LONGEST))
    reader = {TEXT: _text, NUMBER: _number, RUNS: _runs}.get(question.answer_as, _encoded)
    return reader(question, typed.strip())


def squeezed(text: str) -> str:
    """Without spaces, curly quotes or full-width letters. Powers stay raised: 2³ is not 23."""
    plain = (
        each if unicodedata.category(each) == "No" else unicodedata.normalize("NFKC", each)
        for each in unicodedata.normalize("NFC", text)
    )
    return "".join("".join(plain).translate(STRAIGHTENED).split())


def case_matters(question: Question) -> bool:
    """It does for one character from a code table, and where the prompt is about capitals."""
    if len(question.answer.strip("'\"")) == 1 and _ABOUT_CODES.search(question.prompt):
        return True
    return bool(_ABOUT_CASE.search(question.prompt)) and not _ABOUT_CASE.search(question.answer)


def _encoded(question: Question, typed: str) -> str:
    encoding, text = encoding_named(question.answer_as, question.bits), squeezed(typed)
    if encoding == ASCII and re.fullmatch(r"""(['"]).?\1""", text):
        text = text[1:-1] or "space"
    elif isinstance(encoding, Numeral):
        text = re.sub(_BASE_MARKS.get(encoding.name, ""), "", text, flags=re.IGNORECASE)
        text = text if encoding == DECIMAL else re.sub(r"(?<=\w)[-,.](?=\w{3})", "", text)
    try:
        value = encoding.read(text)
    except Unreadable:
        advice = re.sub(r",? such as [^.]*(?<!space)(?=\.$)", "", encoding.advice)
        raise Unreadable(Feedback("not-in-encoding", label=encoding.label, advice=advice)) from None
    known = (question.answer, *(slip.face for slip in (*question.wrong, *question.slips)))
    return next((face for face in known if encoding.read(face) == value), encoding.write(value))


def _number(question: Question, typed: str) -> str:
    amount = amounts.read(squeezed(typed))
    if not amount:
        raise Unreadable(Feedback("not-a-number"))
    _check_unit(amount.unit, question.unit, question.prompt)
    return amounts.write(amount.value, question.unit)


def _check_unit(typed: str, unit: str, prompt: str) -> None:
    """If the answer has no unit of its own, any that the prompt names will do."""
    allowed = [unit] if unit else re.findall(r"[^\W\d]+|[%°£$€]", prompt)
    if typed and amounts.unit_name(typed) not in map(amounts.unit_name, allowed):
        raise Unreadable(Feedback("other-unit" if unit else "no-unit", unit=unit, typed=typed))


def _runs(question: Question, typed: str) -> str:
    text = re.sub(r"[-,;:()×*]", "", squeezed(typed)).upper()
    # A letter before its count is a mistake that has a name, so it is read.
    runs = re.findall(r"[A-Z]\d*" if text[:1].isalpha() else r"\d*[A-Z]", text)
    if not runs or "".join(runs) != text:
        raise Unreadable(Feedback("not-runs"))
    return " ".join(runs)


def _text(question: Question, typed: str) -> str:
    minds_case = case_matters(question)

    def key(text: str) -> str:
        text = _PREFIX.sub("", squeezed(text))
        text = re.sub(r"(?<=\w\w)\.$", "", text)  # a sentence's full stop
        return text if minds_case else text.casefold()

    rights = (question.answer, *question.also)
    for face in (*rights, *(slip.face for slip in (*question.wrong, *question.slips))):
        if key(face) == key(typed):
            return face
    numbers = {face: amounts.read(key(face)) for face in rights if not _is_code(face)}
    amount = amounts.read(_PREFIX.sub("", squeezed(typed)))
    for face, number in numbers.items():
        if number and amount and number.value == amount.value:
            unit = amounts.read(_PREFIX.sub("", squeezed(face))) or number
            _check_unit(amount.unit, unit.unit, question.prompt)
            return face
    if not amount and len(numbers) == len(rights) and all(numbers.values()):
        raise Unreadable(Feedback("not-a-number"))
    return typed


def _is_code(face: str) -> bool:
    """Hex 2B is not two bytes, and 1,2 is a list."""
    return bool(re.fullmatch(r"(?:0x|#|&)?\d+[A-Fa-f]+|\d+,\s*\d{1,2}", face))
