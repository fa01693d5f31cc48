"""The This device board: typed names, which only the browser that typed them ever sees."""

import hashlib
import secrets
import unicodedata

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.core.game import BadStart
from games.core.models import Match
from games.last_bit_standing.models import NAME_LENGTH, RANKING, DeviceStanding, NameCard, Result

COOKIE = "lbs_device"
UNNAMED = "Guest"


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _device(request: HttpRequest) -> str:
    return _digest(request.COOKIES.get(COOKIE, ""))


def read_name(request: HttpRequest) -> str:
    """A form with no name field, such as the door's, plays on under the last name typed."""
    if "name" not in request.POST:
        return last_name(request) or UNNAMED
    name = unicodedata.normalize("NFC", " ".join(request.POST.get("name", "").split()))
    if len(name) > NAME_LENGTH:
        raise BadStart(f"A name may be {NAME_LENGTH} characters long at most.")
    if any(unicodedata.category(character) == "Cc" for character in name):
        raise BadStart("That name holds a character that cannot be shown.")
    return name or UNNAMED


def last_name(request: HttpRequest) -> str:
    cards = NameCard.objects.filter(device=_device(request)).order_by("-id")
    return cards.values_list("name", flat=True).first() or ""


def seat(request: HttpRequest, response: HttpResponse, match_id: str, name: str) -> None:
    """Names a new match. One that is being resumed keeps its name and its device."""
    token = request.COOKIES.get(COOKIE) or secrets.token_urlsafe()
    card = NameCard(match_id=match_id, device=_digest(token), name=name)
    NameCard.objects.bulk_create([card], ignore_conflicts=True)
    response.set_cookie(
        COOKIE,
        token,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def count(match: Match, result: Result) -> None:
    if card := NameCard.objects.filter(match=match).first():
        key = {"device": card.device, "folded_name": card.name.casefold()}
        row = DeviceStanding.objects.filter(**key).first() or DeviceStanding(**key, name=card.name)
        row.count(result)
        row.save()


def board(request: HttpRequest) -> QuerySet[DeviceStanding]:
    return DeviceStanding.objects.filter(device=_device(request)).order_by(*RANKING)


def reset(request: HttpRequest) -> None:
    """Forgets every name, but for that of a game still being played."""
    board(request).delete()
    cards = NameCard.objects.filter(device=_device(request))
    cards.exclude(match__status=Match.Status.OPEN).delete()
