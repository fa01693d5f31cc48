"""A class's weak topics and commonest mistakes over all its assignments, and each pupil's."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import Case, Count, Q, QuerySet, When
from django.db.models.functions import Coalesce

from content.meaning.encodings import Family
from content.meaning.topics import TOPICS
from games.classes.models import Mark
from games.last_bit_standing.game import GAME

MISSED = Q(right=False) | Q(is_told=True)
WEAK_BELOW = 70
"""The percentage right under which a topic is weak."""
FEWEST_ANSWERS = 3
LISTED = 5

_TOPICS_OF_THEIR_OWN = [*(it.title for it in TOPICS.values()), *(it.label for it in Family)]
_SUBJECT = Case(
    When(subject__in=_TOPICS_OF_THEIR_OWN, then="subject"),
    When(assignment__game=GAME.slug, then=Coalesce("assignment__question_set__name", "subject")),
    default="subject",
)
"""A written question counts under its set's name as it is now, and not as it was when marked."""


class Topic(NamedTuple):
    name: str
    asked: int
    missed: int

    @property
    def percent(self) -> int:
        return round(100 * (self.asked - self.missed) / self.asked)


@dataclass
class Weaknesses:
    asked: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    made: Counter[str] = field(default_factory=Counter)
    """How often each mistake was."""

    @property
    def has_misses(self) -> bool:
        return self.missed.total() > 0

    @property
    def topics(self) -> list[Topic]:
        """The weakest first."""
        met = (Topic(name, asked, self.missed[name]) for name, asked in self.asked.items())
        weak = [each for each in met if each.asked >= FEWEST_ANSWERS and each.percent < WEAK_BELOW]
        return sorted(weak, key=lambda topic: (topic.percent, topic.name))[:LISTED]

    @property
    def mistakes(self) -> list[tuple[str, int]]:
        return sorted(self.made.items(), key=lambda each: (-each[1], each[0]))[:LISTED]


def find_weaknesses(marks: QuerySet[Mark]) -> tuple[Weaknesses, defaultdict[int, Weaknesses]]:
    """Everyone's together, and each pupil's by their primary key. It is one query."""
    everyone, by_pupil = Weaknesses(), defaultdict[int, Weaknesses](Weaknesses)
    groups = marks.order_by().values_list("pupil", _SUBJECT, "mistake")
    for pupil, subject, mistake, asked, missed in groups.annotate(
        asked=Count("pk"), missed=Count("pk", filter=MISSED)
    ):
        for each in (everyone, by_pupil[pupil]):
            each.asked[subject] += asked
            each.missed[subject] += missed
            if mistake:
                each.made[mistake] += missed
    return everyone, by_pupil
