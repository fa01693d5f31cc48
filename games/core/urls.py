"""The two routes that every game has."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, path

from games.core import lobbies, tables
from games.core.game import Game


def game_routes(game: Game, lobby: Callable[..., HttpResponse] = lobbies.lobby) -> list[URLPattern]:
    return [
        path(f"{game.slug}/<uuid:match_id>/", tables.table, {"game": game}, name="match"),
        path(f"{game.slug}/", lobby, {"game": game}, name="lobby"),
    ]
