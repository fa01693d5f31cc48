"""A pupil's marked paper, which she sees once the results have been released."""

from typing import NamedTuple

from django.utils import timezone

from games.classes.models import Mark
from games.classes.results import Result, Results
from games.core.models import Match
from games.quiz import marking
from games.quiz.rules import lessons
from games.quiz.rules.exams.play import refusal_of, tries
from games.quiz.rules.exams.state import Setup, State
from games.quiz.rules.lessons import Lesson


class Review(NamedTuple):
    result: Result
    questions: list[tuple[Lesson, Mark]]


def of(match: Match, setup: Setup, state: State) -> Review | None:
    """Sets out every question with its working and its mark, unless those are still withheld."""
    released = match.attempts.filter(is_replaced=False).exclude(assignment__released=None)
    if not (attempt := released.select_related("pupil", "assignment").first()):
        return None
    (result,) = Results(timezone.now(), pk=attempt.pupil_id).of(attempt.pupil, [attempt.assignment])
    marks = {mark.key: mark for mark in attempt.marks.all()}
    questions = [
        (
            lessons.lesson(it.question, it.card, is_typed=bool(it.typed), refusal=refusal_of(it)),
            mark,
        )
        for it in tries(setup, state)
        if (mark := marks.get(marking.key_of(it.question)))
    ]
    return Review(result, questions) if questions else None
