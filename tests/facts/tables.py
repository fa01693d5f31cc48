"""Reading and answering questions on the times tables, as a child would from the page."""

import re
from itertools import combinations

from tests.visitor import words

TABLES = range(2, 13)
PAIRS = [(a, b) for a in TABLES for b in TABLES if a <= b]
EVERY_CHOICE = [each for size in range(1, 12) for each in combinations(TABLES, size)]


def solve(text):
    """The pair that a question is about, smaller first, and its answer."""
    first, second = map(int, re.findall(r"\d+", text))
    if "÷" in text:
        known, answer = second, first // second
    elif "?" in text:
        known, answer = first, second // first
    else:
        return (min(first, second), max(first, second)), first * second
    return (min(known, answer), max(known, answer)), answer


def asked(page):
    return words(page.select_one("[data-recall]"))


def answer_all(visitor, is_right=lambda pair: True):
    """Types answers until no question is left. Returns the pairs asked, and the last page."""
    page, pairs = visitor.page(), []
    while page.select_one("[data-recall]"):
        pair, answer = solve(asked(page))
        pairs.append(pair)
        page = visitor.play("answer", answer=answer if is_right(pair) else answer + 1)
    return pairs, page


def sit_check(visitor, wrong=()):
    """Answers as the page's script does. `wrong` holds places among the 28."""
    texts = visitor.page().select_one("#table")["data-to-ask"].split(",")
    answers = (solve(text)[1] + (place in wrong) for place, text in enumerate(texts))
    return visitor.play(*(move for it in answers for move in ("ask", f"answer:{it}@2000")))
