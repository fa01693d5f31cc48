"""The home page. It shows each registered game's `door.html`, the card that leads to the game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import matches, players
from games.core.game import GAMES


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    open_matches = matches.open_matches(player)
    doors = [
        render_to_string(
            f"{game.app}/door.html",
            {"game": game, "open": open_matches[game.slug]} | game.door_context(player),
            request,
        )
        for game in GAMES.values()
    ]
    return render(request, "hub/home.html", {"doors": doors, "player": player})
