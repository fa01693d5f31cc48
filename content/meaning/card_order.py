"""The cards that a shuffle must not move."""

import re

from content.meaning.question import Question

_LAST = re.compile(
    r"(?:all|none|both|neither|any|either)(?: of)?(?: (?:the )?(?:above|these|those|them|others))?"
    r"(?: (?:answers|options|choices|are \w+|is \w+))?\W*",
    re.IGNORECASE,
)
_JOIN = r"(?:,? (?:and|or|nor|&) |, ?| ?& ?)"
_BY_PLACE = re.compile(
    rf"(?i:(?:both|either|neither|only|all of) )?"
    rf"(?:(?i:(?:options?|answers?|choices?) )[A-Fa-f1-6](?:{_JOIN}[A-Fa-f1-6])+"
    rf"|\(?[A-Fa-f]\)?(?:{_JOIN}\(?[A-Fa-f]\)?)+)"
    r"(?i: only| (?:are|is) (?:both )?(?:correct|right|true))?\.?"
)
_PAIRS = ({"true": 0, "false": 1}, {"yes": 0, "no": 1})


def naming_others(prompt: str, faces: list[str]) -> list[str]:
    """Those such as "Both A and B", unless the prompt has a B of its own, as a logic gate's may."""
    if re.search(r"\b[B-Fb-f]\b(?![#+])", prompt):
        return []
    found = [face for face in faces if _BY_PLACE.fullmatch(face)]
    return found if len(faces) - len(found) >= 2 else []


def in_order(question: Question, faces: list[str]) -> list[str]:
    """True comes before False, and "All of the above" after what is above."""
    for places in _PAIRS:
        if places.keys() <= {face.casefold() for face in faces}:
            faces = sorted(faces, key=lambda face: places.get(face.casefold(), len(places)))
    last = {*naming_others(question.prompt, faces), *filter(_LAST.fullmatch, faces)}
    return sorted(faces, key=lambda face: (face in last) * (1 + face.casefold().startswith("n")))
