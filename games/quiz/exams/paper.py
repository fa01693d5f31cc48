"""Prints a paper copy of a test, for its teacher."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from content.models import QuestionSet
from games.classes.activities import activity_of
from games.classes.models import TEST, Assignment, Class
from games.core import responses
from games.core.game import BadStart, Game, NoDeal
from games.quiz import sources
from games.quiz.worksheets import exercise


@never_cache
@require_safe
def paper(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    """Prints the same questions, or a topic's same skills. Its address always gives one paper."""
    if not request.user.is_staff:
        raise Http404
    own = Assignment.objects.filter(school_class__in=Class.objects.taught_by(request.user))
    test = get_object_or_404(own, pk=number, options__has_key=TEST)
    usable = QuestionSet.objects.usable_by(request.user)
    if test.question_set and not usable.filter(assignments=test).exists():
        raise Http404
    try:
        options, random = activity_of(test).options(test), Random(f"paper {test.given} {number}")
        source = sources.read(options, is_set_work=True)
        choices = sources.Choices.read(options, source, is_set_work=True)
        questions = source.draw(choices.count, choices.difficulty, random)
    except (BadStart, NoDeal) as error:
        return responses.refusal(404, _("No such worksheet"), str(error), game)
    exercises = [exercise(it, random, is_typed=choices.is_typed) for it in questions]
    return render(
        request, "quiz/exams/paper.html", {"game": game, "test": test, "exercises": exercises}
    )
