"""The daily drill, as something for a class to play."""

from collections.abc import Sequence

from games.classes.activities import FactsActivity
from games.classes.models import Mark
from games.core.models import Match
from games.facts.rules.earnings import Earning, Outcome, Result
from games.facts.wording import words
from games.prime_factor.game import GAME
from games.prime_factor.rules.dealing import PRACTICE, Setup

SHOWN = "Asked for the answer"


class Drill(FactsActivity):
    game = GAME
    mode = PRACTICE
    title = "Prime Factor’s practice"
    task = "Answer one day’s drill of your weak, due and new facts."

    def size(self, setup: Setup) -> int:
        return len({question.fact.product for question in setup.drill})

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        """A new fact comes with its method unasked, so that is not counted as a hint."""
        return [
            self.mark(
                each.product,
                right=not each.outcome.is_miss,
                mistake=SHOWN if each.outcome == Outcome.SHOWN else words(each.mistake),
            )
            for each in earnings
            if isinstance(each, Result) and match.mode == PRACTICE
        ]
