"""Serves the home page, which shows each registered game's `door.html` and today's puzzles."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.classes import homework, tablets
from games.classes.selectors import open_in
from games.core import matches
from games.core.game import GAMES
from games.core.identity import players
from games.core.responses import SeeOther
from games.dailies.row import row_for


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if not player and tablets.of_browser(request):
        return SeeOther(reverse("classes:tablet"))
    open_matches = matches.open_matches(player)
    contexts = {slug: game.door_context(player) for slug, game in GAMES.items()}
    doors = {
        game: render_to_string(
            f"{game.app}/door.html",
            {"game": game, "open": open_matches[slug]} | contexts[slug],
            request,
        )
        for slug, game in GAMES.items()
    }
    options = {slug: it["daily_options"] for slug, it in contexts.items() if "daily_options" in it}
    row = row_for(player, open_matches, options)
    too_hard = [slug for slug, it in contexts.items() if it.get("is_on_tables")]
    suited = [
        it
        for it in row.puzzles
        if it.today.daily.game not in too_hard or it.is_open or it.today.result
    ]
    in_classes = list(open_in(players.who(request)))
    at_a_door = [slug for slug, it in contexts.items() if it.get("starts_daily_work")]
    to_do = homework.all_to_do(in_classes, timezone.now())
    context = {
        "leads": [drawn for game, drawn in doors.items() if not game.has_door],
        "doors": [drawn for game, drawn in doors.items() if game.has_door],
        "player": player,
        "is_a_pupil": bool(in_classes),
        "to_do": [work for work in to_do if work.assignment.game not in at_a_door],
        "row": row._replace(puzzles=suited),
    }
    return render(request, "hub/home.html", context)
