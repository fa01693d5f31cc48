"""Fog Sweep, as something for a class to play."""

from collections.abc import Sequence
from datetime import datetime

from games.classes.activities import FactsActivity
from games.classes.models import Lesson, Mark
from games.core.models import Match
from games.facts.rules.earnings import Earning, Result
from games.facts.wording import words
from games.fog_sweep.game import GAME
from games.fog_sweep.rules.dealing import Setup


class Sweep(FactsActivity):
    game = GAME
    mode = GAME.modes[0]
    title = GAME.title
    marked = "each time a pupil finishes a board"

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        return [
            self.mark(each.product, not each.outcome.is_miss, words(each.mistake))
            for each in earnings
            if isinstance(each, Result)
        ]

    def counts(self, match: Match, setup: Setup, lesson: Lesson, since: datetime) -> bool:
        """A board is marked whole, so an older sweep would bring in taps from outside the class."""
        return match.started >= since
