"""Defines what a live game gives its rooms, and keeps the register of live games."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Generic, Protocol, TypeVar

from django.http import HttpRequest

from content.wording import Sentences
from games.core.game import Context, Game
from games.core.models import Player
from games.core.moves import IllegalMove, Move
from games.live.models import Room, Seat
from games.live.rules import Play, Sitting, Stage


class HasRounds(Protocol):
    @property
    def phase(self) -> str: ...

    @property
    def round(self) -> int: ...


SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT", bound=HasRounds)


@dataclass(frozen=True)
class Viewer:
    """Says who is looking at a room. Someone with no seat who is not the host is outside it."""

    seat: Seat | None = None
    """Theirs, even if they have left it."""
    is_host: bool = False

    @property
    def is_seated(self) -> bool:
        return self.seat is not None and self.seat.status == Seat.Status.IN


class LiveGame(ABC, Generic[SetupT, StateT]):
    """Defines one way to play together. `templates` holds its `room.html` and `table.html`."""

    slug: ClassVar[str]
    game: Game
    """The game to whose lobby a closed room leads."""
    templates: ClassVar[str]
    most_seats: ClassVar[int]
    seats_latecomers: ClassVar[bool] = False
    fields: ClassVar[Mapping[str, str]] = {}
    """As in `Game`."""
    sentences: ClassVar[Sentences] = {}
    setup_type: type[SetupT]
    state_type: type[StateT]
    """With no arguments, it makes the state of a room that is gathering."""

    # Rules: pure functions

    @abstractmethod
    def act(
        self, setup: SetupT, state: StateT, sitting: Sitting, seat: int | None, move: Move
    ) -> Play | StateT:
        """Turns a press into a play or the next state, or raises IllegalMove.

        A host has no `seat`.
        """

    @abstractmethod
    def awaited(self, state: StateT, sitting: Sitting) -> Collection[int]:
        """Lists the seats that are to play in this phase, which is settled once they all have."""

    @abstractmethod
    def allowed_ms(self, setup: SetupT, state: StateT) -> int | None:
        """Returns how long this phase lasts at most, if it has a limit."""

    @abstractmethod
    def settle(self, setup: SetupT, state: StateT, sitting: Sitting) -> StateT:
        """Ends the phase, when all have played or time is up."""

    def if_deserted(self, state: StateT, sitting: Sitting) -> StateT | None:
        """Returns the state in which the game ends, if nobody is playing it any more."""
        return None

    # People

    def is_host(self, request: HttpRequest, room: Room) -> bool:
        return False

    @abstractmethod
    def admit(self, request: HttpRequest, room: Room) -> tuple[Player, str]:
        """Returns who is asking for a seat, and their name at it. May raise IllegalMove."""

    def check_player(self, setup: SetupT, player: Player, now: datetime) -> None:
        """Raises IllegalMove if this player must not see this deal, however they come to sit."""

    def suit_those_present(self, room: Room, state: StateT) -> StateT:
        """Returns the state that the room is about to enter, fitted to who is in the room now."""
        return state

    def names_in_use(self, setup: SetupT) -> Collection[str]:
        """Lists the names that people in the room may not take, such as the bots'."""
        return ()

    def sequel(self, setup: SetupT, now: datetime) -> Room:
        """Opens a room for playing again. May raise IllegalMove."""
        raise IllegalMove("no-sequel")

    def name_in_sequel(self, seat: Seat, sequel: Room) -> str:
        """Returns the name under which a seat's player sits down again. May raise IllegalMove."""
        return seat.name

    # Records and pages

    def record(
        self,
        room: Room,
        setup: SetupT,
        before: StateT,
        after: StateT,
        sitting: Sitting,
        now: datetime,
    ) -> None:
        """Stores what a change of state earned, once, in its transaction, with the room locked."""

    @abstractmethod
    def context(
        self,
        request: HttpRequest,
        room: Room,
        setup: SetupT,
        state: StateT,
        viewer: Viewer,
        now: datetime,
    ) -> Context:
        """Returns all that this viewer may see. Templates get this and never the state."""


class SelfPacedGame(LiveGame[SetupT, StateT]):
    """Defines a game in which each seat goes at its own pace. Its `act` is only for the host.

    The game stores where each seat stands, and its `context` gives that as `stage`. Both of these
    methods run with the room locked.
    """

    def awaited(self, state: StateT, sitting: Sitting) -> Collection[int]:
        return ()

    @abstractmethod
    def welcome(
        self, setup: SetupT, state: StateT, sitting: Sitting, seat: Seat, now: datetime
    ) -> StateT:
        """Readies a seat that has just been taken, or taken again, and returns the room's state."""

    @abstractmethod
    def act_alone(
        self,
        setup: SetupT,
        state: StateT,
        sitting: Sitting,
        seat: Seat,
        move: Move,
        seen: Stage | None,
        now: datetime,
    ) -> StateT | None:
        """Plays a seat's move, and returns the room's state, or None if nothing has changed.

        `seen` is the seat's stage on the page that was pressed, if the form gave it. May raise
        IllegalMove or StalePage, and then nothing is kept.
        """


LIVE_GAMES: dict[str, LiveGame] = {}


def register(game: LiveGame) -> None:
    """Lets rooms play this live game. Call it in `AppConfig.ready`."""
    LIVE_GAMES[game.slug] = game
