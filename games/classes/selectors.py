"""The queries that several of this app's modules share."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from games.classes.models import Pupil
from games.core.models import Player


def pupils_of_player(player_id: UUID | str | None) -> QuerySet[Pupil]:
    """A player's memberships of classes. The one that they last played in comes first."""
    pupils = Pupil.objects.filter(player__pk=player_id) if player_id else Pupil.objects.none()
    return pupils.select_related("school_class").order_by("-present", "-pk")


def has_a_seat(player: Player) -> bool:
    return Pupil.objects.filter(player=player).exists()


def seats_in_the_same_classes(player: Player, other: Player) -> QuerySet[Pupil]:
    """The player's seats in the classes that the other is in too."""
    return Pupil.objects.filter(player=player.pk, school_class__pupils__player=other.pk)


def pupils_with_return_code(code: str, now: datetime) -> QuerySet[Pupil]:
    """The pupil who was issued this return code, unless it has expired."""
    return Pupil.objects.filter(return_code=code, return_by__gt=now)
