"""Fog Sweep, as something for a class to play."""

from collections.abc import Sequence

from games.classes.activities import FactsActivity, TablesActivity
from games.classes.models import Mark
from games.core.models import Match
from games.facts.rules.earnings import Earning, Result
from games.facts.wording import words
from games.fog_sweep.game import GAME
from games.fog_sweep.rules.dealing import Setup


class TablesSweep(TablesActivity):
    game = GAME
    mode = GAME.modes[0]
    name = "tables-sweep"
    title = "Fog Sweep, on chosen tables"
    summary = "Two boards of 16 to match, with no typing."
    settings = ("tables",)
    marked = "each time a pupil finishes a board"
    task = "Clear both boards."
    scoring = "the percentage of facts matched at the first try, the first time that each came up"


class Sweep(FactsActivity):
    game = GAME
    mode = GAME.modes[0]
    title = GAME.title
    marked = "each time a pupil finishes a board"
    task = "Clear all four boards."
    scoring = "the percentage of the 64 facts matched at the first try"
    variants = {TablesSweep.name: TablesSweep()}

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        return [
            self.mark(each.key, not each.outcome.is_miss, words(each.mistake))
            for each in earnings
            if isinstance(each, Result)
        ]

    def size(self, setup: Setup) -> int:
        return len({fact.key for board in setup.boards for fact in board.facts})
