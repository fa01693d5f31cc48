"""The practice history and bests are in `games.facts`."""

from django.db import models

from games.core.models import Entry


class Choice(Entry):
    """A change of Classic's settings. The latest is the one remembered."""

    pairs = models.PositiveSmallIntegerField()
    facts = models.PositiveSmallIntegerField()
    checks = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "-at"], name="latest_choice")]

    def __str__(self) -> str:
        return f"{self.pairs} pairs, {self.facts} matches, {self.checks} checks"
