"""Applies moves to a match and saves them, in the same way for every game."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from msgspec.structs import replace

from games.core import durability, limits, match_sql, storage
from games.core.game import Game, Rulebook
from games.core.models import Match, Player
from games.core.moves import PAUSE, RESUME, IllegalMove, Move, StalePage, unplayed

recorded = Signal()
"""Follows `Game.record` in its transaction, with `match`, `setup`, `earnings` and `now`."""


@dataclass(frozen=True)
class Turn:
    """Holds a match's setup, with its state before and after one request."""

    setup: Any
    before: Any
    after: Any
    played: int = 0
    """How many moves were new."""


def read(game: Game, match: Match) -> Turn:
    setup, state = storage.read(game.rulebook(match.mode), match)
    return Turn(setup, state, state)


def play(game: Game, match: Match, seq: int, moves: Sequence[Move], now: datetime) -> Turn:
    """Applies all of `moves` once, or raises IllegalMove or StalePage and keeps none.

    Either way, `match` is left as it stands in the database.
    """
    rules = game.rulebook(match.mode)
    if match.started_at_page:
        moves = [replace(it, verb=PAUSE) if it.verb == rules.early_end else it for it in moves]
    while True:
        setup, before = storage.read(rules, match)
        if match.status == Match.Status.ABANDONED:
            raise StalePage
        log = match.log.splitlines()
        try:
            new_moves = unplayed(moves, log, seq)
        except StalePage:
            new_moves = rules.catch_up(setup, log, seq, moves)
        after, played, earnings = _apply(rules, setup, before, new_moves)
        if not played:
            return Turn(setup, before, before)
        if match.seq + len(played) > limits.MOVES_A_MATCH and not rules.is_over(setup, after):
            raise IllegalMove("long-match", most=limits.MOVES_A_MATCH)

        changes = {
            "state": storage.encode(after),
            "log": "\n".join([match.log, *map(str, played)]).lstrip("\n"),
            "ages": _with_ages(match.ages, played),
            "seq": match.seq + len(played),
            "status": Match.Status.FINISHED if rules.is_over(setup, after) else match.status,
        }
        # Set work waits for the disk, since its moves may be marked later.
        must_last = bool(match.started_at_page) and any(it.verb != rules.page_turn for it in played)
        if _save(game, match, setup, changes, earnings, now, must_last=must_last):
            return Turn(setup, before, after, len(played))
        match.refresh_from_db()


def _apply(
    rules: Rulebook, setup: Any, start: Any, moves: Sequence[Move]
) -> tuple[Any, list[Move], list[Any]]:
    """Plays the moves, and returns the new state, the moves that count and what they earned."""
    state = start
    played: list[Move] = []
    earnings: list[Any] = []
    for move in moves:
        if rules.is_over(setup, state):
            if move.verb in (PAUSE, RESUME):
                continue
            raise IllegalMove("past-the-end" if played else "over")
        before, state = state, rules.play(setup, state, move)
        earnings += rules.earned(setup, before, state)
        played.append(move)
    return state, played, earnings


def _with_ages(ages: str | None, played: Sequence[Move]) -> str | None:
    return None if ages is None else " ".join([ages, *(str(move.age) for move in played)]).lstrip()


def _save(
    game: Game,
    match: Match,
    setup: Any,
    changes: dict[str, Any],
    earnings: list[Any],
    now: datetime,
    *,
    must_last: bool,
) -> bool:
    # The page that started a match hears of its end, even if the last move earned nothing.
    if not (earnings or (match.started_at_page and changes["status"] == Match.Status.FINISHED)):
        with nullcontext() if must_last else durability.not_waiting_for_the_disk():
            return _write(match, changes)
    with transaction.atomic():
        Player(pk=match.player_id).lock()
        if saved := _write(match, changes):
            if earnings:
                game.rulebook(match.mode).record(match, earnings, now)
            recorded.send(game, match=match, setup=setup, earnings=earnings, now=now)
    return saved


def _write(match: Match, changes: dict[str, Any]) -> bool:
    if saved := match_sql.write(match, changes):
        for name, value in changes.items():
            setattr(match, name, value)
    return saved
