"""Defines what the rules of a live game are told about their room."""

from msgspec import Struct

GATHER, OVER = "gather", "over"
"""Every room begins in the first of these phases, and ends in the second."""


class Stage(Struct, frozen=True):
    """Says where play stood on a page, so that a press that comes late is known."""

    round: int
    phase: str


class Play(Struct, frozen=True):
    """Holds what one seat did. A seat has at most one play in each phase of a round."""

    seat: int
    phase: str
    """The room's phase, or a name of its own for something extra, such as a hint."""
    choice: str = ""
    ms: int = 0
    """Since the phase began, by the server's clock."""


class Sitting(Struct, frozen=True):
    """Says who is in the room, and what they have played in this round."""

    seats: tuple[int, ...]
    """Their numbers, in the order that they sat down."""
    plays: tuple[Play, ...] = ()
    ms: int = 0

    def played(self, phase: str) -> dict[int, Play]:
        return {play.seat: play for play in self.plays if play.phase == phase}
