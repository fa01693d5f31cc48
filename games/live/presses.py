"""Acts on presses in a room. A repeat of one that was taken changes nothing, and is no error."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from games.core.forms import read_number
from games.core.moves import PAUSE, RESUME, IllegalMove, Move, StalePage
from games.live import rooms, seating
from games.live.game import SelfPacedGame, Viewer
from games.live.models import Room, Seat
from games.live.rules import Play, Sitting, Stage

SIT, LEAVE, REMOVE, LET_BACK, AGAIN, END = "sit", "leave", "remove", "let-back", "again", "end"


@dataclass(frozen=True)
class Press:
    move: Move
    round: int
    phase: str
    """With `round`, where the room stood on the page that was pressed."""
    is_placed: bool = True
    """Whether the form gave its round. If not, it means the present one."""

    def __str__(self) -> str:
        return f"{self.round} {self.phase} {self.move.verb}"


def take(room: Room, viewer: Viewer, press: Press, now: datetime) -> Room:
    """Acts on a press, and returns the room or its sequel. May raise IllegalMove or StalePage."""
    seat, verb, argument = viewer.seat, press.move.verb, press.move.argument
    if viewer.is_host and verb in (REMOVE, LET_BACK):
        if (number := read_number(argument)) is None:
            raise IllegalMove("unknown-move")
        if verb == LET_BACK:
            return seating.let_back(room.pk, now, number)
        return seating.unseat(room.pk, now, Seat.Status.REMOVED, number=number)
    if verb == LEAVE:
        return seating.unseat(room.pk, now, Seat.Status.LEFT, pk=seat.pk) if seat else room
    if seat and verb == AGAIN and room.is_over:
        return _play_again(room, seat, now)
    if not (viewer.is_host or viewer.is_seated):
        raise IllegalMove("removed" if seat and seat.status == Seat.Status.REMOVED else "no-seat")
    with rooms.hold(room.pk, now) as held:
        if seat and isinstance(held.game, SelfPacedGame):
            _act_alone(held, held.game, seat, press)
        elif not _is_stale(held.room, press):
            _act(held, seat, press)
        elif not _was_taken(held.room, seat, press):
            raise StalePage
    return held.room


def end(room: Room, now: datetime, sequel: Room | None = None) -> None:
    """Ends a room as its host's End would, and offers the `sequel` to those who are in it."""
    with rooms.hold(room.pk, now) as held:
        held.room.sequel = sequel
        if not held.room.is_over:
            _act(held, None, Press(Move(END), held.room.round, held.room.phase))
        held.save(held.sitting())


def _is_stale(room: Room, press: Press) -> bool:
    if press.move.verb == END and not room.is_over:
        return False  # it was meant for the whole game, whatever has happened since
    return (press.round, press.phase) != (room.round, room.phase)


def _was_taken(room: Room, seat: Seat | None, press: Press) -> bool:
    if room.last_press == str(press):
        return True
    return seat is not None and seat.plays.filter(round=press.round, phase=press.phase).exists()


def _act(held: rooms.Held, seat: Seat | None, press: Press) -> None:
    room, move = held.room, press.move
    if not seat and move.verb in (PAUSE, RESUME):
        return _set_paused(held, move.verb == PAUSE)
    if seat and room.paused:
        raise IllegalMove("paused")
    sitting = held.sitting()
    if seat:
        _check_still_in(room, seat, sitting)
    result = held.game.act(held.setup, held.state, sitting, seat.number if seat else None, move)
    if not isinstance(result, Play):
        room.last_press = str(Press(move, room.round, room.phase))
        held.move_on(result, sitting)
        return held.save(held.sitting())
    if earlier := sitting.played(result.phase).get(result.seat):
        if earlier.choice != result.choice:
            raise IllegalMove("played-already")
        return None
    assert seat
    seat.plays.create(round=room.round, phase=result.phase, choice=result.choice, ms=result.ms)
    return held.save(replace(sitting, plays=(*sitting.plays, result)), is_steady=True)


def _act_alone(held: rooms.Held, game: SelfPacedGame, seat: Seat, press: Press) -> None:
    room, sitting = held.room, held.sitting()
    if room.paused:
        raise IllegalMove("paused")
    _check_still_in(room, seat, sitting)
    seen = Stage(press.round, press.phase) if press.is_placed else None
    if state := game.act_alone(held.setup, held.state, sitting, seat, press.move, seen, held.now):
        is_steady = state.phase == room.phase
        if state != held.state:
            held.move_on(state, sitting)
        held.save(sitting, is_steady=is_steady)


def _check_still_in(room: Room, seat: Seat, sitting: Sitting) -> None:
    """Raises IllegalMove if the seat was removed or merged while its press was on the way."""
    if seat.number not in sitting.seats:
        is_removed = room.seats.filter(pk=seat.pk, status=Seat.Status.REMOVED).exists()
        raise IllegalMove("removed" if is_removed else "player-gone")


def _set_paused(held: rooms.Held, is_paused: bool) -> None:
    room = held.room
    if is_paused == bool(room.paused):
        return
    if room.paused:
        waited = held.now - room.paused
        room.began, room.paused = room.began + waited, None
        if room.deadline:
            room.deadline += waited
    elif held.game.awaited(held.state, held.sitting()) or room.deadline:
        room.paused = held.now
    held.save(held.sitting())


def _play_again(room: Room, seat: Seat, now: datetime) -> Room:
    """Seats a player in the room that follows theirs, which the game opens if there is none."""
    latest = rooms.latest_sequel(room)
    # A new room follows the last that has ended, so that everyone who was in that is offered it.
    with rooms.hold((latest if latest.is_over else room).pk, now) as held:
        if not (sequel := seating.next_room(held.room, seat, now)):
            held.room.sequel = sequel = held.game.sequel(held.setup, now)
            held.save(held.sitting())
        return seating.sit(sequel.pk, seat.player, held.game.name_in_sequel(seat, sequel), now)
