"""Serves the lobby, the archive and a challenge's page."""

from contextlib import suppress
from random import SystemRandom
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import resolve
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.core import matches, pipeline, responses
from games.core.game import BadStart, Context, Game, NoDeal, Start
from games.core.identity import players
from games.core.limits import TooMany
from games.core.models import Match, Player
from games.core.moves import IllegalMove, Move, StalePage
from games.core.responses import SeeOther, allow_get_and_post
from games.core.views.lobby import lobby as shared_lobby
from games.core.views.lobby import refuse_start
from games.dailies.afterwards import countdown
from games.dailies.archive import archive
from games.prime_suspects import challenges, records
from games.prime_suspects.challenges import Challenge
from games.prime_suspects.game import GAME
from games.prime_suspects.rules.table import name_of


def lobby(request: HttpRequest, game: Game) -> HttpResponse:
    response = shared_lobby(request, game)
    if isinstance(response, SeeOther) and "hard" in request.POST:
        match = Match.objects.get(pk=resolve(response.url).kwargs["match_id"])
        if match.mode not in GAME.rulebooks:
            _set_switch(match, request.POST["hard"] == "1")
    return response


def _set_switch(match: Match, is_hard: bool) -> None:
    """Remembers the Hard-boiled switch, and applies it to a case that is still in its draft."""
    now, state = timezone.now(), pipeline.read(GAME, match).after
    records.set_switch(match.player_id, is_hard, now)
    if state.is_hard != is_hard:
        verb = "hard-boiled" if is_hard else "soft-boiled"
        move = Move(verb, ",".join(state.ticked), age=match.age(now))
        with suppress(IllegalMove, StalePage):  # the draft is over
            pipeline.play(GAME, match, match.seq, [move], now)


@never_cache
@allow_get_and_post
def past_dailies(request: HttpRequest) -> HttpResponse:
    """Shows the archive. The lobby leads here by a POST, which brings its Hard-boiled switch."""
    if request.method == "POST":
        return _bring_switch(request)
    player = players.current(request)
    player_id = player.pk if player else None
    extra = {"is_hard": records.prefers_hard(player_id), "hard_days": records.hard_days(player_id)}
    return archive(request, GAME, extra)


def _bring_switch(request: HttpRequest) -> HttpResponse:
    """Remembers the switch. A newcomer who left it off has nothing to remember."""
    is_hard = request.POST.get("hard") == "1"
    try:
        player = players.current_or_new(request) if is_hard else players.current(request)
    except TooMany as error:
        return responses.too_many(error, GAME)
    if player:
        records.set_switch(player.pk, is_hard, timezone.now())
    return SeeOther(request.path)


@never_cache
@allow_get_and_post
def challenge(request: HttpRequest, match_id: UUID) -> HttpResponse:
    if not (sent := challenges.find(match_id)):
        reason = _("The link may have been cut short, or its sender has erased their progress.")
        return responses.refusal(404, _("No such challenge"), reason, GAME)
    if request.method == "POST":
        return _take_up(request, sent)
    context = {"game": GAME} | _challenge_context(sent, players.current(request))
    return render(request, "prime_suspects/challenge.html", context)


def _challenge_context(sent: Challenge, player: Player | None) -> Context:
    """Builds a challenge's page, which hides the case until the viewer has closed it too."""
    day = sent.setup.day
    own = sent.attempts([player.pk]).get(player.pk) if player else None
    context: Context = {
        "mode": sent.mode,
        "name": name_of(sent.setup) if day else None,
        "is_liar": sent.setup.case.is_liar,
        "is_hard": sent.state.is_hard or records.prefers_hard(player.pk if player else None),
        "day": day,
        "own": own,
    }
    if not (player and own):
        is_early = day and day > timezone.localdate()
        return context | {"countdown": countdown(day) if day and is_early else None}
    if own.status == Match.Status.OPEN:
        return context
    is_sender = player.pk == sent.match.player_id
    others = sent.replies() if is_sender else [challenges.side(sent.match)]
    return context | {
        "is_sender": is_sender,
        "may_reply": not (is_sender or sent.has_reply_from(player) or sent.sender_took_up(own)),
        "culprit": sent.setup.case.culprit,
        "sides": [challenges.side(own), *others],
    }


def _take_up(request: HttpRequest, sent: Challenge) -> HttpResponse:
    now = timezone.now()
    options = {
        "challenge": str(sent.match.pk),
        "day": str(sent.setup.day or ""),
        "hard": request.POST.get("hard", "1" if sent.state.is_hard else "0"),
    }
    try:
        player = players.current_or_new(request)
        match = sent.attempts([player.pk]).get(player.pk) or matches.start_or_resume(
            GAME, Start(player, sent.mode, options, now, SystemRandom())
        )
    except (BadStart, NoDeal, TooMany) as error:
        return refuse_start(error, GAME)
    sent.note_reply(player, now)
    return SeeOther(match.get_absolute_url())
