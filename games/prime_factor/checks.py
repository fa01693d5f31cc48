"""A player's results in the times tables check."""

from uuid import UUID

from games.prime_factor.models import Check

TREND_LENGTH = 8


def latest(player_id: UUID) -> list[Check]:
    """Oldest first."""
    newest_first = Check.objects.filter(player=player_id).order_by("-at", "-pk")
    return list(newest_first[:TREND_LENGTH])[::-1]
