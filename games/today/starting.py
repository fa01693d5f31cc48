"""Serves the one button, which asks a child's age once and then starts her session."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.core import matches
from games.core.game import BadStart, Game
from games.core.identity import players
from games.core.limits import TooMany
from games.core.models import Player
from games.core.responses import allow_get_and_post
from games.core.views import lobby as any_lobby
from games.today.game import read_age


@never_cache
@allow_get_and_post
def lobby(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        return any_lobby.show(request, game)
    player = players.current(request)
    is_another_age = False
    if request.POST.get("age") or not (player and player.age):
        try:
            age = read_age(request.POST.get("age", ""))
            player = players.current_or_new(request)
        except BadStart as error:
            response = any_lobby.show(request, game, {"problem": str(error)})
            response.status_code = 422
            return response
        except TooMany as error:
            return any_lobby.refuse_start(error, game)
        is_another_age, player.age = player.age not in (None, age), age
        Player.objects.filter(pk=player.pk).update(age=age)
    # What is left of an earlier day's session lapses, and so does one for another age.
    old = matches.open_matches(player)[game.slug].get(game.modes[0])
    if old and (is_another_age or timezone.localdate(old.started) != timezone.localdate()):
        matches.abandon(old.player.matches.filter(pk=old.pk))
    return any_lobby.start(request, game, {"age": str(player and player.age)})
