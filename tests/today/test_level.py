"""A session is neither years too easy nor years too hard."""

from datetime import timedelta
from random import Random
from types import SimpleNamespace

import pytest

from games.today.rules import dealing, path
from tests.today.children import FACTS, FIRST_DAY, Diary


def sessions(diary, days):
    """Deals her a session a day, and yields its questions. She gets them all right."""
    random = Random(0)
    for today in (FIRST_DAY + timedelta(day) for day in range(days)):
        questions = [it.question for it in dealing.deal(diary.learner, today, random).rounds]
        for question in questions:
            diary.note(path.step_of(question), today, True)
        diary.sessions.append((5, 6))
        yield questions


@pytest.mark.parametrize("age", [11, 13])
def test_an_older_childs_square_fills_without_a_run_of_easy_sums(age):
    diary, easy = Diary(SimpleNamespace(age=age)), []
    for questions in sessions(diary, 30):
        steps = [path.step_of(it) for it in questions]
        assert steps[0].stage not in ("table-2", "table-10", "table-5")
        twos = [it for it, step in zip(questions, steps, strict=True) if step.stage == "table-2"]
        assert "tables/times" not in {it.skill for it in twos}
        easy.append(len(twos))
    assert max(easy) <= 3
    assert set(FACTS) <= set(diary.learner.learnt())


def test_one_right_answer_far_ahead_does_not_move_a_young_child():
    diary = Diary(SimpleNamespace(age=7))
    diary.note(path.BY_CODE["negatives/take-negative medium"], FIRST_DAY - timedelta(1), True)
    assert diary.learner.place == path.start_for(7)
