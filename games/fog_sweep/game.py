"""Connects the rules of Fog Sweep 64 to the move pipeline and the pages."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from content.phrases import phrase
from games.core import pipeline
from games.core.game import NO_CHANGES, Context, Glance, Start
from games.core.models import Match, Player
from games.core.moves import Move
from games.dailies import afterwards, results, starting
from games.facts import choices, history, records, selectors
from games.facts.game import FactsGame
from games.facts.rules import matching
from games.facts.rules.earnings import Earning
from games.facts.rules.matching import Matching
from games.facts.rules.table import lifted
from games.facts.rules.times_tables import tagged
from games.facts.wording import table_numbers, words
from games.fog_sweep.daily import SWEEP, share_text
from games.fog_sweep.rules import dealing, play
from games.fog_sweep.rules.dealing import Setup
from games.fog_sweep.rules.table import Table, table


class FogSweep(FactsGame[Setup, Matching]):
    slug = "fog-sweep"
    title = "Fog Sweep 64"
    pitch = gettext_lazy(
        "Match your times tables, or 64 products beyond them, and sweep the fog away."
    )
    modes = ("classic", SWEEP.mode)
    one_attempt_modes = (SWEEP.mode,)
    setup_type = Setup
    state_type = Matching

    def slot(self, start: Start) -> str:
        if start.mode == SWEEP.mode:
            return starting.slot(SWEEP, start)
        return tagged(start.mode, choices.asked_for(start.options))

    def deal(self, start: Start) -> tuple[Setup, Matching]:
        if start.mode == SWEEP.mode:
            sitting = starting.sitting(SWEEP, start)
            return Setup((SWEEP.puzzle(sitting.day),), sitting=sitting), Matching()
        if tables := choices.asked_for(start.options):
            need = history.needs(start.player, start.now)
            return dealing.deal_tables(tables, need, start.random), Matching()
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

    def record(self, match: Match, earnings: Sequence[Earning], now: datetime) -> None:
        super().record(match, earnings, now)
        if match.mode == SWEEP.mode:  # its one round earns nothing until it ends
            turn = pipeline.read(self, match)
            results.record(match, turn.setup.sitting, play.outcome(turn.after), now)

    def match_context(self, match: Match, table: Table) -> Context:
        if not table.totals:
            return {}
        if table.day:
            return {"after": afterwards.after(match, share_text(table))}
        return {"bests": records.bests_after(match, table.totals.settings)}

    def progress_context(self, player: Player | None) -> Context:
        all_bests = records.all_bests(player, self.slug)
        return {
            "bests": next((bests for bests in all_bests if not bests.tables), None),
            "tables_bests": [bests for bests in all_bests if bests.tables],
            "best_of_all": max(all_bests, key=lambda bests: bests.merit, default=None),
        }

    def door_context(self, player: Player | None) -> Context:
        context = self.progress_context(player) | choices.on_offer(player)
        of_picked = (it for it in context["tables_bests"] if it.tables == context["picked"])
        return context | {"picked_bests": next(of_picked, None)}

    def lobby_context(self, player: Player | None) -> Context:
        standing = results.standing(SWEEP, player.pk if player else None)
        return self.door_context(player) | {"standing": standing, "has_played": player is not None}

    def at_a_glance(self, player: Player) -> list[Glance]:
        label, bests = _("Best sweep"), self.progress_context(player)["best_of_all"]
        if not bests:
            return [Glance(label, _("None yet"))]
        best = _("{part} of {whole}").format(part=bests.most_first_tries, whole=bests.facts)
        code = "sweeps-of-tables" if bests.tables else "sweeps"
        note = words(phrase(code, count=bests.runs, tables=table_numbers(bests.tables)))
        return [Glance(label, best, note, share=bests.most_first_tries / bests.facts)]


GAME = FogSweep()
