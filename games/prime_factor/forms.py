"""Reads Classic's settings and the check's time from the lobby's form."""

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from games.classes.activities import EXTRA_TIME
from games.classes.selectors import longest_extra_time
from games.core.clock import with_extra_time
from games.core.game import BadStart, Start
from games.core.models import Player
from games.prime_factor.models import Choice
from games.prime_factor.rules.check import LONGEST_SECONDS, SECONDS
from games.prime_factor.rules.dealing import CHOICES, Settings


def remembered_settings(player: Player | None) -> Settings:
    if not player:
        return Settings()
    latest = Choice.objects.filter(player=player).order_by("-at", "-pk").values(*CHOICES).first()
    return Settings(**latest or {})


def read_settings(start: Start) -> Settings:
    """Reads and remembers Classic's settings. A field that is left out keeps its last value."""
    before = remembered_settings(start.player)
    values = asdict(before)
    for name, allowed in CHOICES.items():
        text = start.options.get(name, "").strip() or str(values[name])
        if text not in map(str, allowed):
            raise BadStart(
                _("For {name}, choose one of {choices}.").format(
                    name=name, choices=", ".join(map(str, allowed))
                )
            )
        values[name] = int(text)
    if (chosen := Settings(**values)) != before:
        Choice.objects.create(player=start.player, at=start.now, **values)
    return chosen


def least_seconds(player: Player | None) -> int:
    """Returns the usual time for a question of the check, with any extra time from a class."""
    return with_extra_time(SECONDS, longest_extra_time(player=player) if player else 0)


def read_seconds(start: Start) -> int:
    """Reads the time for each question of the check, and allows for the player's extra time."""
    text = start.options.get("seconds", "").strip().lower() or str(SECONDS)
    if text in ("0", "off"):
        return 0
    if text not in map(str, range(SECONDS, LONGEST_SECONDS + 1)):
        advice = _("Give from {least} to {most} seconds, or 0 for no timer.")
        raise BadStart(advice.format(least=SECONDS, most=LONGEST_SECONDS))
    if start.page:
        return with_extra_time(int(text), int(start.options[EXTRA_TIME]))
    return max(int(text), least_seconds(start.player))
