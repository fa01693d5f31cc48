"""Simulated children, who learn and forget by two models that owe nothing to the scheduler's."""

from datetime import UTC, date, datetime, time, timedelta
from math import exp
from random import Random
from typing import NamedTuple

from games.facts.rules.earnings import Direction, Outcome
from games.facts.rules.memory import Memory, remember
from games.today.rules import path, session, troubles
from games.today.rules.learner import Learner

FIRST_DAY = date(2027, 1, 4)
FACTS = [step for step in path.STEPS if step.fact]
ABILITIES = ("weak", "middling", "able")
KNOWS = {6: (0, 8, 28), 8: (18, 48, 85), 11: (60, 115, 160)}
"""By age and ability, how many steps of the path a child knows at the start, give or take."""
CHILDREN = [(age, ability) for age in KNOWS for ability in ABILITIES]
SLIPS, EDGE = 0.04, 5
WORKS_IT_OUT = (0.5, 0.65, 0.8)
"""By ability, the chance of a right answer to an unknown fact, with its counters in view."""


class Child:
    def __init__(self, age, ability, seed):
        self.age, self.random = age, Random(f"{age} {ability} {seed}")
        self.level = ABILITIES.index(ability)
        knows = KNOWS[age][self.level]
        self.start = {
            step: max(-2.0, min(2.0, (knows - step.place) / EDGE + self.random.gauss(0, 0.6)))
            for step in path.STEPS
        }
        """From −2, for what is quite new to her, to 2 for what she has known for long."""
        self.memory = {}

    def meet(self, step, day, is_helped=False):
        """Answers, and learns from it. She learns from a miss too, as she types the answer."""
        recalls = self.random.random() < self.recall(step, day)
        works_it_out = is_helped and self.random.random() < WORKS_IT_OUT[self.level]
        self.learn(step, day, recalls, 1 if step.fact else 0.7 * self._readiness(step, day))
        return (recalls or works_it_out) and self.random.random() > SLIPS

    def _readiness(self, step, day):
        """A skill is harder to learn while the steps just before it are shaky."""
        earlier = path.STEPS[step.place - 10 : step.place]
        return 0.4 + 0.6 * sum(self.recall(it, day) for it in earlier) / len(earlier)

    def knows_the_tables(self, day):
        """Whether nine facts in ten each have four chances in five of being right tomorrow."""
        return sum(self.recall(fact, day + 1) >= 0.8 for fact in FACTS) >= 0.9 * len(FACTS)


class Traces(Child):
    """Every meeting, right or wrong, leaves a trace that fades as the square root of its age."""

    def recall(self, step, day):
        left = (size / (day - then + 0.02) ** 0.5 for then, size in self.memory.get(step, ()))
        return 1 / (1 + (exp(self.start[step]) + sum(left)) ** -2.2)

    def learn(self, step, day, recalls, ease):
        traces = self.memory.setdefault(step, [])
        is_crammed = any(then == day for then, _ in traces)
        traces.append((day, (0.8, 1.3, 2.0)[self.level] * ease / (4 if is_crammed else 1)))


class HalfLives(Child):
    """A memory has a half-life. A recall after a gap lengthens it, and a miss halves it."""

    def recall(self, step, day):
        kept = 1 / (1 + exp(-2.2 * self.start[step]))
        then, half_life = self.memory.get(step, (day, None))
        return kept + (1 - kept) * 2 ** ((then - day - 0.1) / half_life) if half_life else kept

    def learn(self, step, day, recalls, ease):
        first, growth = (1.0, 1.6, 2.5)[self.level] * ease, (2.0, 2.5, 3.0)[self.level]
        then, half_life = self.memory.get(step, (day, first))
        grown = half_life * (1 + growth * min(1, (day - then) / half_life))
        self.memory[step] = day, grown if recalls else max(first, half_life / 2)


MODELS = (HalfLives, Traces)


class Asked(NamedTuple):
    day: int
    step: path.Step
    is_right: bool


class Diary:
    """A child's sessions, kept by the real memory and planned by the real rules."""

    def __init__(self, child):
        self.child, self.random = child, Random(0)
        self.memories, self.troubles, self.sessions, self.asked = {}, {}, [], []
        self.facts_answered = 0

    @property
    def learner(self):
        start, lately = path.start_for(self.child.age), self.sessions[-3:]
        return Learner(self.child.age, start, self.memories, self.troubles, lately)

    def play(self, day):
        today, missed = FIRST_DAY + timedelta(day), []
        asks = session.plan(self.learner, today, self.random)
        for ask in asks:
            is_right = self.child.meet(ask.step, day, is_helped=ask.is_new and bool(ask.step.fact))
            self.note(ask.step, today, is_right)
            self.asked.append(Asked(day, ask.step, is_right))
            missed += [ask.step] * (not is_right)
        for step in missed:  # each returns before the end
            self.child.meet(step, day)
        self.facts_answered += sum(bool(it.fact) for it in (*(it.step for it in asks), *missed))
        self.sessions.append((len(asks) - len(missed), len(asks)))

    def note(self, step, today, is_right, made="", avoided=()):
        outcome, at = Outcome.RIGHT if is_right else Outcome.WRONG, datetime.combine(today, time(9))
        given = Direction.PRODUCT, outcome, at.replace(tzinfo=UTC), today
        old = self.memories.get(step.code, Memory())
        self.memories[step.code] = remember(old, *given, counts_either_way=True)
        self.troubles = troubles.after(self.troubles, step.code, today, made, avoided)

    def accuracy(self, days):
        kept = [it.is_right for it in self.asked if it.day in days]
        return sum(kept) / len(kept)


def sixty_days(child):
    diary = Diary(child)
    for day in range(60):
        diary.play(day)
    return diary


def answers_by_today(child):
    """Counts her answers to facts, second tries included, until she knows nine in ten."""
    diary, day = Diary(child), 0
    while not child.knows_the_tables(day - 1):
        diary.play(day)
        day += 1
    return diary.facts_answered


def answers_at_random(child):
    """Counts the same for five minutes a day of facts drawn at random, each miss asked again."""
    answers, day, a_day = 0, 0, 19 if child.age <= session.YOUNG else 25
    while not child.knows_the_tables(day - 1):
        drawn = child.random.choices(FACTS, k=a_day)
        missed = [fact for fact in drawn if not child.meet(fact, day)]
        for fact in missed:
            child.meet(fact, day)
        answers, day = answers + a_day + len(missed), day + 1
    return answers
