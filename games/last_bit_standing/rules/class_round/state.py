"""A class round's deal, and where it stands."""

from msgspec import Struct

from games.last_bit_standing.rules.setup import Round
from games.live.rules import GATHER

SECONDS = 30
MOST_ROUNDS = 100
"""Questions asked in all, with each Another like it."""


class Commentator(Struct, frozen=True):
    name: str
    portrait: str


class Setup(Struct, frozen=True):
    title: str
    rounds: tuple[Round, ...]
    commentators: tuple[Commentator, ...] = ()
    seed: int = 0
    seconds: int | None = None
    """0 is no limit. With None, a question has its own time, or else the usual one."""
    has_speed_bonus: bool = True
    shows_nicknames: bool = False
    set_name: str = ""
    left_out: int = 0


class Tally(Struct, frozen=True, array_like=True):
    """How the class's cards fell on one question."""

    place: int
    extra: Round | None
    counts: tuple[int, ...]
    """For each card."""
    seated: int


class Score(Struct, frozen=True, array_like=True):
    points: int = 0
    right: int = 0
    gained: int = 0
    """At the last reveal."""
    asked: int = 0
    """How many reveals they were there for."""


class State(Struct, frozen=True):
    phase: str = GATHER
    round: int = 0
    place: int = -1
    """In the setup's rounds."""
    extra: Round | None = None
    """Another like the question at `place`, if that is what is being asked."""
    tallies: tuple[Tally, ...] = ()
    scores: dict[int, Score] = {}
    """By seat, for those who were there at a reveal."""


def asked(setup: Setup, at: State | Tally) -> Round:
    return at.extra or setup.rounds[at.place]
