"""A test's deal, and where its paper stands."""

from msgspec import Struct

from games.quiz.rules.practice import state
from games.quiz.rules.rounds import PLAY

RAN_OUT, TOO_LATE = "time-up", "too-late"
"""The `last_move` of a paper that time ended: the second if an answer came after the end."""


class Setup(state.Setup, frozen=True):
    seconds: int = 0
    """The time allowed, with any extra time, or 0 for no limit."""


class State(Struct, frozen=True):
    answers: tuple[str, ...]
    """For each question, what was typed or the place of the card that was chosen, or blank."""
    ms: tuple[int, ...]
    """How long each has been in view."""
    ends: int | None = None
    """The match's age at which time is up."""
    phase: str = PLAY
    place: int = 0
    """That of the question in view. After the last comes the page on which to hand in."""
    since: int = 0
    """The match's age at the last move."""
    last_move: str = ""


def opening(setup: Setup) -> State:
    count = len(setup.rounds)
    return State(("",) * count, (0,) * count, 1000 * setup.seconds or None)
