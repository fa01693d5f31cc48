"""Merges, exports or erases everything that is stored about a player."""

from typing import Any

from django.apps import apps
from django.db import models, transaction

from games.core import limits, matches
from games.core.game import GAMES
from games.core.models import Entry, Match, Player, Summary


def _models_based_on(*bases: type[models.Model]) -> list[Any]:
    return [model for model in apps.get_models() if issubclass(model, bases)]


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Moves all of `guest`'s matches and entries to `into`, and deletes `guest`."""
    for player in sorted((guest, into), key=lambda player: player.pk):
        player.lock()
    already_open = matches.open_matches(into)
    for match in guest.matches.filter(status=Match.Status.OPEN):
        if other := already_open[match.game].get(match.slot):
            matches.abandon(Match.objects.filter(pk=_match_to_abandon(match, other).pk))
    for model in (Match, *_models_based_on(Entry)):
        model.objects.filter(player=guest).update(player=into)
    guest.delete()
    for game in GAMES.values():
        game.rebuild(into)


def _match_to_abandon(*both: Match) -> Match:
    """Chooses between two open matches in the same slot, since a player may have only one.

    In a mode that allows one attempt, it is the later match. Otherwise it has the fewer moves.
    """
    if both[0].mode in GAMES[both[0].game].one_attempt_modes:
        return max(both, key=lambda match: match.started)
    return min(both, key=lambda match: match.seq)


def export(player: Player) -> dict[str, Any]:
    """The player's data, ready to be written as JSON.

    Each match's setup is left out, because it holds the answers to a game that may still be open.
    """
    played = player.matches.order_by("started").values("game", "mode", "status", "started", "log")
    return {
        "format": 1,
        "player": {
            "username": player.user.username if player.user else None,
            "created": player.created,
            "last_seen": player.last_seen,
        },
        "matches": [match | {"log": match["log"].splitlines()} for match in played],
        "records": {
            model.download_name(): model.download(player)
            for model in _models_based_on(Entry, Summary)
        },
    }


@transaction.atomic
def erase(player: Player) -> None:
    """Deletes the player, their rows and their user. A staff user is kept, for the admin."""
    player.lock()
    limits.NEW_MATCHES.forget(str(player.pk))
    (player.user if player.user and not player.user.is_staff else player).delete()
