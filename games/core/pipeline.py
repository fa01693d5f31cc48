"""The one way that a move reaches a match, in every game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any

import msgspec
from django.db import transaction
from django.dispatch import Signal

from games.core import limits
from games.core.game import Game
from games.core.models import Match, Player
from games.core.moves import PAUSE, RESUME, IllegalMove, Move, StalePage, unplayed

recorded = Signal()
"""Follows `Game.record` in its transaction, with `match`, `setup`, `earnings` and `now`."""


@dataclass(frozen=True)
class Turn:
    """A match's setup, with its state before and after one request."""

    setup: Any
    before: Any
    after: Any
    played: int = 0
    """How many moves were new."""


def read(game: Game, match: Match) -> Turn:
    state = msgspec.json.decode(match.state, type=game.state_type)
    return Turn(_read_setup(game, match.setup), state, state)


@lru_cache(maxsize=128)
def _read_setup(game: Game, text: str) -> Any:
    """A setup is frozen, and the same at every move."""
    return msgspec.json.decode(text, type=game.setup_type)


def play(game: Game, match: Match, seq: int, moves: Sequence[Move], now: datetime) -> Turn:
    """Applies all of `moves` once, or raises IllegalMove or StalePage and keeps none.

    Either way, `match` is left as it stands in the database.
    """
    while True:
        if match.status == Match.Status.ABANDONED:
            raise StalePage
        turn = read(game, match)
        setup, state = turn.setup, turn.before
        log = match.log.splitlines()
        earnings: list[Any] = []
        for move in unplayed(moves, log, seq):
            if game.is_over(setup, state):
                if move.verb in (PAUSE, RESUME):
                    continue
                if game.is_over(setup, turn.before):
                    raise IllegalMove("This game is over.")
                raise IllegalMove("A move came after the one that would end the game.")
            before, state = state, game.play(setup, state, move)
            earnings += game.earned(setup, before, state)
            log.append(str(move))
        if not (played := len(log) - match.seq):
            return turn
        if len(log) > limits.MOVES_A_MATCH:
            raise IllegalMove(f"A game holds {limits.MOVES_A_MATCH:,} moves. Start a new one.")

        update = {
            "state": msgspec.json.encode(state).decode(),
            "log": "\n".join(log),
            "seq": len(log),
        }
        if game.is_over(setup, state):
            update["status"] = Match.Status.FINISHED
        if _save(game, match, setup, update, earnings, now):
            return Turn(setup, turn.before, state, played)
        match.refresh_from_db()


def _save(
    game: Game, match: Match, setup: Any, update: dict[str, Any], earnings: list[Any], now: datetime
) -> bool:
    if not earnings:
        return _update_if_unchanged(match, update)
    with transaction.atomic():
        Player(pk=match.player_id).lock()
        # A merge may have given the match to another player, whose earnings these then are.
        if saved := _update_if_unchanged(match, update, player_id=match.player_id):
            game.record(match, earnings, now)
            recorded.send(game, match=match, setup=setup, earnings=earnings, now=now)
    return saved


def _update_if_unchanged(match: Match, update: dict[str, Any], **also: Any) -> bool:
    if not Match.objects.filter(pk=match.pk, seq=match.seq, **also).update(**update):
        return False
    for name, value in update.items():
        setattr(match, name, value)
    return True
