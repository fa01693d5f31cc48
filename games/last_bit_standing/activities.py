"""A question set, as something for a class to play."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.text import Truncator

from content import models as content
from content.meaning.encodings import ENCODINGS
from content.meaning.question import CONVERSION, TOPIC, Question
from content.meaning.topics import TOPICS
from games.classes.activities import Activity, Topics
from games.classes.models import Lesson, Mark
from games.core.game import BadStart
from games.core.models import Match
from games.last_bit_standing import selectors, wording
from games.last_bit_standing.game import GAME
from games.last_bit_standing.rules.earnings import Earning, Met
from games.last_bit_standing.rules.setup import PRACTICE, Setup

LONGEST_ANSWER = 40


def _topic(question: Question) -> str:
    """A question edited to another answer gets a column of its own, so old marks stay true."""
    if question.kind == TOPIC:
        return question.code  # each pupil has other numbers, in the same column
    if question.kind != CONVERSION:
        return f"{question.id} {question.answer}"
    given, answer = (question.given, question.given_as), (question.answer, question.answer_as)
    return " ".join((str(question.id), *given, *answer))


def _drawn_label(code: str) -> str:
    slug, number = code.split()
    return f"{TOPICS[slug].title} {number}"


def _label(question: Question) -> str:
    if question.kind == TOPIC:
        return _drawn_label(question.code)
    if question.kind != CONVERSION:
        return f"{Truncator(question.prompt).chars(60)} → {Truncator(question.answer).chars(30)}"
    answer = f"{ENCODINGS[question.answer_as].label} {question.answer}"
    if question.given:
        return f"{ENCODINGS[question.given_as].label} {question.given} → {answer}"
    return f"{Truncator(question.prompt).chars(40)} → {answer}"


class QuestionSet(Activity):
    """Pupils land in Practice, which asks every question. The set's table counts too."""

    game = GAME
    mode = PRACTICE
    title = "A question set"
    noun = "question"
    takes_a_set = True

    def options(self, lesson: Lesson) -> dict[str, str]:
        if not lesson.question_set or lesson.question_set.status != content.Status.PUBLISHED:
            raise BadStart("Its question set has been withdrawn. Tell your teacher.")
        return {"set": lesson.question_set.slug}

    def topics(self, lesson: Lesson) -> Topics:
        if not lesson.question_set:
            return {}
        questions = content.Question.objects.published().filter(sets=lesson.question_set)
        dealt = [row.dealt for row in questions.order_by("pk")]
        drawn = [
            f"{slug} {number}"
            for slug, plan in selectors.draws(lesson.question_set).items()
            for number in range(1, len(plan) + 1)
        ]
        stored = {_topic(question): _label(question) for question in dealt}
        return stored | {code: _drawn_label(code) for code in drawn}

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        """A second try follows the shown answer, so it says nothing of what a pupil knew."""
        if not setup.set_slug:
            return []
        return [
            Mark(
                topic=_topic(setup.rounds[met.deal].question),
                label=_label(setup.rounds[met.deal].question),
                right=met.right,
                hints=met.hints,
                answer="" if met.right else Truncator(met.face).chars(LONGEST_ANSWER),
                mistake=wording.mistake(met.mistake).name,
            )
            for met in earnings
            if isinstance(met, Met) and not met.second_try
        ]

    def counts(self, match: Match, setup: Setup, lesson: Lesson, since: datetime) -> bool:
        return lesson.question_set is not None and lesson.question_set.slug == setup.set_slug
