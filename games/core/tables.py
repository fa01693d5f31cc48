"""The match view that every game shares: GET shows the table, POST plays."""

from datetime import datetime
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_http_methods
from django_htmx.http import reswap
from django_htmx.middleware import HtmxDetails

from games.core import limits, matches, pipeline, responses, wording
from games.core.game import Game
from games.core.models import Match
from games.core.moves import IllegalMove, Move, StalePage
from games.core.responses import SeeOther


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, game: Game, match_id: UUID) -> HttpResponse:
    try:
        now = timezone.now()
        match = matches.own_match(request, game, match_id, now)
        if request.method == "POST":
            response = _play(request, game, match, now)
        else:
            response = _show(request, game, match, now)
    except Match.DoesNotExist:
        reason = "A game opens only in the browser that started it, while it keeps its cookies."
        response = responses.refusal(404, "This is not your table", reason, game)
    response["Cache-Control"] = "no-store"
    response["Vary"] = "HX-Request, Cookie"
    response["X-Robots-Tag"] = "noindex"
    return response


def _play(request: HttpRequest, game: Game, match: Match, now: datetime) -> HttpResponse:
    try:
        seq, moves = _read(request.POST, game, match.age(now))
        turn = pipeline.play(game, match, seq, moves, now)
    except IllegalMove as error:
        notice = wording.refusal(error, game.refusals)
        return _show(request, game, match, now, notice=notice, status=422)
    except StalePage:
        return _show(request, game, match, now, notice=wording.STALE_PAGE, status=409)
    if not _wants_a_part(request):
        return SeeOther(request.path)
    # Only a page that showed the state before these moves can be patched.
    in_step = match.seq - turn.played == seq
    return _show(request, game, match, now, turn=turn, patch=in_step)


def _wants_a_part(request: HttpRequest) -> bool:
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def _read(form: QueryDict, game: Game, age: int) -> tuple[int, list[Move]]:
    seq, texts = form.get("seq", ""), form.getlist("move")
    if not (seq.isdecimal() and len(seq) < 10 and texts):
        raise IllegalMove("incomplete-form")
    if len(texts) > limits.MOVES_A_REQUEST:
        raise IllegalMove("long-request", most=limits.MOVES_A_REQUEST)
    return int(seq), [_with_fields(Move.parse(text, age), form, game) for text in texts]


def _with_fields(move: Move, form: QueryDict, game: Game) -> Move:
    if move.argument or move.verb not in game.fields:
        return move
    values = (" ".join(value.split()) for value in form.getlist(game.fields[move.verb]))
    return Move(move.verb, ",".join(values), move.stamp, move.age)


def _show(
    request: HttpRequest,
    game: Game,
    match: Match,
    now: datetime,
    *,
    turn: pipeline.Turn | None = None,
    patch: bool = False,
    notice: str = "",
    status: int = 200,
) -> HttpResponse:
    if match.status == Match.Status.ABANDONED:
        reason = "Another game has taken its place."
        return responses.refusal(410, "This game was put away", reason, game)
    turn = turn or pipeline.read(game, match)
    seen = game.table(turn.setup, turn.after, match.age(now))
    context = {
        "game": game,
        "match_id": match.pk,
        "mode": match.mode,
        "seq": str(match.seq),
        "table": seen,
        "notice": notice,
        # So that what was ticked or typed for a refused move is still there.
        "refused": dict(request.POST.lists()) if status == 422 else {},
        "just_played": turn.played > 0,
        **game.match_context(match, seen),
    }
    if request.method == "POST" and _wants_a_part(request):
        # Masking costs 4% of a move, and hides nothing from a request that had to know the token.
        context["csrf_token"] = request.META.get("CSRF_COOKIE")
    changes = game.changes(turn.setup, turn.before, turn.after) if patch else None
    if changes is not None:
        response = reswap(render(request, f"{game.app}/changes.html", context | changes), "none")
    else:
        part = "table" if _wants_a_part(request) else "match"
        response = render(request, f"{game.app}/{part}.html", context, status=status)
    response["X-Seq"] = match.seq
    return response
