"""The visitor's own time zone, which their browser reports in a cookie."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any
from urllib.parse import unquote
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

COOKIE = "tz"

_known_zones = cache(available_timezones)


def in_own_zone(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view reads and shows times in the visitor's zone, or else in the site's."""

    @wraps(view)
    def zoned(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        # A form names the zone in which it showed its times, as the cookie may have changed since.
        reported = request.POST.get(COOKIE) or unquote(request.COOKIES.get(COOKIE, ""))
        with timezone.override(reported if reported in _known_zones() else None):
            return view(request, *args, **kwargs)

    return zoned
