"""Compares a browser's players for a parent: the days that each played, and each game's lines."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.db.models.functions import TruncDate
from django.utils import timezone

from games.core.game import GAMES, Game, Glance
from games.core.models import Belonging, Match, Player, based_on


@dataclass(frozen=True)
class Days:
    """Holds the days on which one player played."""

    week: list[tuple[date, bool]]
    """The last seven days, oldest first, each with whether they played."""
    in_all: int

    @property
    def this_week(self) -> int:
        return sum(played for _, played in self.week)


def days_played(players: Sequence[Player]) -> list[Days]:
    """Finds the days on which each player began a game or earned a result."""
    begun, *earned = (
        model.objects.filter(player__in=players).order_by().values_list("player", TruncDate(when))
        for model, when in [(Match, "started"), *((model, "at") for model in based_on(Belonging))]
    )
    played: defaultdict[UUID, set[date]] = defaultdict(set)
    for player_id, day in begun.union(*earned):
        played[player_id].add(day)
    week = [timezone.localdate() - timedelta(days=back) for back in range(6, -1, -1)]
    return [
        Days([(day, day in played[player.pk]) for day in week], len(played[player.pk]))
        for player in players
    ]


def lines_by_game(players: Sequence[Player]) -> dict[Game, list[tuple[Glance, ...]]]:
    """Returns the lines of each game that any of them has played, with a cell for every player."""
    played = [game for game in GAMES.values() if any(map(game.has_been_played, players))]
    return {game: list(zip(*map(game.at_a_glance, players), strict=True)) for game in played}
