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
from games.today.rules.session import Ask

TRIES_FOR_A_TRAP = 10
KNOWN_FACTS_ASK = (questions.TIMES, questions.TIMES, questions.MISSING, questions.DIVIDE)
"""Once a fact is known, a child who is past the youngest is asked it backwards half the time."""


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
        goes_back = learner.age > session.YOUNG and learner.memory(step).mastery == Mastery.KNOWN
        skill = random.choice(KNOWN_FACTS_ASK) if goes_back else questions.TIMES
        return questions.question(step.fact, skill, random)
    for _ in range(TRIES_FOR_A_TRAP):
        made = TOPICS[step.topic].make(step.difficulty, random, step.skill)
        if not ask.mistake or ask.mistake in troubles.traps(made):
            break
    return made
