"""The checks on a question: the same for the form, the import and the starter bank."""

import re
from typing import NamedTuple

from content.meaning import spoilers
from content.meaning.encodings import ENCODINGS, Encoding, Unreadable

MOST_TRAPS = 4
HINTS = ("hint_1", "hint_2")
PROSE = ("prompt", *HINTS, "reveal")
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
DAMAGED = "This holds a damaged or unprintable character. Type it again."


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
    tidied: Draft
    """With each value that could be read written as its face."""
    errors: dict[str, str]
    """By field."""


def prove(draft: Draft) -> Proof:
    """Leaves a missing answer, and an encoding that does not exist, for the caller to refuse."""
    tidy = {name: _tidy(text) for name, text in draft._asdict().items()}
    errors = {name: DAMAGED for name in ("code", *PROSE) if UNPRINTABLE.search(tidy[name])}
    values = {}
    for name in ("given", "answer"):
        if tidy[name] and (encoding := ENCODINGS.get(tidy[f"{name}_as"])):
            try:
                values[name] = encoding.read(tidy[name])
                tidy[name] = encoding.write(values[name])
            except Unreadable as advice:
                errors[name] = f"That cannot be read as {encoding.label}. {advice}"
    draft = Draft(**tidy)
    errors |= _conversion_errors(draft, values.get("given"), values.get("answer"))
    if answer_as := ENCODINGS.get(draft.answer_as):
        # Hints and traps were written for the right answer, so a wrong one is no fault of theirs.
        value = values.get("given", values.get("answer"))
        try:
            draft = draft._replace(traps=_tidy_traps(draft.traps, value, answer_as))
        except Unreadable as fault:
            errors["traps"] = str(fault)
        if "answer" in values and not errors.keys() & {"given", "answer"}:
            errors = _hint_errors(draft, values["answer"], answer_as) | errors
    return Proof(draft, errors)


def doubts(draft: Draft) -> dict[str, str]:
    """By field, what deserves a second look in a question that has passed."""
    encoding = ENCODINGS[draft.answer_as]
    value = encoding.read(draft.answer)
    found = {
        name: f"This mentions {draft.answer}, which is the answer. Is it giving too much away?"
        for name in HINTS
        if spoilers.mentions(getattr(draft, name), value, encoding)
    }
    if not draft.given:
        found["answer"] = "Unchecked: with no given value, nothing proves this answer."
    odd = [trap for trap in draft.traps.split() if encoding.read(trap) not in encoding.alike(value)]
    if odd:
        found["traps"] = (
            f"Unlike the answer in width or kind, and so easy to rule out: {' '.join(odd)}. "
            "A hand holds only cards of one width."
        )
    return found


def _tidy(text: str) -> str:
    """Text pasted from a web page may be all non-breaking spaces, and so would never wrap."""
    return re.sub(r"\r\n?|\v", "\n", text).replace("\u00a0", " ").strip()


def _conversion_errors(draft: Draft, given: int | None, answer: int | None) -> dict[str, str]:
    if draft.given and not draft.given_as:
        return {"given_as": "Say which encoding the given value is in."}
    if draft.given_as and not draft.given:
        return {"given": "Write the given value, or leave its encoding blank too."}
    if not draft.given and not draft.prompt:
        return {"prompt": "With no given value, the prompt must ask the question. Write one."}
    if given is None or draft.answer_as not in ENCODINGS:
        return {}
    given_as, answer_as = ENCODINGS[draft.given_as], ENCODINGS[draft.answer_as]
    if given_as is answer_as:
        return {"answer_as": "The two encodings are the same, so there is nothing to convert."}
    worth = f"{given_as.label} {draft.given}"
    if given not in answer_as.values:
        least, most = answer_as.values[0], answer_as.values[-1]
        return {
            "answer": f"The given and the answer differ: {worth} is worth {given}, and "
            f"{answer_as.label} covers only {least} to {most}. Change the given or an encoding."
        }
    if draft.answer and given != answer:
        return {
            "answer": f"The answer should be {answer_as.write(given)}. The given and the answer "
            f"differ: {worth} is not {answer_as.label} {draft.answer}."
        }
    return {}


def _tidy_traps(text: str, answer: int | None, encoding: Encoding) -> str:
    if len(text.split()) > MOST_TRAPS:
        raise Unreadable("Write at most four traps, with spaces between them and none inside.")
    values: list[int] = []
    for trap in text.split():
        try:
            # People put commas in lists, though a comma on its own is an ASCII card.
            value = encoding.read(trap[0] + trap[1:].removesuffix(","))
        except Unreadable as advice:
            raise Unreadable(f"{trap} cannot be read as {encoding.label}. {advice}") from None
        if value == answer:
            raise Unreadable(f"The trap {trap} is the right answer. Take it out.")
        if value in values:
            raise Unreadable(f"The trap {trap} is there twice. Take one out.")
        values.append(value)
    return " ".join(encoding.write(value).replace(" ", "") for value in values)


def _hint_errors(draft: Draft, value: int, encoding: Encoding) -> dict[str, str]:
    errors = {
        name: f"This announces the answer, {draft.answer}. Keep that for the reveal."
        for name in HINTS
        if spoilers.announces(getattr(draft, name), value, encoding, draft.given)
    }
    if draft.reveal and not spoilers.states(draft.reveal, value, encoding):
        errors["reveal"] = (
            f"The reveal must state the answer, {draft.answer}. Add it, or leave the reveal "
            "blank to have one worked out."
        )
    return errors
