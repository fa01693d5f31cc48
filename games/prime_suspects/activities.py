"""Today's case, as something for a class to play."""

from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.dateformat import format as format_date
from msgspec.structs import replace

from games.classes.activities import Activity
from games.classes.models import Assignment, Mark
from games.core.models import Match
from games.prime_suspects.game import GAME
from games.prime_suspects.rules.case import Mode, Setup, State
from games.prime_suspects.rules.play import Closed, Earning, earned


class TodaysCase(Activity):
    game = GAME
    mode = Mode.DAILY
    title = "Today’s case"
    noun = "case"
    marked = "with each verdict"
    task = "Close the day’s case. It has one attempt."
    scoring = "the case’s stars, with three as 100"
    is_graded = True

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        return [
            Mark(
                topic=setup.day.isoformat(),
                label=format_date(setup.day, "D j M Y"),
                subject="Deduction",
                right=closed.stars > 0,
                stars=closed.stars,
                grade=closed.grade,
            )
            for closed in earnings
            if isinstance(closed, Closed) and setup.day
        ]

    def earned_in_all(self, setup: Setup, state: State) -> Sequence[Earning]:
        return earned(setup, replace(state, verdict=None), state)

    def counts(self, match: Match, setup: Setup, lesson: Assignment, since: datetime) -> bool:
        """A case opened earlier that day cannot be dealt again, so its verdict counts.

        The day is the pupil's own. One from the archive is never today's case.
        """
        return bool(setup.day and not setup.is_late and setup.day >= timezone.localdate(since))
