"""The practice history and bests are in `games.facts`."""

from django.db import models

from games.core.models import Entry, Match, Row


class Choice(Entry):
    """A change of Classic's settings. The latest is the one remembered."""

    pairs = models.PositiveSmallIntegerField()
    facts = models.PositiveSmallIntegerField()
    checks = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "-at"], name="latest_choice")]

    def __str__(self) -> str:
        return f"{self.pairs} pairs, {self.facts} matches, {self.checks} checks"


class Check(Entry):
    """A times tables check that was played to its end."""

    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    right = models.PositiveSmallIntegerField()
    seconds = models.PositiveSmallIntegerField(help_text="For each question, or 0 with no timer.")

    def __str__(self) -> str:
        return f"{self.right} right"

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        return [{name: value for name, value in row.items() if name != "match_id"}]
