"""Looks up a typed code, and throttles guesses without locking out a school."""

from datetime import datetime

from django.conf import settings
from django.http import HttpRequest

from games.classes import seats
from games.classes.models import Class, Pupil
from games.core import limits, players
from games.core.limits import Rate

BY_A_BROWSER = Rate("wrong codes", 10)
BY_AN_ADDRESS = Rate("wrong codes from this network", 1000)


def look_up(request: HttpRequest, code: str, now: datetime) -> Class | Pupil | None:
    """The class that has this code, or the pupil whom it puts back. May raise TooMany.

    Past a rate, a right code is refused too: otherwise the refusal would mark the wrong ones.
    A browser past its own rate spends no more of its school's.
    """
    address = limits.address(request)
    # Those without cookies share a count. The refusal sets one, so a real browser's next try works.
    browser = players.current_id(request) or request.COOKIES.get(settings.CSRF_COOKIE_NAME, address)
    BY_A_BROWSER.check(browser)
    BY_AN_ADDRESS.check(address)
    found = Class.objects.filter(code=code).first() or seats.awaiting(code, now).first()
    if not found:
        BY_A_BROWSER.spend(browser)
        BY_AN_ADDRESS.spend(address)
    return found
