"""Opens rooms, and changes them one request at a time.

Nothing runs in the background. Whichever request finds that a phase has ended settles it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction

from games.core import storage
from games.live import outages
from games.live.game import LIVE_GAMES, LiveGame
from games.live.models import MILLISECOND, ROOM_LIFE, Room, Seat, SeatPlay
from games.live.rules import Play, Sitting

_CHANGING = (
    *("state", "phase", "round", "version", "steady_since", "seated", "played"),
    *("began", "deadline", "paused", "expires", "last_press", "sequel"),
)


def open_room(game: LiveGame, setup: Any, now: datetime, code: str | None = None) -> Room:
    room = Room(game=game.slug, code=code, setup=storage.encode(setup))
    _set_state(room, game, setup, game.state_type(), now)
    room.save(force_insert=True)
    return room


def read(room: Room) -> tuple[LiveGame, Any, Any]:
    """Returns the room's game, setup and state."""
    game = LIVE_GAMES[room.game]
    return game, _decode_setup(game, room.setup), _decode_state(game, room.state)


@lru_cache(maxsize=64)
def _decode_setup(game: LiveGame, text: str) -> Any:
    """Decodes a setup once, since it is large and the same in every phase."""
    return msgspec.json.decode(text, type=game.setup_type)


@lru_cache(maxsize=64)
def _decode_state(game: LiveGame, text: str) -> Any:
    """Decodes a state once, since a whole class asks for the same one within a second."""
    return msgspec.json.decode(text, type=game.state_type)


def seats_in(room: Room) -> tuple[int, ...]:
    return tuple(room.seats.filter(status=Seat.Status.IN).values_list("number", flat=True))


def sitting_in(room: Room, now: datetime) -> Sitting:
    plays = SeatPlay.objects.filter(seat__room=room, round=room.round).order_by("pk")
    rows = plays.values_list("seat__number", "phase", "choice", "ms")
    played = tuple(Play(*row) for row in rows)
    # After the clock has been restarted, a later card must still not count as a quicker one.
    ms = max([room.elapsed_ms(now), *(play.ms for play in played if play.phase == room.phase)])
    return Sitting(seats_in(room), played, ms)


class Held:
    """Holds a room under its lock. Every change to it must end with `save`."""

    def __init__(self, room: Room, now: datetime) -> None:
        self.room, self.now = room, now
        self.game, self.setup, self.state = read(room)

    def sitting(self) -> Sitting:
        return sitting_in(self.room, self.now)

    def move_on(self, state: Any, sitting: Sitting) -> None:
        state = self.game.suit_those_present(self.room, state)
        self.game.record(self.room, self.setup, self.state, state, sitting, self.now)
        _set_state(self.room, self.game, self.setup, state, self.now)
        self.state = state

    def settle(self, sitting: Sitting) -> None:
        self.move_on(self.game.settle(self.setup, self.state, sitting), sitting)

    def save(self, sitting: Sitting, *, is_steady: bool = False) -> None:
        """Settles the phase if nobody is left to play. `is_steady`: someone only sat or played."""
        room = self.room
        awaited = self.game.awaited(self.state, sitting)
        room.seated = len(sitting.seats)
        room.played = len(sitting.played(room.phase).keys() & awaited)
        if awaited and room.played == len(awaited) and not room.paused:
            self.settle(sitting)
            room.played, is_steady = 0, False
            sitting = self.sitting()
        if ended := self.game.if_deserted(self.state, sitting):
            self.move_on(ended, sitting)
            is_steady = False
        room.version += 1
        if not is_steady:
            room.steady_since = room.version
        room.save(update_fields=_CHANGING)


@contextmanager
def hold(room_id: UUID, now: datetime) -> Iterator[Held]:
    with transaction.atomic():
        yield Held(Room.objects.select_for_update(no_key=True).get(pk=room_id), now)


def is_behind(room: Room, now: datetime) -> bool:
    """Says whether `up_to_date` would change the room."""
    return outages.has_lost_time(room, now) or room.is_overdue(now)


def up_to_date(room: Room, now: datetime) -> Room:
    """Restarts a clock that has lost time, or else settles a phase whose time is up."""
    if not is_behind(room, now):
        return room
    with hold(room.pk, now) as held:
        room = held.room
        if room.deadline and outages.has_lost_time(room, now):
            room.began, room.deadline = now, now + (room.deadline - room.began)
            held.save(held.sitting())
        elif room.is_overdue(now):
            held.settle(held.sitting())
            held.save(held.sitting())
    return room


def latest_sequel(room: Room) -> Room:
    """Follows the offers to play again, from this room to the last that was opened."""
    while room.sequel:
        room = room.sequel
    return room


def _set_state(room: Room, game: LiveGame, setup: Any, state: Any, now: datetime) -> None:
    if (room.round, room.phase) != (state.round, state.phase):
        room.round, room.phase = state.round, state.phase
        room.began, room.paused, room.expires = now, None, now + ROOM_LIFE
    allowed = game.allowed_ms(setup, state)
    room.deadline = None if allowed is None else room.began + allowed * MILLISECOND
    room.state = storage.encode(state)
