"""Starting, resuming and leaving matches."""

from collections import defaultdict
from contextlib import suppress
from datetime import datetime

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet

from games.core import limits, pipeline
from games.core.game import Game, Start
from games.core.models import Match, Player
from games.core.moves import IllegalMove, Move, StalePage


def start_or_resume(game: Game, start: Start, *, afresh: bool = False) -> Match:
    slot = game.slot(start)
    one_attempt = start.mode in game.one_attempt_modes
    resumable = Match.objects.filter(
        ~Q(status=Match.Status.ABANDONED) if one_attempt else Q(status=Match.Status.OPEN),
        player=start.player,
        game=game.slug,
        slot=slot,
    ).order_by("started")
    old = resumable.first()
    if old and (one_attempt or not afresh):
        return old

    # Deal first: it may be refused, and then the old match must still be there.
    limits.NEW_MATCHES.spend(str(start.player.pk))
    setup, state = game.deal(start)
    with transaction.atomic():
        start.player.lock()
        if old:
            _walk_away(game, old, start.now)
        # A second click may have got here first.
        return resumable.first() or Match.objects.create(
            player=start.player,
            game=game.slug,
            mode=start.mode,
            slot=slot,
            started=start.now,
            format=game.format,
            setup=msgspec.json.encode(setup).decode(),
            state=msgspec.json.encode(state).decode(),
        )


def _walk_away(game: Game, match: Match, now: datetime) -> None:
    match.refresh_from_db()
    if game.resignation:
        with suppress(IllegalMove, StalePage):  # it has ended in the meantime
            pipeline.play(game, match, match.seq, [Move(game.resignation)], now)
    abandon(Match.objects.filter(pk=match.pk))


def abandon(matches: QuerySet[Match]) -> None:
    """Closes those that are open, with no result and no penalty."""
    matches.filter(status=Match.Status.OPEN).update(status=Match.Status.ABANDONED)


def open_matches(player: Player | None) -> defaultdict[str, dict[str, Match]]:
    """The player's open matches by game and then by slot, without their deals."""
    found: defaultdict[str, dict[str, Match]] = defaultdict(dict)
    if player:
        matches = player.matches.filter(status=Match.Status.OPEN)
        for match in matches.defer("setup", "state", "log"):
            found[match.game][match.slot] = match
    return found
