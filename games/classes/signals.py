"""Signal receivers, which `ClassesConfig.ready` connects."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db.models import F

from games.classes import seats, selectors
from games.classes.activities import ACTIVITIES
from games.classes.models import Lesson, Mark, Pupil
from games.core.game import Game
from games.core.models import Match, Player


def merge_shared_seats(guest: Player, into: Player, **kwargs: Any) -> None:
    """Where two merging players are in one class, the earlier seat takes the later one's marks."""
    for seat in selectors.seats_in_the_same_classes(guest, into):
        other = Pupil.objects.get(player=into, school_class=seat.school_class_id)
        earlier, later = sorted((seat, other), key=lambda each: each.number)
        seats.fold(later, into=earlier)


def name_merged_player(player: Player, **kwargs: Any) -> None:
    seats.lend_name(player.pk)


def name_seated_player(instance: Pupil, **kwargs: Any) -> None:
    seats.lend_name(instance.player_id)


def save_marks(
    sender: Game, match: Match, setup: Any, earnings: Sequence[Any], now: datetime, **kwargs: Any
) -> None:
    """After a move is recorded, copies what it earned into the report of the player's class."""
    activity = ACTIVITIES.get(sender.slug)
    if not activity or not (marks := activity.marks(match, setup, earnings)):
        return
    # Most players are in no class, and this costs a fifth of the query below.
    if not Pupil.objects.filter(player_id=match.player_id).values_list("pk"):
        return
    lessons = (
        Lesson.objects.filter(
            game=sender.slug, is_current=True, school_class__pupils__player=match.player_id
        )
        .annotate(pupil_id=F("school_class__pupils"), joined=F("school_class__pupils__at"))
        .select_related("question_set")
        .order_by("-school_class__pupils__present", "-pupil_id")
    )
    # A pupil may be in several classes. Only the one that they last played in is marked.
    for lesson in lessons:
        if activity.counts(match, setup, lesson, since=max(lesson.given, lesson.joined)):
            for row in marks:
                row.player_id, row.at = match.player_id, now
                row.pupil_id, row.lesson = lesson.pupil_id, lesson
            Mark.objects.bulk_create(marks)
            return
