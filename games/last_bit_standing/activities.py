"""A question set, as something for a class to play."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.text import Truncator

from content import models as content
from content.meaning.encodings import ENCODINGS
from content.meaning.question import Question
from games.classes.activities import Activity, Topics
from games.classes.models import Lesson, Mark
from games.core.game import BadStart
from games.core.models import Match
from games.last_bit_standing import wording
from games.last_bit_standing.game import GAME
from games.last_bit_standing.rules.earnings import Earning, Met
from games.last_bit_standing.rules.setup import PRACTICE, Setup


def _topic(question: Question | content.Question) -> str:
    """A question edited to another value gets a column of its own, so old marks stay true."""
    given, answer = (question.given, question.given_as), (question.answer, question.answer_as)
    return " ".join((str(question.id), *given, *answer))


def _label(question: Question | content.Question) -> str:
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
        return {_topic(question): _label(question) for question in questions.order_by("pk")}

    def marks(self, match: Match, setup: Setup, earnings: Sequence[Earning]) -> list[Mark]:
        """A second try follows the shown answer, so it says nothing of what a pupil knew."""
        if not setup.set_slug:
            return []
        questions = {each.question.id: each.question for each in setup.rounds}
        return [
            Mark(
                topic=_topic(questions[met.question_id]),
                label=_label(questions[met.question_id]),
                right=met.right,
                hints=met.hints,
                answer="" if met.right else met.face,
                mistake=wording.mistake(met.mistake).name,
            )
            for met in earnings
            if isinstance(met, Met) and not met.second_try
        ]

    def counts(self, match: Match, setup: Setup, lesson: Lesson, since: datetime) -> bool:
        return lesson.question_set is not None and lesson.question_set.slug == setup.set_slug
