"""Reads what a page posts: its moves, and the numbers in its fields."""

from collections.abc import Mapping

from django.http import QueryDict

from games.core import limits
from games.core.game import Rulebook
from games.core.moves import IllegalMove, Move


def read_number(text: str) -> int | None:
    """Reads a whole number that any database can hold, or returns None."""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def read_moves(form: QueryDict, rules: Rulebook, age: int) -> tuple[int, list[Move]]:
    """Returns how many moves the page had seen, and its new ones. May raise IllegalMove."""
    seq, texts = read_number(form.get("seq", "")), form.getlist("move")
    if seq is None or not texts:
        raise IllegalMove("incomplete-form")
    if len(texts) > limits.MOVES_A_REQUEST:
        raise IllegalMove("long-request", most=limits.MOVES_A_REQUEST)
    moves = []
    for place, text in enumerate(texts):
        own = _as_it_was(form, place)
        move = with_fields(Move.parse(text, age), own, rules.fields)
        moves.append(_with_target(move, own, rules.targets))
    return seq, moves


def _as_it_was(form: QueryDict, place: int) -> QueryDict:
    """Picks out what was typed at one of several moves that have waited for the same request."""
    if len(typed := form.getlist("answer")) < 2:
        return form
    own = form.copy()
    own.setlist("answer", typed[place : place + 1])
    return own


def with_fields(move: Move, form: QueryDict, fields: Mapping[str, str]) -> Move:
    """Gives a move its argument from the form field that `fields` names for its verb."""
    if move.argument or move.verb not in fields:
        return move
    values = (" ".join(value.split()) for value in form.getlist(fields[move.verb]))
    return Move(move.verb, ",".join(values), move.stamp, move.age)


def _with_target(move: Move, form: QueryDict, targets: Mapping[str, str]) -> Move:
    """Adds what a move is aimed at to its argument, as `Rulebook.targets` describes."""
    if move.verb not in targets or "," in move.argument:
        return move
    target = form.get(targets[move.verb], "").strip()
    return Move(move.verb, f"{move.argument},{target}", move.stamp, move.age)
