"""Gives a class an assignment."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from games.classes import attempts
from games.classes.activities import Offer
from games.classes.models import TITLE_LENGTH, Assignment, Class, Pupil


@transaction.atomic
def give(
    school_class: Class,
    offer: Offer,
    now: datetime,
    *,
    title: str = "",
    starts: datetime | None = None,
    due: datetime | None = None,
    only_for: Sequence[Pupil] | None = None,
) -> Assignment:
    assignment = school_class.assignments.create(
        game=offer.game,
        question_set=offer.question_set,
        options=dict(offer.options),
        title=(title or offer.title)[:TITLE_LENGTH],
        given=now,
        starts=starts if starts and starts > now else None,
        due=due,
        is_for_all=only_for is None,
    )
    assignment.only_for.set(only_for or ())
    if not assignment.starts:
        attempts.tie_those_played_already(assignment, now)
    return assignment
