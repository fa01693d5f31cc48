"""A question as it is dealt, and a try at it."""

from random import Random

from msgspec import Struct

from content.questions.encodings import Unreadable
from content.questions.kinds import kind_of
from content.questions.question import Card, Question
from games.core.moves import IllegalMove

PLAY, REVEAL, OVER = "play", "reveal", "over"
HINTS_A_QUESTION = 3


class Round(Struct, frozen=True, omit_defaults=True):
    question: Question
    hand: tuple[Card, ...] = ()
    """Empty if the answer is to be typed."""
    picks: tuple[int, ...] = ()
    """At a table, each bot's card, in seat order."""
    second_hand: tuple[Card, ...] = ()
    """In Practice, the cards for a second try."""

    def is_right(self, card: int | None) -> bool:
        """Says whether the card at this place is right. No card is a wrong card."""
        return card is not None and self.question.is_right(self.hand[card].face)


class Answer(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A judged answer, as a match's state keeps it."""

    deal: int
    """Its round's place in the setup."""
    card: int | None
    right: bool
    hints: int
    ms: int
    typed: Card | None = None
    """What was typed, as it was read."""
    text: str = ""
    """What was typed, as it was typed."""

    def as_card(self, hand: tuple[Card, ...]) -> Card | None:
        """Returns the card that was played or typed, or None if time ran out."""
        return self.typed or (None if self.card is None else hand[self.card])


class Try(Struct, frozen=True):
    """One answer to one question, with all that the records keep of it."""

    question: Question
    card: Card | None
    """None if no answer was given."""
    ms: int = 0
    hints: int = 0
    typed: str = ""
    """The text as it was typed, or blank for a card that was played."""
    is_second: bool = False
    """The question was being asked again, after its answer had been shown."""
    more_is_owed: bool = False
    """The work is not done after it, even if every question has had its first try."""

    @property
    def right(self) -> bool:
        return self.card is not None and self.question.is_right(self.card.face)

    @property
    def mistake(self) -> str:
        return self.card.mistake if self.card else ""


def deal(question: Question, random: Random, *, is_typed: bool) -> tuple[Card, ...]:
    """Deals a question's cards. There are none if it must be typed, or can be and `is_typed`."""
    kind = kind_of(question)
    if not kind.has_cards or (is_typed and kind.can_be_typed):
        return ()
    return kind.deal(question, random).cards


def card_in(hand: tuple[Card, ...], place: str) -> int:
    """Reads the argument of a `play` move, or raises IllegalMove."""
    if place not in map(str, range(len(hand))):
        raise IllegalMove("no-such-card" if hand else "no-cards")
    return int(place)


def read_typed(question: Question, hand: tuple[Card, ...], text: str) -> Card:
    """Reads the argument of an `answer` move. IllegalMove asks again, and costs nothing."""
    if hand:
        raise IllegalMove("time-to-play")
    try:
        return kind_of(question).read(question, text)
    except Unreadable as error:
        raise IllegalMove("unreadable-answer", reason=error.message) from None
