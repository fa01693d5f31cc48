"""Serves the lobby, and the pages that lead to a drill of the 64 or of the times tables."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import matches, pipeline
from games.core.game import BadStart, Context, Game
from games.core.identity import players
from games.core.models import Match
from games.core.responses import allow_get_and_post
from games.core.views import lobby as shared
from games.facts import choices, history, selectors, square
from games.facts import views as facts_views
from games.facts.rules import table_methods
from games.facts.rules.deck import Fact
from games.facts.rules.methods import methods
from games.facts.rules.times_tables import tagged
from games.prime_factor import forms, progress
from games.prime_factor.dealing import CAUGHT_UP
from games.prime_factor.game import GAME
from games.prime_factor.models import Check
from games.prime_factor.rules import check
from games.prime_factor.rules.dealing import CHECK, PRACTICE
from games.prime_factor.rules.drills import Agenda

EXAMPLE_COLUMNS = 7
TABLES_DONE = _("You are all caught up for today! Pick another table, or play Match or Fog Sweep.")


@never_cache
@allow_get_and_post
def lobby(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        return shared.show(request, game)
    if request.POST.get("mode") == CHECK:
        return shared.start(request, game)
    if request.POST.get("mode") == PRACTICE:
        return _start_drill(request, game)
    return facts_views.start(request, game, show=_show_tables)


def _start_drill(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        tables = choices.asked_for(request.POST)
    except BadStart:
        return facts_views.start(request, game, show=_show_tables)  # which says what is wrong
    player = players.who(request).player and players.current(request)
    if not player:
        return facts_views.start(request, game)
    agenda = progress.todays_agenda(tables, history.memories(player))
    left = matches.open_matches(player)[game.slug].get(tagged(PRACTICE, tables))
    if left and _is_stale(left, agenda):
        matches.abandon(Match.objects.filter(pk=left.pk, seq=left.seq))
        left = None
    if (
        agenda.drill
        or (left and request.POST.get("new") != "1")
        or not (tables or selectors.deck())
    ):
        return facts_views.start(request, game)
    messages.success(request, TABLES_DONE if tables else CAUGHT_UP)
    if not tables:
        return _show_practice(request)
    if "once" not in request.POST:
        choices.remember(player, tables, timezone.now())
    return _show_tables(request, game, {})


def _is_stale(drill: Match, agenda: Agenda) -> bool:
    """Says whether a drill is from another day, or is untouched and lacks a newly weak fact."""
    if not progress.is_from_today(drill):
        return True
    if drill.seq:
        return False
    dealt = {each.fact.key for each in pipeline.read(GAME, drill).setup.drill}
    return any(each in agenda.weak and each.fact.key not in dealt for each in agenda.drill)


@never_cache
@require_safe
def practice(request: HttpRequest) -> HttpResponse:
    return _show_practice(request)


def _show_practice(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    context = {"game": GAME, "open": matches.open_matches(player)[GAME.slug]}
    context |= progress.overview(selectors.deck(), history.memories(player))
    return render(request, "prime_factor/practice.html", context)


@never_cache
@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    return _show_tables(request, GAME, {})


def _show_tables(request: HttpRequest, game: Game, extra: Context) -> HttpResponse:
    player = players.current(request)
    taken = Check.latest_of(player.pk) if player else []
    slots = matches.open_matches(player)[game.slug]
    under_way = [match for match in slots.values() if match.slot.startswith(f"{CHECK}:")]
    least = forms.least_seconds(player)
    times = list(dict.fromkeys(each and max(each, least) for each in check.TIMES_ON_OFFER))
    context = game.lobby_context(player) | {
        "game": game,
        "times_tables": square.of_memories(history.memories(player)),
        "checks": taken,
        "open_check": max(under_way, key=lambda match: match.started, default=None),
        "times": times,
        "seconds": taken[-1].seconds if taken and taken[-1].seconds in times else least,
        "tricks": _tricks(),
    }
    return render(request, "prime_factor/tables.html", context | extra)


def _tricks() -> list[Context]:
    """Gives an example of each method, with the table that it is for."""
    examples = [(table_methods.TURN, Fact(5, 3, in_tables=True))] + [
        (slug, Fact(rows, EXAMPLE_COLUMNS, in_tables=True))
        for rows, slug in sorted(table_methods.BY_ROWS.items())
    ]
    return [
        {"fact": fact, "method": next(it for it in methods(fact) if it.slug == slug)}
        for slug, fact in examples
    ]
