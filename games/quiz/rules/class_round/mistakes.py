"""Sorts a class's answers to one question, and finds its commonest mistake."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from content.questions.mistake_names import first_of
from content.questions.question import Card, Question
from games.core.shown import Shown
from games.quiz.rules.rounds import Round

MOST_WRONG_SHOWN = 5
_NUMERAL = re.compile(r"[-−\d ./:,%]{1,20}")


class Commonest(Shown, frozen=True):
    code: str
    """Blank if it has no name. Then it is one card."""
    cards: tuple[int, ...]
    """Those that it led to, the most played first."""
    count: int


def commonest(dealt: Round, counts: Sequence[int]) -> Commonest | None:
    """Finds the mistake that most made, over all its cards. One with a name wins a tie."""
    groups: defaultdict[str | int, list[int]] = defaultdict(list)
    for place in sorted(range(len(counts)), key=lambda place: -counts[place]):
        if counts[place] and not dealt.is_right(place):
            groups[first_of(dealt.hand[place].mistake) or place].append(place)
    found = (
        Commonest(
            key if isinstance(key, str) else "", tuple(cards), sum(counts[it] for it in cards)
        )
        for key, cards in groups.items()
    )
    return max(found, key=lambda each: (each.count, bool(each.code)), default=None)


def worth_showing(question: Question, typed: Sequence[Card]) -> dict[Card, int]:
    """Counts the right answers and the commonest wrong ones, for the projector.

    A pupil can type anything, so a wrong answer is shown only if it was foreseen, or is a number
    that several gave.
    """
    wrong = Counter(card for card in typed if not question.is_right(card.face))
    shown = [
        (card, count)
        for card, count in wrong.most_common()
        if card.mistake or question.slip(card.face) or (count > 1 and _NUMERAL.fullmatch(card.face))
    ]
    return {Card(question.answer): len(typed) - wrong.total(), **dict(shown[:MOST_WRONG_SHOWN])}
