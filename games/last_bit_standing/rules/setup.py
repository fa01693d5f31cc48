"""A deal: every round of a match, with a copy of the content that it uses."""

from msgspec import Struct

TABLE, PRACTICE = "table", "practice"
HAND_SIZE = 7


class Question(Struct, frozen=True):
    id: int
    code: str
    family: str
    prompt: str
    given: str
    """A face, or blank if the prompt says it all."""
    given_as: str
    answer: str
    answer_as: str
    hints: tuple[str, str, str]
    """The last is the answer with its working."""
    traps: tuple[str, ...] = ()
    """The editor's own."""


class Card(Struct, frozen=True, omit_defaults=True):
    face: str
    means: str = ""
    """The same value in the given's encoding, if it can be written there."""
    mistake: str = ""
    """The code of the mistake that leads to it, if one does."""


class Bot(Struct, frozen=True):
    slug: str
    name: str
    portrait: str
    specialty: str
    accuracy: float
    notice: float
    panic: float
    speed: float
    off_by_one: float
    talk: dict[str, tuple[str, ...]]
    """Its lines, by event."""


class Round(Struct, frozen=True, omit_defaults=True):
    question: Question
    hand: tuple[Card, ...]
    picks: tuple[int, ...] = ()
    """Each bot's card, in seat order."""
    second_hand: tuple[Card, ...] = ()
    """For Practice, when it asks a missed question again."""


class Setup(Struct, frozen=True):
    mode: str
    rounds: tuple[Round, ...]
    bots: tuple[Bot, ...] = ()
    banter: int = 0
    """Where the bots start in their lines."""
    set_slug: str = ""
    set_name: str = ""
    family: str = ""
    difficulty: str = ""
    """With `family`, what was chosen for Practice. Blank is any."""
