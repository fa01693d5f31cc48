"""Gives pupils a history, without the time that playing it would take."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from content.questions.question import Card
from content.questions.topics import TOPICS
from games.facts.rules import questions
from games.quiz import records
from games.quiz.rules.rounds import Try
from games.today.rules import path


def answered(player, steps, days_ago, *, right=True):
    """Records a typed answer to each step, as any play would."""
    random, tries = Random(days_ago), []
    for step in steps:
        if step.fact:
            asked = questions.question(step.fact, questions.TIMES, random)
        else:
            asked = TOPICS[step.topic].make(step.difficulty, random, step.skill)
        slip = asked.wrong[0]
        card = Card(asked.answer) if right else Card(slip.face, mistake=slip.mistake)
        tries.append((player.pk, Try(asked, card, typed=card.face)))
    records.record(tries, timezone.now() - timedelta(days_ago))


def learned(player, steps, days_ago):
    """Makes the steps known on that day."""
    for back in (days_ago + 1, days_ago):
        answered(player, steps, back)


def table(number):
    return [step for step in path.STEPS if step.fact and number in (step.fact.a, step.fact.b)]
