"""Limits on what one visitor can ask for, all far above honest use."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.core.models import Tally

REQUEST_BYTES = 64 * 1024
ADMIN_REQUEST_BYTES = 6 * 1024 * 1024  # a 5 MB spreadsheet and the form around it
MOVES_A_REQUEST = 200
MOVES_A_MATCH = 5000


class TooMany(Exception):
    """A rate was passed. The message is shown to the player, with status 429."""


@dataclass(frozen=True)
class Rate:
    """Counted in the database, so that every worker on every host shares one count."""

    what: str
    a_minute: int

    def _lookup(self, who: str) -> dict[str, object]:
        return {
            "key": salted_hmac(self.what, who, algorithm="sha256").hexdigest(),
            "minute": timezone.now().replace(second=0, microsecond=0),
        }

    def _refusal(self) -> TooMany:
        return TooMany(f"That is too many {self.what} at once. Try again in a minute.")

    def _tally(self, who: str) -> QuerySet[Tally]:
        lookup = self._lookup(who)
        Tally.objects.bulk_create([Tally(**lookup)], ignore_conflicts=True)
        return Tally.objects.filter(**lookup)

    def spend(self, who: str) -> None:
        if not self._tally(who).filter(count__lt=self.a_minute).update(count=F("count") + 1):
            raise self._refusal()

    def check(self, who: str) -> None:
        """Refuses if the rate is used up, for limits where only a failure is spent."""
        if Tally.objects.filter(**self._lookup(who), count__gte=self.a_minute).exists():
            raise self._refusal()


NEW_MATCHES = Rate("new games", 120)  # for each player
NEW_PLAYERS = Rate("new players", 3000)  # for each address, which a whole school may share


def address(request: HttpRequest) -> str:
    """The visitor's IP address, as the outermost of the site's own proxies saw it."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")
    hops: list[str] = [*filter(None, forwarded), request.META.get("REMOTE_ADDR", "")]
    return hops[max(0, len(hops) - 1 - settings.PARLOR_PROXIES)].strip()
