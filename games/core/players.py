"""Which player a browser is."""

from datetime import timedelta
from typing import cast
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core import limits
from games.core.models import Player
from games.core.sessions import PLAYER_KEY, SessionStore

REPEATS_WITHIN = timedelta(minutes=5)
# Children may send one page's form in turn, signing out between. Each gets a player of their own,
# but after this many a repeated POST is no longer recognised as a repeat.
USES_OF_A_FORM = 5


def current_id(request: HttpRequest) -> str | None:
    player_id: str | None = request.session.get(PLAYER_KEY)
    return player_id


def current(request: HttpRequest) -> Player | None:
    player_id = current_id(request)
    return Player.objects.filter(pk=player_id).first() if player_id else None


def current_or_new(request: HttpRequest) -> Player:
    """For POSTs only, so that a crawler makes no players. A repeated POST makes no second one."""
    if known := current(request):
        return known
    limits.NEW_PLAYERS.spend(limits.address(request))
    with transaction.atomic():  # `cleanup` must never find the player without the session
        for player_id in _ids_for(request):
            # The primary key makes the second of two simultaneous requests wait for the first.
            player, is_new = Player.objects.get_or_create(pk=player_id)
            if is_new:
                request.session[PLAYER_KEY] = str(player.pk)
                cast(SessionStore, request.session).move_to(_first_session_key(request, player))
                break
            if _rejoin(request, player):
                break
    return player


def repeated(request: HttpRequest) -> Player | None:
    """The player whom this very POST has just made, if the browser never got that answer.

    The browser becomes that player.
    """
    if request.method != "POST" or current_id(request):
        return None
    made = Player.objects.filter(pk__in=_ids_for(request))
    return next((player for player in made if _rejoin(request, player)), None)


def _sign(request: HttpRequest, purpose: str) -> str:
    """A secret digest that two requests share only if one repeats the other.

    The CSRF cookie is the browser's own, and the form's token differs each time a page is drawn.
    """
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    sent = [request.COOKIES.get(name) for name in names], request.path, list(request.POST.lists())
    return salted_hmac(f"first POST: {purpose}", repr(sent), algorithm="sha256").hexdigest()[:32]


def _ids_for(request: HttpRequest) -> list[UUID]:
    """The ids that this POST may give a player, in order. The last is always free."""
    uses = USES_OF_A_FORM if settings.CSRF_COOKIE_NAME in request.COOKIES else 0
    return [*(UUID(_sign(request, f"player {use}"), version=4) for use in range(uses)), uuid4()]


def _first_session_key(request: HttpRequest, player: Player) -> str:
    return _sign(request, f"session {player.pk} {player.created.timestamp()}")


def _rejoin(request: HttpRequest, player: Player) -> bool:
    """Puts the browser in the session that was made with the player, if that is new and alive.

    "Not you?", signing in and signing out all end that session, so the next child cannot rejoin it.
    """
    key = _first_session_key(request, player)
    if player.created < timezone.now() - REPEATS_WITHIN or not request.session.exists(key):
        return False
    cast(SessionStore, request.session).take_up(key)
    return True


def become(request: HttpRequest, player: Player) -> None:
    request.session[PLAYER_KEY] = str(player.pk)
    request.session.cycle_key()


def forget(request: HttpRequest) -> None:
    """Leaves the browser blank."""
    request.session.pop(PLAYER_KEY, None)
    request.session.flush()
