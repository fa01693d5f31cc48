"""Pupils' pages: joining a class, listing their classes, and handing the computer to another."""

from datetime import datetime

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.classes import code_lookup, codes, enrolment, nicknames
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Pupil
from games.classes.selectors import pupils_of_player
from games.core import players
from games.core.game import BadStart, Context, NoDeal
from games.core.limits import TooMany
from games.core.models import Match
from games.core.responses import SeeOther

SOUND_COOKIES = ("sound", "voice")
NO_SUCH_CODE = "No class has that code. Check it against the board, and try again."
CLOSED = "This class is closed. If you were in it before, ask your teacher to put you back."
PLAYED_BEFORE = "You had played this before your class was given it, so it is not in the report."


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    """The join page. It takes a class code and a nickname, or a pupil's return code."""
    code = codes.normalize(request.POST.get("code") or code)
    context = {"code": code[:20], "nickname": request.POST.get("nickname", "")}
    if not code:
        blank = {"code_error": "Type the code that is on the board."}
        return (
            _render_join_page(request, context | blank, 422)
            if request.POST
            else _render_join_page(request, context)
        )
    now = timezone.now()
    try:
        found = code_lookup.find_by_code(request, code, now)
        # Look for a double click first. Its first request may have used up the return code, or
        # filled the class.
        player = players.repeated(request)
        if player and (pupil := pupils_of_player(player.pk).first()):
            return _with_sound_off(_redirect_to_lesson(request, pupil, now))
        if isinstance(found, Class):
            return _join_class(request, found, context, now)
        if isinstance(found, Pupil):
            return _return_to_class(request, found, context, now)
    except enrolment.CannotJoin as refusal:
        return _render_join_page(request, context | {"code_error": refusal}, 403)
    except TooMany as refusal:
        response = _render_join_page(request, context | {"code_error": refusal}, 429)
        response["Retry-After"] = "60"
        return response
    return _render_join_page(request, context | {"code_error": NO_SUCH_CODE}, 404)


def _join_class(
    request: HttpRequest, school_class: Class, context: Context, now: datetime
) -> HttpResponse:
    pupil = pupils_of_player(players.current_id(request)).filter(school_class=school_class).first()
    if pupil:
        # Whoever typed the code may be the next child at this computer, so show who is playing.
        return SeeOther(reverse("classes:mine"))
    if not school_class.is_open:
        raise enrolment.CannotJoin(CLOSED)
    context = context | _class_context(school_class)
    if request.method != "POST":
        return _render_join_page(request, context)
    try:
        nickname = nicknames.clean(context["nickname"])
    except ValidationError as error:
        return _render_join_page(request, context | {"nickname_error": error.message}, 422)
    pupil = enrolment.enrol(school_class, players.current_or_new(request), nickname, now)
    return _with_sound_off(_redirect_to_lesson(request, pupil, now))


def _return_to_class(
    request: HttpRequest, pupil: Pupil, context: Context, now: datetime
) -> HttpResponse:
    if request.method != "POST":
        return _render_join_page(
            request, context | _class_context(pupil.school_class) | {"returning": True}
        )
    classmates = pupils_of_player(players.current_id(request)).filter(
        school_class=pupil.school_class
    )
    if classmates.exclude(pk=pupil.pk).exists():
        players.forget(request)
    enrolment.put_back(pupil, players.current_or_new(request), now)
    return _with_sound_off(_redirect_to_lesson(request, pupil, now))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def my_classes(request: HttpRequest) -> HttpResponse:
    latest: dict[int, Pupil] = {}
    for pupil in pupils_of_player(players.current_id(request)).prefetch_related(
        "school_class__lessons"
    ):
        latest.setdefault(pupil.school_class_id, pupil)
    if not latest:
        return SeeOther(reverse("classes:join"))
    for pupil in latest.values():
        if request.POST.get("class") == str(pupil.school_class_id):
            return _redirect_to_lesson(request, pupil, timezone.now())
    listed = [{"pupil": pupil, **_class_context(pupil.school_class)} for pupil in latest.values()]
    return render(request, "classes/mine.html", {"memberships": listed})


@require_POST
def not_you(request: HttpRequest) -> HttpResponse:
    """Makes this browser forget its player, so that the next pupil can join from it."""
    players.forget(request)
    code = codes.normalize(request.POST.get("code", ""))[:20]
    return SeeOther(reverse("classes:join", args=[code] if code else []))


def _class_context(school_class: Class) -> Context:
    lesson = school_class.lesson
    return {"class": school_class, "lesson": lesson, "activity": ACTIVITIES[lesson.game]}


def _render_join_page(request: HttpRequest, context: Context, status: int = 200) -> HttpResponse:
    player_id = players.current_id(request)
    browser = {"has_player": bool(player_id), "current_pupil": pupils_of_player(player_id).first()}
    return render(request, "classes/join.html", context | browser, status=status)


def _redirect_to_lesson(request: HttpRequest, pupil: Pupil, now: datetime) -> HttpResponse:
    try:
        match = enrolment.start_lesson(pupil, now)
    except (BadStart, NoDeal, TooMany) as error:
        messages.error(request, f"You are in the class, but its game cannot start. {error}")
        return SeeOther(reverse("classes:mine"))
    marks = pupil.marks.filter(at__gte=match.started, lesson=pupil.school_class.lesson)
    if match.status == Match.Status.FINISHED and not marks.exists():
        messages.info(request, PLAYED_BEFORE)
    return SeeOther(match.get_absolute_url())


def _with_sound_off(response: HttpResponse) -> HttpResponse:
    for name in SOUND_COOKIES:
        response.set_cookie(name, "off", max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
