"""Pupils' pages: listing their classes, going to a lesson, and handing the computer to another."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.classes import codes, enrolment
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Pupil
from games.classes.selectors import pupils_of_player
from games.core import players
from games.core.game import BadStart, Context, NoDeal
from games.core.limits import TooMany
from games.core.models import Match
from games.core.responses import SeeOther

PLAYED_BEFORE = "You had played this before your class was given it, so it is not in the report."


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def my_classes(request: HttpRequest) -> HttpResponse:
    seats = pupils_of_player(players.current_id(request)).prefetch_related("school_class__lessons")
    if not seats:
        return SeeOther(reverse("classes:join"))
    for pupil in seats:
        if request.POST.get("class") == str(pupil.school_class_id):
            return redirect_to_lesson(request, pupil, timezone.now())
    # A browser that came in by one code is told no other, or replacing it would not shut it out.
    active = players.who(request).active
    entered_by = active.entered_by if active else ""
    known = next((pupil.shown_code for pupil in seats if pupil.code == entered_by), "")
    listed = [
        {
            "pupil": pupil,
            "code": known if entered_by else pupil.shown_code,
            **class_context(pupil.school_class),
        }
        for pupil in seats
    ]
    return render(request, "classes/mine.html", {"memberships": listed})


@require_POST
def not_you(request: HttpRequest) -> HttpResponse:
    """Hands the browser on, so that the next pupil can join from it."""
    if players.who(request).player and players.current(request):  # not in a second tap
        players.hand_on(request)
    code = codes.normalize(request.POST.get("code", ""))
    is_a_class_code = len(code) == codes.CLASS_CODE_LENGTH  # no other belongs in the history
    return SeeOther(reverse("classes:join", args=[code] if is_a_class_code else []))


def class_context(school_class: Class) -> Context:
    lesson = school_class.lesson
    return {"class": school_class, "lesson": lesson, "activity": ACTIVITIES[lesson.game]}


def redirect_to_lesson(request: HttpRequest, pupil: Pupil, now: datetime) -> HttpResponse:
    try:
        match = enrolment.start_lesson(pupil, now)
    except (BadStart, NoDeal, TooMany) as error:
        messages.error(request, f"You are in the class, but its game cannot start. {error}")
        return SeeOther(reverse("classes:mine"))
    marks = pupil.marks.filter(at__gte=match.started, lesson=pupil.school_class.lesson)
    if match.status == Match.Status.FINISHED and not marks.exists():
        messages.info(request, PLAYED_BEFORE)
    return SeeOther(match.get_absolute_url())
