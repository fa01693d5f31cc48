"""The authentication backend for players and the admin. It limits failed sign-ins."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from games.core.limits import Rate, TooMany, address
from games.hub import usernames

# A school shares one address, so the tight limit is on one name from one address.
BY_NAME_AND_ADDRESS = Rate("failed sign-ins for this name", 10, minutes=15)
BY_NAME = Rate("failed sign-ins for this account", 100, minutes=15)
BY_ADDRESS = Rate("failed sign-ins from this network", 1000)


class ThrottledBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        """Past a limit it raises ValidationError, which a sign-in form shows as its error."""
        name, place = (username or "").casefold(), address(request) if request else ""
        # Each door has its own counts, so that a pupil's guesses cannot lock a teacher out.
        page = request.resolver_match if request else None
        door = "players" if page and page.namespace == "hub" else "staff"
        rates = {
            BY_NAME_AND_ADDRESS: f"{door} {name} {place}",
            BY_NAME: f"{door} {name}",
            BY_ADDRESS: f"{door} {place}",
        }
        try:
            for rate, who in rates.items():
                rate.check(who)
            stored = username and usernames.as_stored(username)
            if user := super().authenticate(request, stored, password, **kwargs):
                BY_NAME_AND_ADDRESS.forget(rates[BY_NAME_AND_ADDRESS])
                return user
            for rate, who in rates.items():
                rate.spend(who)
        except TooMany as refusal:
            raise ValidationError(str(refusal), code="throttled") from None
        return None
