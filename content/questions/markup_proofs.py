"""Checks the maths of a question whose formatting is on."""

from collections.abc import Callable

from content.phrases import Phrase, phrase
from content.questions import formulas, markup
from content.questions.drafts import HINTS, RIGHT, WHY, WRONG, Draft
from content.questions.question import TEXT

_LONGEST_CHECKED = 1000
"""Longer text is refused for its length."""


def errors(draft: Draft, attempt: Callable[[str], object] = formulas.read) -> dict[str, Phrase]:
    """Finds, by field, the first formula on which `attempt` fails, or markup in a typed answer."""
    if not draft.formatted:
        return {}
    found = {}
    for name, text in draft.filled(("prompt", *RIGHT, *WRONG, *WHY, *HINTS, "reveal")).items():
        is_value = name in (*RIGHT, *WRONG) and not draft.is_choice
        if len(text) > _LONGEST_CHECKED:
            continue
        if not is_value and (error := _first_error(text, attempt)):
            found[name] = error
        elif is_value and draft.answer_as == TEXT and markup.has_markup(text):
            found[name] = phrase("proofs/markup-in-typed")
    return found


def _first_error(text: str, attempt: Callable[[str], object]) -> Phrase | None:
    for piece in markup.pieces(text):
        if piece.kind == markup.WORDS and "\\(" in piece.body:
            return phrase("proofs/maths-unclosed", maths=piece.body[piece.body.index("\\(") :][:40])
        if piece.kind == markup.MATHS:
            try:
                attempt(piece.body)
            except formulas.Undrawable as refusal:
                return refusal.message
    return None
