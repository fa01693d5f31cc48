"""What the two multiplication games are to the move pipeline: keepers of one history."""

from collections.abc import Sequence
from datetime import datetime

from games.core.game import Game, SetupT, StateT
from games.core.models import Match, Player
from games.facts import records
from games.facts.rules.earnings import Earning


class FactsGame(Game[SetupT, StateT, Earning]):
    def record(self, match: Match, earnings: Sequence[Earning], now: datetime) -> None:
        records.record(match, earnings, now)

    def rebuild(self, player: Player) -> None:
        records.rebuild(player, self.slug)
