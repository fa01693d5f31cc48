"""Makes an assignment out of what pupils missed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime

from django.db.models import Count, QuerySet

from games.classes import assigning
from games.classes.activities import ACTIVITIES
from games.classes.models import Assignment, Class, Mark, Pupil
from games.desk.weaknesses import MISSED


def give_follow_up(
    school_class: Class,
    marks: QuerySet[Mark],
    title: str,
    now: datetime,
    only_for: Sequence[Pupil] | None = None,
) -> Assignment | None:
    """It is in the game with the most misses that can be asked again. None if there are none."""
    if only_for is not None:
        marks = marks.filter(pupil__in=only_for)
    missed: defaultdict[str, Counter[str]] = defaultdict(Counter)
    groups = marks.filter(MISSED).order_by("topic").values_list("assignment__game", "topic")
    for game, topic, count in groups.annotate(Count("pk")):
        missed[game][topic] = count
    for game in sorted(missed, key=lambda game: -missed[game].total()):
        if offer := ACTIVITIES[game].follow_up(missed[game]):
            return assigning.give(school_class, offer, now, title=title, only_for=only_for)
    return None
