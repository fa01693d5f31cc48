"""The rules for choice and typed questions. They are few, as nothing can prove an answer."""

from content.meaning import card_order, spelling, spoilers
from content.meaning.drafts import ALSO, HINTS, WHY, WRONG, Draft, Proof
from content.meaning.wording import Message

_FOR_CONVERSIONS = ("given", "given_as", "bits", "traps")


def prove(draft: Draft) -> Proof:
    errors = {name: Message("only-for-conversions") for name in draft.filled(_FOR_CONVERSIONS)}
    if not draft.prompt:
        errors["prompt"] = Message("missing-question")
    rights = draft.filled(("answer", *ALSO)).values()
    for card, why in zip(WRONG, WHY, strict=True):
        face = getattr(draft, card)
        if face in rights:
            errors[card] = Message("wrong-card-is-right", card=face)
        elif not face and getattr(draft, why):
            errors[why] = Message("why-without-card")
    return Proof(draft, errors)


def doubts(draft: Draft) -> dict[str, Message]:
    wrong = draft.filled(WRONG)
    answer = draft.answer if wrong else spelling.unquoted(draft.answer)
    found = {
        name: Message("hint-mentions-answer", answer=answer)
        for name, hint in draft.filled(HINTS).items()
        # A hint that also names a wrong card, or repeats the prompt's word, gives nothing away.
        if spoilers.quotes(hint, answer)
        and not spoilers.quotes(draft.prompt, answer)
        and not any(spoilers.quotes(hint, face) for face in wrong.values())
    }
    seen = set()
    for name, face in wrong.items():
        if face in seen:
            found[name] = Message("repeated-card", card=face)
        seen.add(face)
    cards = draft.filled(("answer", *ALSO, *WRONG)) if wrong else {}
    by_place = card_order.naming_others(draft.prompt, list(cards.values()))
    for name, face in cards.items():
        if face in by_place:
            found[name] = Message("card-names-others", card=face)
    return found
