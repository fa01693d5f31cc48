"""Activates the visitor's own time zone, which their browser reports in a cookie.

It is active for the whole of a request, so `timezone.localdate` gives the visitor's own date.
"""

from contextlib import nullcontext
from functools import cache, lru_cache, wraps
from typing import Any
from urllib.parse import unquote
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.core.responses import Handler, View

COOKIE = "tz"

_known_zones = cache(available_timezones)


@lru_cache(maxsize=256)
def named(reported: str) -> ZoneInfo | None:
    """Returns the time zone that has this name, or None if there is none."""
    name = unquote(reported)
    return ZoneInfo(name) if name and name in _known_zones() else None


def own_zone(get_response: Handler) -> Handler:
    """Activates the visitor's time zone for a request, or else leaves the site's active."""

    def middleware(request: HttpRequest) -> HttpResponse:
        zone = named(request.COOKIES.get(COOKIE, ""))
        with timezone.override(zone) if zone else nullcontext():
            return get_response(request)

    return middleware


def in_zone_of_form(view: View) -> View:
    """Runs a view in the zone in which its form showed times, as the cookie may have changed."""

    @wraps(view)
    def zoned(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        zone = named(request.POST.get(COOKIE, "")) or timezone.get_current_timezone()
        with timezone.override(zone):
            return view(request, *args, **kwargs)

    return zoned
