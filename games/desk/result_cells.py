"""Puts a result into the cells of an exported file."""

from collections.abc import Sequence
from datetime import datetime

from django.db.models import F
from django.utils import timezone

from games.classes.models import Assignment, Attempt
from games.classes.results import Result


def time_cell(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" if moment else ""


def state_cell(result: Result) -> str:
    """Says in words all that the screen flags beside a score."""
    if not result.is_set:
        return "not set"
    if result.is_excused:
        return "excused"
    if result.is_by_hand:
        return "set by a teacher"
    if result.week:
        return f"{result.week.done} of {result.week.days} days"
    if result.is_settled:
        return "late" if result.is_late else "done"
    if result.is_under_way:
        state = "under way"
    elif result.first is not None:
        state = "unfinished"
    else:
        return "overdue" if result.is_overdue else "not started"
    return f"{state}, overdue" if result.is_overdue else state


def finishing_times(assignments: Sequence[Assignment]) -> dict[tuple[int, int], str]:
    """Finds when each pupil first finished each piece that is not daily, by the keys of the two."""
    finished = Attempt.objects.filter(assignment__in=assignments, day=None, is_replaced=False)
    last_wins = finished.exclude(finished=None).order_by(
        F("first_answer").desc(nulls_first=True), "-finished"
    )
    rows = last_wins.values_list("pupil", "assignment", "finished")
    return {(pupil, assignment): time_cell(at) for pupil, assignment, at in rows}
