"""Adds a pupil to a class, moves a pupil to a new browser, and starts a pupil's lesson."""

from datetime import datetime, timedelta
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet

from games.classes import codes, seats
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Lesson, Pupil
from games.classes.selectors import pupils_of_player, pupils_with_return_code
from games.core import matches, profiles
from games.core.game import BadStart, Start
from games.core.models import Match, Player

CLASS_SIZE = 200
RETURN_CODE_LIFE = timedelta(minutes=30)
CLOSED = "This class is closed. If you were in it before, type your own code, or ask your teacher."


class CannotJoin(Exception):
    """The pupil cannot join or return to the class. They are shown the message."""


def check_for_room(school_class: Class) -> None:
    if not school_class.is_open:
        raise CannotJoin(CLOSED)
    if school_class.pupils.count() >= CLASS_SIZE:
        raise CannotJoin(f"This class is full: it holds {CLASS_SIZE} pupils. Tell your teacher.")


@transaction.atomic
def enrol(school_class: Class, player: Player, nickname: str, now: datetime) -> Pupil:
    """Adds the player to the class, unless they are in it already, as after a double click."""
    try:
        school_class = Class.objects.select_for_update().get(pk=school_class.pk)
    except Class.DoesNotExist:
        raise CannotJoin("This class has just been deleted.") from None
    if enrolled := pupils_of_player(player.pk).filter(school_class=school_class).first():
        return enrolled
    check_for_room(school_class)
    school_class.last_number += 1
    school_class.save(update_fields=["last_number"])
    return school_class.pupils.create(
        player=player, at=now, present=now, number=school_class.last_number, nickname=nickname
    )


def issue_return_code(pupil: Pupil, now: datetime) -> None:
    """Makes the one-time code with which a pupil takes their place back in another browser."""
    pupil.return_code = codes.generate(codes.RETURN_CODE_LENGTH)
    pupil.return_by = now + RETURN_CODE_LIFE
    pupil.save(update_fields=["return_code", "return_by"])


@transaction.atomic
def put_back(pupil: Pupil, player: Player, now: datetime) -> None:
    """Uses up a return code: moves the pupil, their marks and the lesson's open match to `player`.

    The browser is not signed in as the pupil's previous player, so that player's account and other
    games are not handed over. A seat that `player` has in the class already is folded into it.
    """
    previous = pupil.player
    previous.lock()
    unused = pupils_with_return_code(pupil.return_code, now)
    if not unused.update(return_code="", return_by=None):
        if pupils_of_player(player.pk).filter(pk=pupil.pk).exists():  # a double click
            pupil.player = player
            return
        raise CannotJoin("That code has been used. Ask your teacher for another.")
    if previous != player:
        profiles.sign_out(previous.profiles.filter(entered_by=pupil.code))
        for second in pupils_of_player(player.pk).filter(school_class=pupil.school_class):
            seats.fold(second, into=pupil)
        pupil.player = player
        pupil.save(update_fields=["player"])
        pupil.marks.update(player=player)
        seats.lend_name(previous.pk)
        seats.tell(previous.pk, seats.MOVED)
    lesson = pupil.school_class.lesson
    try:
        start = _match_start(pupil, lesson, now)
    except BadStart:
        return
    game = ACTIVITIES[lesson.game].game
    # A match that allows one attempt, such as the Daily Case, stays with the player who began it.
    if previous != player and start.mode not in game.one_attempt_modes:
        in_slot = _open_matches(lesson, start)
        matches.abandon(in_slot.filter(player=player))
        in_slot.filter(player=previous, started__gte=_lesson_began_for(pupil, lesson)).update(
            player=player
        )


def start_lesson(pupil: Pupil, now: datetime) -> Match:
    """Starts or resumes the pupil's match. One that was begun before the lesson is replaced.

    It raises whatever `matches.start_or_resume` raises.
    """
    now = max(now, pupil.at)  # in a double click, the later request may have enrolled them
    Pupil.objects.filter(pk=pupil.pk).update(present=now)
    lesson = pupil.school_class.lesson
    start = _match_start(pupil, lesson, now)
    own = _open_matches(lesson, start).filter(player=pupil.player)
    afresh = own.filter(started__lt=_lesson_began_for(pupil, lesson)).exists()
    return matches.start_or_resume(ACTIVITIES[lesson.game].game, start, afresh=afresh)


def _lesson_began_for(pupil: Pupil, lesson: Lesson) -> datetime:
    return max(pupil.at, lesson.given)


def _match_start(pupil: Pupil, lesson: Lesson, now: datetime) -> Start:
    activity = ACTIVITIES[lesson.game]
    return Start(pupil.player, activity.mode, activity.options(lesson), now, SystemRandom())


def _open_matches(lesson: Lesson, start: Start) -> QuerySet[Match]:
    slot = ACTIVITIES[lesson.game].game.slot(start)
    return Match.objects.filter(game=lesson.game, slot=slot, status=Match.Status.OPEN)
