"""Fog Sweep 64, as the move pipeline sees it."""

from django.template.defaultfilters import pluralize

from games.core.game import NO_CHANGES, Context, Glance, Start
from games.core.models import Match, Player
from games.core.moves import Move
from games.facts import records, selectors
from games.facts.game import FactsGame
from games.facts.rules import matching
from games.facts.rules.earnings import Earning
from games.facts.rules.matching import Matching
from games.facts.rules.table import lifted
from games.fog_sweep.rules import dealing, play
from games.fog_sweep.rules.dealing import Setup
from games.fog_sweep.rules.table import Table, table


class FogSweep(FactsGame[Setup, Matching]):
    slug = "fog-sweep"
    title = "Fog Sweep 64"
    pitch = "Match 64 products beyond the times tables, and sweep the fog from the board."
    modes = ("classic",)
    setup_type = Setup
    state_type = Matching

    def deal(self, start: Start) -> tuple[Setup, Matching]:
        return dealing.deal(selectors.deck_to_deal(), start.random), Matching()

    def play(self, setup: Setup, state: Matching, move: Move) -> Matching:
        return matching.play(setup.boards, state, move)

    def is_over(self, setup: Setup, state: Matching) -> bool:
        return play.is_over(setup, state)

    def earned(self, setup: Setup, before: Matching, after: Matching) -> list[Earning]:
        return play.earned(setup, before, after)

    def table(self, setup: Setup, state: Matching, age: int) -> Table:
        return table(setup, state)

    def changes(self, setup: Setup, before: Matching, after: Matching) -> Context | None:
        tiles = lifted(setup.boards[after.index], before, after)
        if tiles is None:
            return None
        return {"tiles": tiles} if tiles else NO_CHANGES

    def match_context(self, match: Match, table: Table) -> Context:
        return {"bests": records.bests_after(match, "")} if table.totals else {}

    def lobby_context(self, player: Player | None) -> Context:
        return {"bests": next(iter(records.all_bests(player, self.slug)), None)}

    def at_a_glance(self, player: Player) -> list[Glance]:
        label, bests = "Best sweep", self.lobby_context(player)["bests"]
        if not bests:
            return [Glance(label, "None yet")]
        best = f"{bests.most_first_tries} of {bests.facts}"
        note = f"right first time, in {bests.runs} sweep{pluralize(bests.runs)}"
        return [Glance(label, best, note, share=bests.most_first_tries / bests.facts)]


GAME = FogSweep()
