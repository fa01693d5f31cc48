from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.classes.models import Pupil
from games.core.models import Player, Session

BATCH = 50  # short transactions, so that play goes on meanwhile


class Command(BaseCommand):
    help = "Removes expired sessions, and the anonymous players whom no session can reach."

    def handle(self, *args: str, **options: Any) -> None:
        sessions, _ = Session.objects.filter(expire_date__lte=timezone.now()).delete()
        # A pupil who has lost their cookie stays in the report, and can be put back.
        pupils = Pupil.objects.values("player")
        unreachable = Player.objects.filter(user=None, sessions=None).exclude(pk__in=pupils)
        player_ids = list(unreachable.values_list("pk", flat=True))
        for start in range(0, len(player_ids), BATCH):
            with transaction.atomic():
                unreachable.filter(pk__in=player_ids[start : start + BATCH]).delete()
        self.stdout.write(
            f"Removed {sessions} expired session{pluralize(sessions)} "
            f"and {len(player_ids)} player{pluralize(player_ids)}."
        )
