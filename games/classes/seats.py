"""Taking a seat in a class, being put back in it, and starting its lesson."""

from datetime import datetime, timedelta
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from games.classes import codes
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Lesson, Pupil
from games.core import matches
from games.core.game import BadStart, Start
from games.core.models import Match, Player

CLASS_SIZE = 200
RETURN_CODE_LIFE = timedelta(minutes=30)


class NoSeat(Exception):
    """The pupil sees the message."""


def of(player_id: UUID | str | None) -> QuerySet[Pupil]:
    """A player's seats, the one they last sat in first."""
    seats = Pupil.objects.filter(player__pk=player_id) if player_id else Pupil.objects.none()
    return seats.select_related("school_class").order_by("-present", "-pk")


@transaction.atomic
def take(school_class: Class, player: Player, nickname: str, now: datetime) -> Pupil:
    """A player who has a seat keeps it, so a second click changes nothing."""
    try:
        school_class = Class.objects.select_for_update().get(pk=school_class.pk)
    except Class.DoesNotExist:
        raise NoSeat("This class has just been deleted.") from None
    if seated := of(player.pk).filter(school_class=school_class).first():
        return seated
    if school_class.pupils.count() >= CLASS_SIZE:
        raise NoSeat(f"This class is full: it holds {CLASS_SIZE} pupils. Tell your teacher.")
    school_class.last_number += 1
    school_class.save(update_fields=["last_number"])
    return school_class.pupils.create(
        player=player, at=now, present=now, number=school_class.last_number, nickname=nickname
    )


def offer_return(pupil: Pupil, now: datetime) -> None:
    pupil.return_code = codes.draw(codes.RETURN_CODE_LENGTH)
    pupil.return_by = now + RETURN_CODE_LIFE
    pupil.save(update_fields=["return_code", "return_by"])


def awaiting(code: str, now: datetime) -> QuerySet[Pupil]:
    return Pupil.objects.filter(return_code=code, return_by__gt=now)


@transaction.atomic
def put_back(pupil: Pupil, player: Player, now: datetime) -> None:
    """Moves the seat, with its marks and the lesson's open match, to `player`.

    The browser never becomes the seat's last player, whose account and other play stay theirs.
    """
    last = pupil.player
    last.lock()
    if not awaiting(pupil.return_code, now).update(player=player, return_code="", return_by=None):
        if of(player.pk).filter(pk=pupil.pk).exists():  # the first of two clicks used it
            pupil.player = player
            return
        raise NoSeat("That code has been used. Ask your teacher for another.")
    pupil.marks.update(player=player)
    pupil.player = player
    lesson = pupil.school_class.lesson
    try:
        start = _start(pupil, lesson, now)
    except BadStart:
        return
    game = ACTIVITIES[lesson.game].game
    # The one attempt at a day's case is the player's own, and does not change hands.
    if last != player and start.mode not in game.one_attempt_modes:
        in_slot = _open_matches(lesson, start)
        matches.abandon(in_slot.filter(player=player))
        in_slot.filter(player=last, started__gte=_since(pupil, lesson)).update(player=player)


def start_lesson(pupil: Pupil, now: datetime) -> Match:
    """Resumes the lesson's match, but not one begun before it. Raises what dealing raises."""
    now = max(now, pupil.at)  # of two clicks, the later may have taken the seat
    Pupil.objects.filter(pk=pupil.pk).update(present=now)
    lesson = pupil.school_class.lesson
    start = _start(pupil, lesson, now)
    own = _open_matches(lesson, start).filter(player=pupil.player)
    afresh = own.filter(started__lt=_since(pupil, lesson)).exists()
    return matches.start_or_resume(ACTIVITIES[lesson.game].game, start, afresh=afresh)


def _since(pupil: Pupil, lesson: Lesson) -> datetime:
    return max(pupil.at, lesson.given)


def _start(pupil: Pupil, lesson: Lesson, now: datetime) -> Start:
    activity = ACTIVITIES[lesson.game]
    return Start(pupil.player, activity.mode, activity.options(lesson), now, SystemRandom())


def _open_matches(lesson: Lesson, start: Start) -> QuerySet[Match]:
    slot = ACTIVITIES[lesson.game].game.slot(start)
    return Match.objects.filter(game=lesson.game, slot=slot, status=Match.Status.OPEN)
