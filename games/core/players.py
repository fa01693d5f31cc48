"""Which player a browser is."""

from django.db import transaction
from django.http import HttpRequest

from games.core import limits
from games.core.models import Player
from games.core.sessions import PLAYER_KEY


def current_id(request: HttpRequest) -> str | None:
    player_id: str | None = request.session.get(PLAYER_KEY)
    return player_id


def current(request: HttpRequest) -> Player | None:
    player_id = current_id(request)
    return Player.objects.filter(pk=player_id).first() if player_id else None


def current_or_new(request: HttpRequest) -> Player:
    """For POSTs only, so that a crawler makes no players."""
    if player := current(request):
        return player
    limits.NEW_PLAYERS.spend(limits.address(request))
    with transaction.atomic():  # `cleanup` must never find the player without the session
        player = Player.objects.create()
        become(request, player)
    return player


def become(request: HttpRequest, player: Player) -> None:
    request.session[PLAYER_KEY] = str(player.pk)
    request.session.cycle_key()


def forget(request: HttpRequest) -> None:
    """Leaves the browser blank."""
    request.session.pop(PLAYER_KEY, None)
    request.session.flush()
