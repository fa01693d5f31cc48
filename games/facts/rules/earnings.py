"""What play adds to a player's records."""

from enum import StrEnum

from msgspec import Struct

from games.core.phrases import Phrase, phrase
from games.facts.rules.dealing import Board
from games.facts.rules.matching import Matching, Round


class Direction(StrEnum):
    """What a prompt asks for."""

    PRODUCT = "product"
    FACTORS = "factors"


class Outcome(StrEnum):
    SEEN = "seen"
    RETRY = "retry"
    RIGHT = "right"
    WRONG = "wrong"
    SHOWN = "shown"

    @property
    def is_miss(self) -> bool:
        return self not in (Outcome.SEEN, Outcome.RIGHT)

    @property
    def is_typed(self) -> bool:
        return self not in (Outcome.SEEN, Outcome.RETRY)


class Result(Struct, frozen=True):
    """One meeting with a fact, matched or typed."""

    product: int
    outcome: Outcome
    direction: Direction = Direction.PRODUCT
    ms: int | None = None
    """For a timed match."""
    hinted: bool = False
    """The method was in view."""
    mistake: Phrase | None = None


class Finish(Struct, frozen=True):
    """A run played to its end."""

    settings: str
    """Runs with the same settings compete for the same bests."""
    first_tries: int
    facts: int
    ms: int


Earning = Result | Finish


def results(board: Board, played: Round) -> list[Result]:
    """A finished round, whole."""
    mistakes = {
        fact: phrase("mixed-up", product=board.facts[other].product)
        for fact, other in played.retries.items()
    }
    return [
        Result(
            board.facts[fact].product,
            Outcome.RETRY if fact in mistakes else Outcome.SEEN,
            ms=ms,
            mistake=mistakes.get(fact),
        )
        for fact, ms in played.matched.items()
    ]


def totals(state: Matching, settings: str = "") -> Finish:
    """Over the rounds that were finished."""
    rounds = state.finished
    return Finish(
        settings,
        first_tries=sum(each.first_tries for each in rounds),
        facts=sum(len(each.matched) for each in rounds),
        ms=sum(each.ms for each in rounds),
    )
