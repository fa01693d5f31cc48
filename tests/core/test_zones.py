from datetime import UTC, date, datetime

import pytest
import time_machine
from django.http import HttpResponse
from django.utils import timezone

from games.core.zones import own_zone


@pytest.mark.parametrize(
    ("cookie", "day"),
    [
        ("America/Los_Angeles", 1),
        ("America%2FLos_Angeles", 1),
        ("Australia/Sydney", 2),
        ("", 2),
        ("Europe/Atlantis", 2),
        ("../../etc/passwd", 2),
        ("America", 2),
        ("%00", 2),
    ],
)
def test_a_request_has_its_own_date_or_else_the_sites(rf, settings, cookie, day):
    settings.TIME_ZONE = "Europe/Paris"
    request = rf.get("/")
    request.COOKIES["tz"] = cookie
    view = own_zone(lambda request: HttpResponse(timezone.localdate().isoformat()))
    with time_machine.travel(datetime(2026, 6, 1, 23, tzinfo=UTC)):
        assert view(request).text == f"2026-06-0{day}"
        assert timezone.localdate() == date(2026, 6, 2)  # the next request starts from the site's
