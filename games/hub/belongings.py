"""All that is stored about a player: merged into another, written out, or erased."""

from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import models, transaction

from games.core import limits, matches
from games.core.game import GAMES
from games.core.models import Entry, Match, Player, Session, Summary


def _tables(*kinds: type[models.Model]) -> list[Any]:
    return [model for model in apps.get_models() if issubclass(model, kinds)]


@transaction.atomic
def merge(guest: Player, into: Player) -> None:
    """Gives `into` all of `guest`'s play, and deletes `guest`."""
    for player in sorted((guest, into), key=lambda player: player.pk):
        player.lock()
    theirs = matches.open_matches(into)
    for match in guest.matches.filter(status=Match.Status.OPEN):
        if twin := theirs[match.game].get(match.slot):
            matches.abandon(Match.objects.filter(pk=_to_close(match, twin).pk))
    for table in (Match, *_tables(Entry)):
        table.objects.filter(player=guest).update(player=into)
    guest.delete()
    for game in GAMES.values():
        game.rebuild(into)


def _to_close(*twins: Match) -> Match:
    """Of two open matches in a slot, the second attempt, or else the one with less play in it."""
    if twins[0].mode in GAMES[twins[0].game].one_attempt_modes:
        return max(twins, key=lambda match: match.started)
    return min(twins, key=lambda match: match.seq)


def export(player: Player) -> dict[str, Any]:
    """Leaves out the deals, which hold the answers to games still open."""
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
            table._meta.label_lower: [
                {name: value for name, value in row.items() if name not in ("id", "player_id")}
                for row in table.objects.filter(player=player).order_by("pk").values()
            ]
            for table in _tables(Entry, Summary)
        },
    }


@transaction.atomic
def erase(player: Player) -> None:
    """The account goes too, unless it is also a sign-in for the admin."""
    player.lock()
    limits.NEW_MATCHES.forget(str(player.pk))
    (player.user if player.user and not player.user.is_staff else player).delete()


def sign_out_on_new_password(instance: User, **signal: Any) -> None:
    """Also when staff reset a password or deactivate an account in the admin."""
    if getattr(instance, "_password", None) is not None or not instance.is_active:
        Session.objects.filter(player__user=instance).delete()
