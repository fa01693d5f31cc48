"""Reads the moves that a match page posts."""

from collections.abc import Mapping

from django.http import QueryDict

from games.core import limits
from games.core.game import Game
from games.core.moves import IllegalMove, Move


def read_moves(form: QueryDict, game: Game, age: int) -> tuple[int, list[Move]]:
    """How many moves the page had seen, and its new ones. May raise IllegalMove."""
    seq, texts = form.get("seq", ""), form.getlist("move")
    if not (seq.isdecimal() and len(seq) < 10 and texts):
        raise IllegalMove("incomplete-form")
    if len(texts) > limits.MOVES_A_REQUEST:
        raise IllegalMove("long-request", most=limits.MOVES_A_REQUEST)
    return int(seq), [with_fields(Move.parse(text, age), form, game.fields) for text in texts]


def with_fields(move: Move, form: QueryDict, fields: Mapping[str, str]) -> Move:
    """See `Game.fields`."""
    if move.argument or move.verb not in fields:
        return move
    values = (" ".join(value.split()) for value in form.getlist(fields[move.verb]))
    return Move(move.verb, ",".join(values), move.stamp, move.age)
