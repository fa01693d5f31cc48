"""Matches what a player typed against the answers that a teacher wrote."""

import re
from fractions import Fraction

from content.meaning import amounts, spelling
from content.meaning.encodings import Unreadable
from content.meaning.feedback import Feedback
from content.meaning.question import Question
from content.meaning.spelling import squeezed

_PREFIX = re.compile(r"^(?:0b(?=[01]+$)|(?:0x|#|&)(?=[0-9a-f]+$))", re.IGNORECASE)
_BITS_OR_BYTES = re.compile(r"(?<![a-z])(?:[kmgtp]i?b(?:ps)?|(?<=\d )b)(?![a-z])", re.IGNORECASE)
_NAMES_A_WIDTH = re.compile(
    r"\b(?:\d+|four|eight|sixteen)[- ](?:binary |hex )?(?:bit|digit)|\b(?:byte|nibble)\b",
    re.IGNORECASE,
)


def read(question: Question, typed: str) -> str:
    """The face that it matches, or else the text itself."""
    rights = (question.answer, *question.also)
    is_same = _is_exactly if question.is_exact else _is_alike
    for face in (*rights, *(slip.face for slip in (*question.wrong, *question.slips))):
        if is_same(question, face, typed):
            return face
    if question.is_exact:
        if any(_is_exactly(question, face, spelling.unquoted(typed)) for face in rights):
            raise Unreadable(Feedback("no-quotes"))
        return typed
    return _by_value(question, rights, typed)


def amount_of(face: str) -> amounts.Amount | None:
    """What a teacher's answer is worth, if it is one number."""
    if spelling.is_code(face) or spelling.is_list(face):
        return None
    return amounts.read(_bare(face))


def check_unit(typed: str, unit: str, prompt: str) -> None:
    """If the answer has no unit of its own, any that the prompt names will do."""
    if not _takes_unit(typed, unit, prompt):
        raise Unreadable(Feedback("other-unit" if unit else "no-unit", unit=unit, typed=typed))


def _takes_unit(typed: str, unit: str, prompt: str) -> bool:
    allowed = [unit] if unit else re.findall(r"[^\W\d]+|[%°£$€]", prompt)
    return not typed or any(amounts.is_same_unit(typed, each) for each in allowed)


def _bare(text: str) -> str:
    """Without spaces, a base's prefix or a sentence's full stop."""
    return re.sub(r"(?<=\w\w)\.$", "", _PREFIX.sub("", squeezed(text)))


def _is_exactly(question: Question, face: str, typed: str) -> bool:
    """The box has one line, so a space or a comma stands for a line break."""
    lines = (line.split() for line in spelling.plain(face).splitlines() if line.strip())
    pattern = r"(?: ?[,;] ?| )".join(re.escape(" ".join(words)) for words in lines)
    return bool(re.fullmatch(pattern, " ".join(spelling.plain(typed).split())))


def _is_alike(question: Question, face: str, typed: str) -> bool:
    fold = str if spelling.case_matters(question) else str.casefold
    # In a line that a program prints, a comma is part of the answer.
    keeps_commas = "," in face and "\n" not in face and spelling.is_output(question)
    if spelling.is_list(face) and not keeps_commas:
        is_alike = spelling.values(fold(face)) == spelling.values(fold(typed))
        return is_alike and not _mixes_bits_and_bytes(face, typed)
    one, other = (fold(spelling.as_on_a_keyboard(_bare(text))) for text in (face, typed))
    return one == other and not _mixes_bits_and_bytes(face, typed)


def _mixes_bits_and_bytes(face: str, typed: str) -> bool:
    """The two are alike but for case and separators."""
    letters = re.sub("[^A-Za-z]", "", spelling.plain(typed))
    for unit in _BITS_OR_BYTES.finditer(face):
        start = len(re.findall("[A-Za-z]", face[: unit.start()]))
        if not amounts.is_same_unit(letters[start : start + len(unit[0])], unit[0]):
            return True
    return False


def _by_value(question: Question, rights: tuple[str, ...], typed: str) -> str:
    numbers = {face: number for face in rights if (number := amount_of(face))}
    amount = amounts.read(_bare(typed))
    if not amount:
        if len(numbers) == len(rights):
            raise Unreadable(Feedback("not-a-number"))
        return typed
    if spelling.is_output(question):
        return typed
    equal = [face for face, number in numbers.items() if number.value == amount.value]
    fitting = [
        face for face in numbers if _takes_unit(amount.unit, numbers[face].unit, question.prompt)
    ]
    for face in sorted(equal, key=lambda face: face not in fitting):
        check_unit(amount.unit, numbers[face].unit, question.prompt)
        if not re.fullmatch(r"0\d+", digits := _bare(face)):
            return face
        if not _NAMES_A_WIDTH.search(question.prompt):
            raise Unreadable(Feedback("all-digits", count=len(digits)))
    if not fitting and amounts.is_measure(amount.unit):
        for number in numbers.values():
            if amounts.is_measure(number.unit):
                check_unit(amount.unit, number.unit, question.prompt)
    if not amount.unit and Fraction(amount.value) in map(_fraction, rights):
        raise Unreadable(Feedback("as-a-fraction"))
    return typed


def _fraction(face: str) -> Fraction | None:
    text = spelling.as_on_a_keyboard(squeezed(face))
    return Fraction(text) if re.fullmatch(r"-?\d+/[1-9]\d*", text, re.ASCII) else None
