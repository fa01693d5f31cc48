"""Serves the lobby of both games, which also takes a choice of times tables."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.core.game import BadStart, Context, Game
from games.core.identity import players
from games.core.responses import SeeOther, allow_get_and_post
from games.core.views import lobby as shared
from games.facts import choices
from games.facts.rules import times_tables

Show = Callable[[HttpRequest, Game, Context], HttpResponse]


@never_cache
@allow_get_and_post
def lobby(request: HttpRequest, game: Game) -> HttpResponse:
    return start(request, game) if request.method == "POST" else shared.show(request, game)


def start(request: HttpRequest, game: Game, show: Show = shared.show) -> HttpResponse:
    """Starts a match and, unless the form says `once`, remembers its tables."""
    try:
        tables = choices.asked_for(request.POST)
    except BadStart as error:
        response = show(request, game, {"tables_problem": str(error), "picked": ()})
        response.status_code = 422
        return response
    if tables:
        # The shared lobby keeps one value of each field, and ticked boxes send several.
        form = request.POST.copy()
        form[choices.FIELD] = times_tables.write(tables)
        request.POST = form  # type: ignore[assignment]
    response = shared.start(request, game)
    is_picked = tables and isinstance(response, SeeOther) and "once" not in request.POST
    if is_picked and (player := players.who(request).player):
        choices.remember(player, tables, timezone.now())
    return response
