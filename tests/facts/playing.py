"""Ways to play a matching board, for the tests of both games."""

import re

from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.facts.rules.deck import Fact

# The deck as its rule states it, independent of the starter pack.
PAIRS = [
    (a, b)
    for a in range(1, 20)
    for b in range(a, 20)
    if 10 not in (a, b) and a * b > 100 and (a, b) != (12, 12)
] + [(17, 21)]
PRODUCTS = sorted({a * b for a, b in PAIRS})


def _fact(product):
    first, *others = [(a, b) for a, b in PAIRS if a * b == product]
    return Fact(*first, tuple(others))


DECK = [_fact(product) for product in PRODUCTS]


def expression(board, fact):
    return f"tap:e{board.expressions.index(fact)}"


def result(board, fact):
    return f"tap:r{board.results.index(fact)}"


def pair(board, fact, other=None):
    """A right attempt, or with `other` a wrong one."""
    return [expression(board, fact), result(board, fact if other is None else other)]


def clearing(board, start=0):
    return [tap for fact in range(start, len(board.facts)) for tap in pair(board, fact)]


def stamped(taps, start, step):
    return [f"{tap}@{start + index * step}" for index, tap in enumerate(taps)]


def words(element):
    return " ".join(element.get_text(" ").split())


def value(face):
    """What a tile's text comes to."""
    a, *b = map(int, re.findall(r"\d+", face))
    return a * b[0] if b else a


def evaluate(text):
    """Python's own value for a line of arithmetic."""
    assert re.fullmatch(r"[\d²×+− ]+", text)
    return eval(text.replace("²", "**2").replace("×", "*").replace("−", "-"))


def progress(game, player):
    """The game's part of the progress page."""
    context = game.progress_context(player) | {"game": game}
    return BeautifulSoup(render_to_string(f"{game.app}/progress.html", context), "html.parser")
