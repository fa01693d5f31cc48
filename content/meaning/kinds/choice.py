"""A prompt, and the cards that its editor wrote."""

from content.meaning.kinds.base import Kind
from content.meaning.question import CHOICE


class Choice(Kind):
    name = CHOICE
    can_be_typed = False  # "Which of these…?" makes no sense without them
