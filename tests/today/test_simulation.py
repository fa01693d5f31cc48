"""Simulated children play for sixty days, by the real memory and the real plans."""

from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from content.questions.topics import TOPICS
from games.today.rules import dealing, path, troubles
from tests.today.children import (
    CHILDREN,
    FIRST_DAY,
    MODELS,
    Diary,
    HalfLives,
    answers_at_random,
    answers_by_today,
    sixty_days,
)

A_SAMPLE = {(HalfLives, 6, "weak"), (HalfLives, 11, "able")}
EVERY_CHILD = [
    pytest.param(*it, marks=() if it in A_SAMPLE else pytest.mark.slow)
    for it in ((model, *child) for model in MODELS for child in CHILDREN)
]


@pytest.mark.parametrize(("model", "age", "ability"), EVERY_CHILD)
def test_a_child_gets_most_right_and_is_never_stuck_for_a_week(model, age, ability):
    diary = sixty_days(model(age, ability, 0))
    assert 0.7 <= diary.accuracy(range(3, 60)) <= 0.9

    firsts = defaultdict(dict)
    for asked in diary.asked:
        firsts[asked.step].setdefault(asked.day, asked.is_right)
    met_on = {min(days) for days in firsts.values()}
    learnt_on = {(it.learnt - FIRST_DAY).days for it in diary.memories.values() if it.learnt}
    for week in (range(day, day + 7) for day in range(54)):
        assert (met_on | learnt_on) & set(week), f"nothing was new or learned in {week}"
        for step, days in firsts.items():
            assert any(days.get(day, True) for day in week), f"{step} was missed all of {week}"


@pytest.mark.slow
@pytest.mark.parametrize(("age", "ability"), CHILDREN)
def test_the_tables_take_three_quarters_of_the_answers_of_random_practice(age, ability):
    """This holds where a lapse costs something. `scripts/bench children` has the other model."""
    by_today = sum(answers_by_today(HalfLives(age, ability, seed)) for seed in range(3))
    at_random = sum(answers_at_random(HalfLives(age, ability, seed)) for seed in range(3))
    assert by_today <= 0.75 * at_random


@pytest.mark.parametrize("code", ["column-methods/take medium", "fraction-sums/add-unlike easy"])
def test_a_planted_mistake_returns_with_new_numbers_until_it_has_gone(code):
    """She makes it whenever she can until day 12, and is right about all else."""
    step, random, diary = path.BY_CODE[code], Random(1), Diary(HalfLives(11, "able", 0))
    homework = TOPICS[step.topic].make(step.difficulty, random, step.skill)
    planted = troubles.mistakes_in(homework.wrong[0].mistake)[0]
    diary.note(step, FIRST_DAY, False, planted)
    tempted = {}
    for day in range(1, 28):
        today = FIRST_DAY + timedelta(day)
        for question in (it.question for it in dealing.deal(diary.learner, today, random).rounds):
            traps = troubles.traps(question)
            is_tempted = question.family == step.topic and planted in traps
            if is_tempted:
                tempted[day] = question.code
            if is_tempted and day < 12:
                diary.note(path.step_of(question), today, False, planted)
            else:
                diary.note(path.step_of(question), today, True, avoided=traps)
        diary.sessions.append((5, 6))
        if day < 16:
            assert diary.troubles, "it was dropped before it had been avoided twice"
    days = [0, *sorted(it for it in tempted if it <= 16)]
    assert max(after - before for before, after in pairwise(days)) <= 4
    assert len(set(tempted.values())) > 0.8 * len(tempted)
    assert not diary.troubles
