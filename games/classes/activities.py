"""How a game lets classes play it: it subclasses `Activity`, and calls `register`.

A topic is what a report has a column for, such as one question or one multiplication fact.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from typing import Any, ClassVar

from content.models import Fact
from games.classes.models import Lesson, Mark
from games.core.game import Game
from games.core.models import Match

Topics = dict[str, str]
"""The columns of a report, in order: each key with its label."""


class Activity(ABC):
    game: ClassVar[Game]
    mode: ClassVar[str]
    """The game mode that a pupil is taken to on joining."""
    title: ClassVar[str]
    noun: ClassVar[str]
    """What the report calls one topic, such as "question"."""
    marked: ClassVar[str] = "with each answer"
    """Tells the teacher when marks are given. It completes "Marks arrive …"."""
    takes_a_set: ClassVar[bool] = False
    """Whether the teacher chooses a question set for it."""
    is_graded: ClassVar[bool] = False
    """Whether its marks have stars and a grade. If so, only a topic's first mark counts."""

    def options(self, lesson: Lesson) -> dict[str, str]:
        """The lobby form's values with which a pupil's match is started. May raise BadStart."""
        return {}

    def topics(self, lesson: Lesson) -> Topics:
        """The topics that the report shows even before any pupil has tried them."""
        return {}

    @abstractmethod
    def marks(self, match: Match, setup: Any, earnings: Sequence[Any]) -> list[Mark]:
        """Turns what a move earned into unsaved marks, with no pupil or lesson set.

        It is called for every player, in a class or not, so it must make no query.
        """

    def counts(self, match: Match, setup: Any, lesson: Lesson, since: datetime) -> bool:
        """Whether this match's marks go in the lesson's report.

        `since` is when the lesson was given or when the pupil joined, whichever is later.
        """
        return True


class FactsActivity(Activity):
    """An activity on the multiplication deck. Its topics are products."""

    noun = "fact"

    def topics(self, lesson: Lesson) -> Topics:
        return {str(fact.product): str(fact) for fact in Fact.objects.published()}

    def mark(self, product: int, right: bool, mistake: str) -> Mark:
        """A mark for one fact. Its mistake starts with the product, to make sense in a list."""
        named = f"{product}: {mistake[0].lower()}{mistake[1:]}" if mistake else ""
        return Mark(topic=str(product), label=str(product), right=right, mistake=named)


ACTIVITIES: dict[str, Activity] = {}


def register(activity: Activity) -> None:
    """Called from the game's `AppConfig.ready`."""
    ACTIVITIES[activity.game.slug] = activity
