"""A class's live rounds. Each is a room, and a closed assignment that holds its marks."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from games.classes.activities import Offer
from games.classes.models import LIVE, TITLE_LENGTH, Assignment, Attempt, Class, Mark, Pupil
from games.core.moves import IllegalMove
from games.live import presses, seating
from games.live.models import Room, Seat
from games.live.rules import OVER


def under_way(class_id: int, now: datetime) -> Assignment | None:
    rounds = Assignment.objects.filter(
        school_class=class_id, school_class__is_archived=False, room__expires__gt=now
    )
    return rounds.exclude(room__phase=OVER).select_related("room").last()


def open_to(pupil: Pupil, now: datetime) -> Assignment | None:
    live = under_way(pupil.school_class_id, now)
    removed = Seat.objects.filter(player=pupil.player_id, status=Seat.Status.REMOVED)
    return None if live and removed.filter(room=live.room_id).exists() else live


def begin(school_class: Class, offer: Offer, room: Room, now: datetime) -> Assignment:
    """A class has one round at a time, so this ends the last. Call it in a transaction."""
    Class.objects.select_for_update().get(pk=school_class.pk)
    earlier = Room.objects.filter(assignment__school_class=school_class, sequel=None)
    for last in earlier.filter(expires__gt=now):
        presses.end(last, now, sequel=room)
    return school_class.assignments.create(
        game=offer.game,
        question_set=offer.question_set,
        options={**offer.options, LIVE: "1"},
        title=f"Live: {offer.title}"[:TITLE_LENGTH],
        given=now,
        is_closed=True,
        room=room,
    )


def enter(pupil: Pupil, now: datetime) -> Room | None:
    """The room that their class is playing in. If it has no seat for them, its page says why."""
    live = under_way(pupil.school_class_id, now)
    if not (live and live.room):
        return None
    with suppress(IllegalMove):
        seating.sit(live.room.pk, pupil.player, pupil.nickname, now)
    return live.room


def show_out(pupil: Pupil) -> None:
    now = timezone.now()
    if (live := under_way(pupil.school_class_id, now)) and live.room_id:
        seating.unseat(live.room_id, now, Seat.Status.REMOVED, player=pupil.player_id)


def save_marks(room: Room, marks: Mapping[UUID, Mark], now: datetime) -> None:
    """One question's marks, by player. A score is out of those that its pupil was in for."""
    if not (assignment := Assignment.objects.filter(room=room).first()):
        return
    pupils = Pupil.objects.filter(school_class=assignment.school_class_id, player__in=marks)
    seats = dict(pupils.values_list("pk", "player"))
    attempts = assignment.attempts.filter(match=None)
    Attempt.objects.bulk_create(
        Attempt(assignment=assignment, pupil_id=pupil, player_id=seats[pupil], at=now)
        for pupil in seats.keys() - set(attempts.values_list("pupil", flat=True))
    )
    earliest = dict(attempts.order_by("-at", "-pk").values_list("pupil", "pk"))
    for pupil, player in seats.items():
        mark = marks[player]
        mark.player_id, mark.pupil_id, mark.at = player, pupil, now
        mark.assignment, mark.attempt_id = assignment, earliest[pupil]
    Mark.objects.bulk_create(marks[player] for player in seats.values())
    for right in (True, False):
        marked = [
            earliest[pupil] for pupil, player in seats.items() if marks[player].right == right
        ]
        attempts.filter(pk__in=marked).update(
            marked=F("marked") + 1, earned=F("earned") + int(right)
        )
    attempts.update(finished=now)
