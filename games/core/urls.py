"""Builds the two routes that every game has."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path

from games.core.game import Game
from games.core.views.lobby import lobby as shared_lobby
from games.core.views.match import match_page


def match_route(game: Game) -> URLPattern:
    return path(f"{game.slug}/<uuid:match_id>/", match_page, {"game": game})


def game_routes(game: Game, lobby: Callable[..., HttpResponse] = shared_lobby) -> list[URLPattern]:
    """Lists the routes that a game's own `urls.py` starts from. Its matches' is added for it."""
    return [path(f"{game.slug}/", lobby, {"game": game}, name="lobby")]
