"""Plays Today through the real views."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.quiz.rules.practice.state import asked
from tests.quiz.answering import wrong_answer_to


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now().replace(hour=12)) as traveller:
        yield traveller


def next_day(clock, days=1):
    clock.shift(timedelta(days))


def question(visitor):
    return asked(visitor.setup, visitor.state)[0]


def right(question):
    return question.answer


def finish(visitor, answer=right):
    """Plays a session to its end, copying what she misses, and returns its last page."""
    while True:
        now = question(visitor)
        visitor.play("answer", answer=(given := answer(now)))
        page = visitor.play("next" if now.is_right(given) else "answer", answer=now.answer)
        if page.form["data-phase"] == "over":
            return page


def miss(visitor):
    return visitor.play("answer", answer=wrong_answer_to(question(visitor)))


def finds(visitor):
    return int(visitor.page("/today/").select_one(".island")["data-found"])


def known_in_square(visitor):
    return {it["data-pair"] for it in visitor.page("/today/").select("[data-standing=known]")}
