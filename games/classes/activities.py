"""What a game gives classes, and the register of things that a class can play."""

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
    """What a pupil lands in."""
    title: ClassVar[str]
    noun: ClassVar[str]
    """What one topic is called."""
    marked: ClassVar[str] = "with each answer"
    """When marks arrive, for the teacher."""
    takes_a_set: ClassVar[bool] = False
    is_graded: ClassVar[bool] = False
    """Its marks carry stars and a grade, and only the first for each topic stands."""

    def options(self, lesson: Lesson) -> dict[str, str]:
        """The lobby's fields for a pupil's match. May raise BadStart."""
        return {}

    def topics(self, lesson: Lesson) -> Topics:
        """Those that a report shows before anyone has met them."""
        return {}

    @abstractmethod
    def marks(self, match: Match, setup: Any, earnings: Sequence[Any]) -> list[Mark]:
        """Unsaved, and without pupil or lesson. It runs for every player, so it makes no query."""

    def counts(self, match: Match, setup: Any, lesson: Lesson, since: datetime) -> bool:
        """Whether these marks belong to a lesson that the pupil has been in `since`."""
        return True


class FactsActivity(Activity):
    """An activity on the multiplication deck. Its topics are products."""

    noun = "fact"

    def topics(self, lesson: Lesson) -> Topics:
        return {str(fact.product): str(fact) for fact in Fact.objects.published()}

    def mark(self, product: int, right: bool, mistake: str) -> Mark:
        """A mistake is named with its product, so that it reads well in a list of its own."""
        named = f"{product}: {mistake[0].lower()}{mistake[1:]}" if mistake else ""
        return Mark(topic=str(product), label=str(product), right=right, mistake=named)


ACTIVITIES: dict[str, Activity] = {}


def register(activity: Activity) -> None:
    """Called from the game's `AppConfig.ready`."""
    ACTIVITIES[activity.game.slug] = activity
