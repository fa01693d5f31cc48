"""The pupil's pages: joining, their class, and handing the computer on."""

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

from games.classes import codes, guessing, nicknames, seats
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Pupil
from games.core import players
from games.core.game import BadStart, Context, NoDeal
from games.core.limits import TooMany
from games.core.models import Match
from games.core.responses import SeeOther

MUTED = ("sound", "voice")
NO_SUCH_CODE = "No class has that code. Check it against the board, and try again."
CLOSED = "This class is closed. If you were in it before, ask your teacher to put you back."
PLAYED_BEFORE = "You had played this before your class was given it, so it is not in the report."


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    code = codes.read(request.POST.get("code") or code)
    form = {"code": code[:20], "nickname": request.POST.get("nickname", "")}
    if not code:
        blank = {"code_error": "Type the code that is on the board."}
        return _form(request, form | blank, 422) if request.POST else _form(request, form)
    now = timezone.now()
    try:
        found = guessing.look_up(request, code, now)
        # Before the code is judged: the first sending may have used it up, or filled the class.
        if (player := players.repeated(request)) and (seated := seats.of(player.pk).first()):
            return _muted(_land(request, seated, now))
        if isinstance(found, Class):
            return _join(request, found, form, now)
        if isinstance(found, Pupil):
            return _come_back(request, found, form, now)
    except seats.NoSeat as refusal:
        return _form(request, form | {"code_error": refusal}, 403)
    except TooMany as refusal:
        response = _form(request, form | {"code_error": refusal}, 429)
        response["Retry-After"] = "60"
        return response
    return _form(request, form | {"code_error": NO_SUCH_CODE}, 404)


def _join(request: HttpRequest, school_class: Class, form: Context, now: datetime) -> HttpResponse:
    pupil = seats.of(players.current_id(request)).filter(school_class=school_class).first()
    if pupil:
        # Whoever typed the code may be the next child at this computer, so ask.
        return SeeOther(reverse("classes:mine"))
    if not school_class.is_open:
        raise seats.NoSeat(CLOSED)
    form = form | _about(school_class)
    if request.method != "POST":
        return _form(request, form)
    try:
        nickname = nicknames.read(form["nickname"])
    except ValidationError as error:
        return _form(request, form | {"nickname_error": error.message}, 422)
    pupil = seats.take(school_class, players.current_or_new(request), nickname, now)
    return _muted(_land(request, pupil, now))


def _come_back(request: HttpRequest, pupil: Pupil, form: Context, now: datetime) -> HttpResponse:
    if request.method != "POST":
        return _form(request, form | _about(pupil.school_class) | {"returning": True})
    classmates = seats.of(players.current_id(request)).filter(school_class=pupil.school_class)
    if classmates.exclude(pk=pupil.pk).exists():
        players.forget(request)
    seats.put_back(pupil, players.current_or_new(request), now)
    return _muted(_land(request, pupil, now))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def mine(request: HttpRequest) -> HttpResponse:
    latest: dict[int, Pupil] = {}
    for pupil in seats.of(players.current_id(request)).prefetch_related("school_class__lessons"):
        latest.setdefault(pupil.school_class_id, pupil)
    if not latest:
        return SeeOther(reverse("classes:join"))
    for pupil in latest.values():
        if request.POST.get("class") == str(pupil.school_class_id):
            return _land(request, pupil, timezone.now())
    listed = [{"pupil": pupil, **_about(pupil.school_class)} for pupil in latest.values()]
    return render(request, "classes/mine.html", {"seats": listed})


@require_POST
def not_you(request: HttpRequest) -> HttpResponse:
    players.forget(request)
    code = codes.read(request.POST.get("code", ""))[:20]
    return SeeOther(reverse("classes:join", args=[code] if code else []))


def _about(school_class: Class) -> Context:
    lesson = school_class.lesson
    return {"class": school_class, "lesson": lesson, "activity": ACTIVITIES[lesson.game]}


def _form(request: HttpRequest, context: Context, status: int = 200) -> HttpResponse:
    player_id = players.current_id(request)
    here = {"has_player": bool(player_id), "seated": seats.of(player_id).first()}
    return render(request, "classes/join.html", context | here, status=status)


def _land(request: HttpRequest, pupil: Pupil, now: datetime) -> HttpResponse:
    try:
        match = seats.start_lesson(pupil, now)
    except (BadStart, NoDeal, TooMany) as error:
        messages.error(request, f"You are in the class, but its game cannot start. {error}")
        return SeeOther(reverse("classes:mine"))
    marks = pupil.marks.filter(at__gte=match.started, lesson=pupil.school_class.lesson)
    if match.status == Match.Status.FINISHED and not marks.exists():
        messages.info(request, PLAYED_BEFORE)
    return SeeOther(match.get_absolute_url())


def _muted(response: HttpResponse) -> HttpResponse:
    for name in MUTED:
        response.set_cookie(name, "off", max_age=settings.SESSION_COOKIE_AGE, samesite="Lax")
    return response
