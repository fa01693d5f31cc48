"""The join page, which takes a class's code, a pupil's own, one from Put back, or a table's."""

from dataclasses import dataclass
from datetime import datetime

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.classes import code_lookup, codes, enrolment, nicknames, selectors
from games.classes.models import Class, Pupil
from games.classes.views.pupils import class_context, lead_in
from games.core import cookies, players
from games.core.game import Context
from games.core.limits import TooMany
from games.core.merging import merge
from games.core.models import Player
from games.core.profiles import Who
from games.core.responses import SeeOther
from games.live.models import CODE_LENGTH as TABLE_CODE_LENGTH
from games.live.models import Room

NO_SUCH_CLASS = "No class has that code. Check it against the board, and try again."
NO_SUCH_TABLE = (
    "No table has that code, and a class’s code has six characters. Check it, and try again."
)
NO_SUCH_RETURN_CODE = (
    "That code is mistyped, or has been used, or has run out. Ask your teacher for another."
)
NO_SUCH_PUPIL = (
    "No pupil has that code. Check all twelve characters. If they are right, your teacher has "
    "replaced it: ask for your new one."
)
HAS_AN_ACCOUNT = (
    "That code belongs to a pupil who has an account, so sign in instead. If you cannot, ask "
    "your teacher to put you back."
)
# Why the browser's player cannot be added to the pupil whose code was typed.
CLASSMATE = "has another place in this class. If both are yours, your teacher can merge them."
ACCOUNT_HOLDER = "has an account. To move this place into it, ask your teacher to put you back."
BY_CODE = "came in by another code. If both are yours, tell your teacher."


@dataclass
class Visit:
    """One request to the join page."""

    request: HttpRequest
    now: datetime
    context: Context
    here: Who
    repeated: Player | None
    """The player whom the first tap of a double tap has settled on."""

    @property
    def answer(self) -> str:
        """To "Is this you?". One from a page that was about someone else does not count."""
        is_stale = players.is_drawn_for_another(self.request)
        return "" if is_stale else self.request.POST.get("who", "")

    @property
    def named(self) -> Player | None:
        """The profile of this browser that the answer chose."""
        profile = self.here.active if self.answer == "me" else self.here.find(self.answer)
        return profile.player if profile else None

    @property
    def must_ask(self) -> bool:
        player = self.here.player
        if not player or self.repeated or self.named or self.answer == "new":
            return False
        is_used = player.user_id is not None or player.has_progress()
        return is_used or players.is_drawn_for_another(self.request)

    @property
    def chosen(self) -> Player | None:
        """Who is joining, or None for someone new."""
        return self.repeated or self.named or (None if self.answer == "new" else self.here.player)

    def settle(self) -> Player:
        """Makes whoever is joining the active player."""
        if player := self.chosen:
            players.switch(self.request, player)
            return player
        return players.add(self.request, hands_on=True)

    def show(self, status: int = 200, **more: object) -> HttpResponse:
        return render(self.request, "classes/join.html", self.context | more, status=status)

    def ask(self, status: int = 200, **more: object) -> HttpResponse:
        return render(self.request, "classes/is_this_you.html", self.context | more, status=status)

    def go_in(self, pupil: Pupil) -> HttpResponse:
        response = lead_in(self.request, pupil, self.now)
        for name in cookies.SWITCHES:
            cookies.set_for_scripts(response, name, "off")
        return response


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    code = codes.normalize(request.POST.get("code") or code or request.GET.get("code", ""))
    context = {"code": code[:20], "nickname": request.POST.get("nickname", "")}
    visit = Visit(request, timezone.now(), context, players.who(request), players.repeated(request))
    if not code:
        if request.POST:
            return visit.show(422, code_error="Type the code that is on the board.")
        return visit.show()
    try:
        found = code_lookup.find_by_code(request, code, visit.now)
        if isinstance(found, Class):
            return _join_class(visit, found)
        if isinstance(found, Room):
            return SeeOther(found.get_absolute_url())
        if found:
            known = class_context(found.school_class) | {
                "returning": True,
                "is_new": not found.is_claimed,
            }
            if request.method != "POST":
                return visit.show(**known)
            enter = _enter_by_code if found.code == code else _put_back
            return enter(visit, found, known)
    except enrolment.CannotJoin as refusal:
        return visit.show(403, code_error=refusal)
    except TooMany as refusal:
        response = visit.show(429, code_error=refusal)
        response["Retry-After"] = "60"
        return response
    # The first tap of a double tap may have used up a return code.
    if visit.repeated and (pupil := selectors.pupils_of_player(visit.repeated.pk).first()):
        return visit.go_in(pupil)
    return visit.show(404, code_error=_why_unknown(code))


def _why_unknown(code: str) -> str:
    if len(code) == TABLE_CODE_LENGTH:
        return NO_SUCH_TABLE
    if len(code) == codes.RETURN_CODE_LENGTH:
        return NO_SUCH_RETURN_CODE
    return NO_SUCH_PUPIL if len(code) > codes.RETURN_CODE_LENGTH else NO_SUCH_CLASS


def _join_class(visit: Visit, school_class: Class) -> HttpResponse:
    known = class_context(school_class)
    seat = school_class.pupils.filter(player=visit.chosen).first() if visit.chosen else None
    is_anyone_seated = school_class.pupils.filter(player__profiles__in=visit.here.profiles).exists()
    if not (seat or (visit.must_ask and is_anyone_seated) or visit.repeated):
        enrolment.check_for_room(school_class)
    if visit.request.method != "POST":
        return visit.show(**known)
    nickname = ""
    if not seat:
        try:
            nickname = nicknames.clean(visit.context["nickname"])
        except ValidationError as error:
            return visit.show(422, **known, nickname_error=error.message, answer=visit.answer)
    if visit.must_ask:
        return visit.ask(**known, offers_others=True)
    return visit.go_in(enrolment.enrol(school_class, visit.settle(), nickname, visit.now))


def _put_back(visit: Visit, pupil: Pupil, known: Context) -> HttpResponse:
    taker = visit.here.find(visit.chosen.pk) if visit.chosen else None
    if visit.here.find(pupil.player_id):
        # The teacher vouches for this browser, even if it had only come in by the pupil's code.
        players.sign_in(visit.request, player := pupil.player)
    elif taker and taker.entered_by:
        # Or the seat's code would open the player whose code they had only glimpsed.
        return visit.ask(403 if visit.named else 200, **known, why_not=BY_CODE)
    elif visit.must_ask:
        return visit.ask(**known)
    else:
        player = visit.settle()
    enrolment.put_back(pupil, player, visit.now)
    return visit.go_in(pupil)


def _enter_by_code(visit: Visit, pupil: Pupil, known: Context) -> HttpResponse:
    request, held = visit.request, visit.here.find(pupil.player_id)
    if visit.repeated:
        return visit.go_in(pupil)
    if pupil.player.user_id and not held:
        messages.info(request, HAS_AN_ACCOUNT)
        return SeeOther(reverse("hub:account"))
    if held and not held.entered_by:
        players.switch(request, pupil.player)
        return visit.go_in(pupil)
    guest = None if held or visit.answer == "new" else visit.here.player
    if guest and not pupil.is_claimed and not _is_a_classmate(guest, pupil):
        if visit.must_ask:
            return visit.ask(**known, claims=pupil.nickname)
        if visit.named == guest:
            with transaction.atomic():
                enrolment.claim(pupil, guest)
            return visit.go_in(pupil)
    why_not = _why_not_one(visit.here, pupil) if guest else ""
    if guest and (visit.must_ask or why_not):
        return visit.ask(403 if visit.named else 200, **known, why_not=why_not, adds=True)
    with transaction.atomic():
        if guest and visit.named == guest:
            merge(guest, into=pupil.player, entered_by=pupil.code)
        # The code may be being replaced, and then this browser must not slip in behind.
        seat = Pupil.objects.filter(pk=pupil.pk, code=pupil.code, player=pupil.player_id)
        if not seat.update(is_claimed=True):
            raise enrolment.CannotJoin(NO_SUCH_PUPIL)
        players.sign_in(request, pupil.player, entered_by=pupil.code)
    return visit.go_in(pupil)


def _is_a_classmate(player: Player, pupil: Pupil) -> bool:
    return selectors.seats_in_the_same_classes(player, pupil.player).exists()


def _why_not_one(here: Who, pupil: Pupil) -> str:
    """A code may only have been glimpsed, so it cannot make one player of just any two."""
    assert here.player
    if here.player.user_id:
        return ACCOUNT_HOLDER
    if _is_a_classmate(here.player, pupil):
        return CLASSMATE
    return BY_CODE if here.is_by_code else ""
