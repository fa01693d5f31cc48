"""Turns a session's plan into questions."""

from datetime import date
from random import Random

from content.questions.question import Question
from content.questions.topics import TOPICS
from games.facts.rules import questions
from games.facts.rules.memory import Mastery
from games.quiz.rules.practice import state
from games.quiz.rules.rounds import Round
from games.today.rules import session, troubles
from games.today.rules.learner import Learner
from games.today.rules.path import Step
from games.today.rules.session import Ask

TRIES_FOR_A_TRAP = 10
BACKWARDS = (questions.MISSING, questions.DIVIDE)


class Setup(state.Setup, frozen=True):
    new: tuple[int, ...] = ()
    """The places of the rounds that ask something new."""
    unlearnt: tuple[str, ...] = ()
    """The codes of its steps that she had yet to learn when it was dealt."""


def deal(learner: Learner, today: date, random: Random) -> Setup:
    asks = session.plan(learner, today, random)
    unlearnt = {ask.step.code for ask in asks if not learner.memory(ask.step).learnt}
    return Setup(
        tuple(Round(_question(ask, learner, random)) for ask in asks),
        seed=random.getrandbits(48),
        new=tuple(place for place, ask in enumerate(asks) if ask.is_new),
        unlearnt=tuple(sorted(unlearnt)),
    )


def _question(ask: Ask, learner: Learner, random: Random) -> Question:
    """Makes a step's question. If a mistake is to return, it is one that tempts that mistake."""
    step = ask.step
    if step.fact:
        return questions.question(step.fact, random.choice(_ways_to_ask(step, learner)), random)
    for _ in range(TRIES_FOR_A_TRAP):
        made = TOPICS[step.topic].make(step.difficulty, random, step.skill)
        if not ask.mistake or ask.mistake in troubles.traps(made):
            break
    return made


def _ways_to_ask(fact: Step, learner: Learner) -> tuple[str, ...]:
    """Lists how a fact may be asked: backwards once outgrown, and either way once known."""
    if learner.age <= session.YOUNG:
        return (questions.TIMES,)
    if learner.has_outgrown(fact):
        return BACKWARDS
    is_known = learner.memory(fact).mastery == Mastery.KNOWN
    return (questions.TIMES, questions.TIMES, *BACKWARDS) if is_known else (questions.TIMES,)
