"""A prompt, and an answer to be typed."""

from content.meaning import working
from content.meaning.kinds.base import Kind
from content.meaning.question import TYPED, Question


class Typed(Kind):
    name = TYPED
    has_cards = False

    def hints(self, question: Question) -> working.Hints:
        return working.hints_for_typing(question.answer)
