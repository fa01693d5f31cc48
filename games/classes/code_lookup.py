"""Looks up a code that a pupil typed, and limits wrong guesses."""

from datetime import datetime

from django.conf import settings
from django.http import HttpRequest

from games.classes import selectors
from games.classes.models import Class, Pupil
from games.core import limits, players
from games.core.limits import Rate

PER_BROWSER = Rate("wrong codes", 10)
PER_ADDRESS = Rate("wrong codes from this network", 1000)


def find_by_code(request: HttpRequest, code: str, now: datetime) -> Class | Pupil | None:
    """The class with this class code, or the pupil with this return code. May raise TooMany.

    Over a limit, a right code is refused too. Otherwise a guesser could still tell right from
    wrong. A school shares one address, so a browser that is over its own limit does not count
    towards the address's, and cannot lock the school out.
    """
    address = limits.address(request)
    # Browsers with no cookie share one count. The refusal page sets a cookie, so a real browser's
    # next try is counted separately.
    browser = players.current_id(request) or request.COOKIES.get(settings.CSRF_COOKIE_NAME, address)
    PER_BROWSER.check(browser)
    PER_ADDRESS.check(address)
    found = (
        Class.objects.filter(code=code).first()
        or selectors.pupils_with_return_code(code, now).first()
    )
    if not found:
        PER_BROWSER.spend(browser)
        PER_ADDRESS.spend(address)
    return found
