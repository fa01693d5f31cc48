"""Validates a question. The edit form, the import and the starter packs all use these rules.

`prove` finds the errors that stop a question being saved, and `doubts` finds warnings. The "given"
is the value that a player must convert, and a "trap" is a wrong answer that the editor wrote.
"""

import re
from typing import NamedTuple

from content.meaning import spoilers
from content.meaning.encodings import ENCODINGS, Encoding, Unreadable
from content.meaning.wording import Message

MOST_TRAPS = 4
HINTS = ("hint_1", "hint_2")
PROSE = ("prompt", *HINTS, "reveal")
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
DAMAGED = Message("unprintable")


class Draft(NamedTuple):
    """A question as it was typed."""

    code: str = ""
    prompt: str = ""
    given: str = ""
    given_as: str = ""
    answer: str = ""
    answer_as: str = ""
    hint_1: str = ""
    hint_2: str = ""
    reveal: str = ""
    traps: str = ""


class Proof(NamedTuple):
    """The result of validating a question."""

    tidied: Draft
    """The question, with each readable value rewritten in its standard form."""
    errors: dict[str, Message]
    """By field name. Empty if the question is valid."""


def prove(draft: Draft) -> Proof:
    """Validates and tidies a question.

    It does not report a missing answer or an unknown encoding, since the model's fields do.
    """
    tidy = {name: _tidy(text) for name, text in draft._asdict().items()}
    errors = {name: DAMAGED for name in ("code", *PROSE) if UNPRINTABLE.search(tidy[name])}
    values = {}
    for name in ("given", "answer"):
        if tidy[name] and (encoding := ENCODINGS.get(tidy[f"{name}_as"])):
            try:
                values[name] = encoding.read(tidy[name])
                tidy[name] = encoding.write(values[name])
            except Unreadable:
                errors[name] = Message("unreadable-value", encoding=encoding)
    draft = Draft(**tidy)
    errors |= _conversion_errors(draft, values.get("given"), values.get("answer"))
    if answer_as := ENCODINGS.get(draft.answer_as):
        # If the answer is wrong, report only that. Traps are checked against the given's value, and
        # hints not at all.
        value = values.get("given", values.get("answer"))
        try:
            draft = draft._replace(traps=_tidy_traps(draft.traps, value, answer_as))
        except Unreadable as error:
            errors["traps"] = error.message
        if "answer" in values and not errors.keys() & {"given", "answer"}:
            errors = _hint_errors(draft, values["answer"], answer_as) | errors
    return Proof(draft, errors)


def doubts(draft: Draft) -> dict[str, Message]:
    """Warnings about a valid question, by field name."""
    encoding = ENCODINGS[draft.answer_as]
    value = encoding.read(draft.answer)
    found = {
        name: Message("hint-mentions-answer", answer=draft.answer)
        for name in HINTS
        if spoilers.mentions(getattr(draft, name), value, encoding)
    }
    if not draft.given:
        found["answer"] = Message("unchecked")
    odd = [trap for trap in draft.traps.split() if encoding.read(trap) not in encoding.alike(value)]
    if odd:
        found["traps"] = Message("traps-unlike-answer", traps=" ".join(odd))
    return found


def _tidy(text: str) -> str:
    """Also replaces non-breaking spaces, which stop text pasted from a web page from wrapping."""
    return re.sub(r"\r\n?|\v", "\n", text).replace("\u00a0", " ").strip()


def _conversion_errors(draft: Draft, given: int | None, answer: int | None) -> dict[str, Message]:
    if draft.given and not draft.given_as:
        return {"given_as": Message("missing-given-as")}
    if draft.given_as and not draft.given:
        return {"given": Message("missing-given")}
    if not draft.given and not draft.prompt:
        return {"prompt": Message("missing-prompt")}
    if given is None or draft.answer_as not in ENCODINGS:
        return {}
    given_as, answer_as = ENCODINGS[draft.given_as], ENCODINGS[draft.answer_as]
    if given_as is answer_as:
        return {"answer_as": Message("same-encodings")}
    params = {"given": draft.given, "given_as": given_as, "answer_as": answer_as}
    if given not in answer_as.values:
        limits = {"least": answer_as.values[0], "most": answer_as.values[-1]}
        return {"answer": Message("given-out-of-range", value=given, **limits, **params)}
    if draft.answer and given != answer:
        expected = answer_as.write(given)
        return {"answer": Message("wrong-answer", answer=draft.answer, expected=expected, **params)}
    return {}


def _tidy_traps(text: str, answer: int | None, encoding: Encoding) -> str:
    if len(text.split()) > MOST_TRAPS:
        raise Unreadable(Message("too-many-traps"))
    values: list[int] = []
    for trap in text.split():
        try:
            # People put commas in lists, though a comma on its own is an ASCII card.
            value = encoding.read(trap[0] + trap[1:].removesuffix(","))
        except Unreadable:
            raise Unreadable(Message("unreadable-trap", trap=trap, encoding=encoding)) from None
        if value == answer:
            raise Unreadable(Message("trap-is-answer", trap=trap))
        if value in values:
            raise Unreadable(Message("repeated-trap", trap=trap))
        values.append(value)
    return " ".join(encoding.write(value).replace(" ", "") for value in values)


def _hint_errors(draft: Draft, value: int, encoding: Encoding) -> dict[str, Message]:
    errors = {
        name: Message("hint-announces-answer", answer=draft.answer)
        for name in HINTS
        if spoilers.announces(getattr(draft, name), value, encoding, draft.given)
    }
    if draft.reveal and not spoilers.states(draft.reveal, value, encoding):
        errors["reveal"] = Message("reveal-omits-answer", answer=draft.answer)
    return errors
