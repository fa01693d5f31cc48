"""The queries that several of this app's modules share."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from content.models import QuestionSet
from games.classes.models import LIVE, Assignment, Attempt, Class, Pupil
from games.core.identity.profiles import Who
from games.core.models import Player


def pupils_of_player(player_id: UUID | str | None) -> QuerySet[Pupil]:
    """Selects a player's rows in classes. The one that they last played in comes first."""
    pupils = Pupil.objects.filter(player__pk=player_id) if player_id else Pupil.objects.none()
    return pupils.select_related("school_class", "player").order_by("-present", "-pk")


def open_assignments(pupil: Pupil, now: datetime) -> QuerySet[Assignment]:
    """Selects a pupil's open work, oldest first. Work past its due time is still open."""
    return Assignment.objects.filter(
        Q(is_for_all=True) | Q(pk__in=Assignment.objects.filter(only_for=pupil).values("pk")),
        Q(starts=None) | Q(starts__lte=now),
        school_class=pupil.school_class_id,
        school_class__is_archived=False,
        is_closed=False,
    )


def pupils_given(assignment: Assignment) -> QuerySet[Pupil]:
    return (assignment.school_class.pupils if assignment.is_for_all else assignment.only_for).all()


def open_in(here: Who) -> QuerySet[Pupil]:
    """Selects the active player's rows in classes that are running. Pictures open only one."""
    rows = pupils_of_player(here.player.pk if here.player else None)
    if here.is_by_pictures:
        rows = rows.filter(school_class__tablets__profile=here.active)
    return rows.filter(school_class__is_archived=False)


def longest_extra_time(**filters: Any) -> int:
    """Returns the most extra time, in per cent, of the pupils whom `Pupil` filters select."""
    pupils = Pupil.objects.filter(school_class__is_archived=False, **filters)
    return int(pupils.aggregate(most=Max("extra_time", default=0))["most"])


def by_name(pupils: Iterable[Pupil], *, surname_first: bool = False) -> list[Pupil]:
    """Sorts as a register does: Émile is among the Es."""

    def place(pupil: Pupil) -> tuple[str, int]:
        name = f"{pupil.surname} {pupil.nickname}".strip() if surname_first else pupil.nickname
        return unicodedata.normalize("NFKD", name).casefold(), pupil.number

    return sorted(pupils, key=place)


def classes_using(question_set: QuestionSet) -> list[tuple[str, int]]:
    """Lists the name and the teacher of each class that has this set as open work."""
    playing = Assignment.objects.filter(question_set=question_set, is_closed=False)
    classes = Class.objects.filter(pk__in=playing.values("school_class"), is_archived=False)
    return list(classes.values_list("name", "teacher"))


def is_in_a_class(player: Player) -> bool:
    return Pupil.objects.filter(player=player).exists()


def current_first(assignments: Iterable[Assignment], now: datetime) -> list[Assignment]:
    """Orders work: what falls due next, then the rest newest first, then what is yet to start."""

    def place(work: Assignment) -> tuple[int, float, int]:
        if work.starts_after(now):
            return 2, work.opens.timestamp(), work.pk
        if work.due and work.due > now and not work.is_closed:
            return 0, work.due.timestamp(), -work.pk
        return 1, -work.opens.timestamp(), -work.pk

    return sorted(assignments, key=place)


def in_markbook(classes: Iterable[Class]) -> QuerySet[Assignment]:
    """Selects the classes' work in the order that it opens, less live rounds that marked nobody."""
    unplayed = Q(options__has_key=LIVE, is_closed=True) & ~Exists(
        Attempt.objects.filter(assignment=OuterRef("pk"))
    )
    given = Assignment.objects.filter(school_class__in=classes).exclude(unplayed)
    return given.select_related("question_set").order_by(Coalesce("starts", "given"), "pk")
