import time
from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.db.models import QuerySet
from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.classes.models import Pupil
from games.core.models import Browser, Player, Session
from games.live.models import Room

BATCH = 20  # short transactions, so that play goes on meanwhile
REST_SECONDS = 0.1  # SQLite keeps no queue: a writer that is waiting looks again this often


def _delete(unreachable: QuerySet[Any], batch: int = BATCH) -> int:
    ids = list(unreachable.values_list("pk", flat=True))
    for start in range(0, len(ids), batch):
        if start:
            time.sleep(REST_SECONDS)
        with transaction.atomic():
            unreachable.filter(pk__in=ids[start : start + batch]).delete()
    return len(ids)


class Command(BaseCommand):
    help = (
        "Removes expired sessions and rooms, and the anonymous players whom no session can reach."
    )

    def handle(self, *args: str, **options: Any) -> None:
        sessions = _delete(Session.objects.filter(expire_date__lte=timezone.now()), batch=500)
        rooms = _delete(Room.objects.filter(expires__lte=timezone.now()), batch=1)
        _delete(Browser.objects.filter(sessions=None), batch=200)
        # A pupil who has lost their cookie stays in the report, and has a code to return by.
        pupils = Pupil.objects.values("player")
        players = _delete(Player.objects.filter(user=None, profiles=None).exclude(pk__in=pupils))
        self.stdout.write(
            f"Removed {sessions} expired session{pluralize(sessions)} "
            f"and {players} player{pluralize(players)}."
        )
        if rooms:
            self.stdout.write(f"Removed {rooms} expired room{pluralize(rooms)}.")
