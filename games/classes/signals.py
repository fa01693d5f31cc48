"""Signal receivers, which `ClassesConfig.ready` connects."""

from typing import Any

from content.models import QuestionSet
from games.classes import seats, selectors
from games.classes.models import DELETED_SET, Assignment, Pupil
from games.core.models import Player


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


def remember_deleted_set(instance: QuestionSet, **kwargs: Any) -> None:
    for assignment in instance.assignments.all():
        assignment.options[DELETED_SET] = instance.pk
        assignment.save(update_fields=["options"])


def rejoin_restored_set(instance: QuestionSet, created: bool, raw: bool, **kwargs: Any) -> None:
    if created and not raw:
        for assignment in Assignment.objects.filter(**{f"options__{DELETED_SET}": instance.pk}):
            del assignment.options[DELETED_SET]
            assignment.question_set = instance
            assignment.save(update_fields=["options", "question_set"])
