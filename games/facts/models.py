"""The practice history, finished runs, and the summaries that pages read in their place."""

import msgspec
from django.db import models
from msgspec.structs import asdict

from games.core.fields import PackedTextField
from games.core.models import Entry, Row, Summary
from games.facts.rules.earnings import Direction
from games.facts.rules.memory import Answer


class AnswerBatch(Entry):
    """The answers that one move earned: a finished board's, or one that was typed."""

    answers = PackedTextField(help_text="A JSON list of rules.memory.Answer.")

    def __str__(self) -> str:
        return f"Answers at {self.at}"

    @classmethod
    def download_name(cls) -> str:
        return "facts.answer"

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        answers = msgspec.json.decode(row["answers"], type=list[Answer])
        return [{"at": row["at"], **asdict(answer)} for answer in answers]


class DeckMemory(Summary):
    """What a player's answers say about each fact that they have met."""

    facts = models.TextField(help_text="JSON: a rules.memory.Memory by product.")

    class Meta:
        verbose_name_plural = "deck memories"
        constraints = [models.UniqueConstraint(fields=["player"], name="one_deck_memory")]

    def __str__(self) -> str:
        return f"The memory of {self.player_id}"

    @classmethod
    def download_name(cls) -> str:
        return "facts.factmemory"

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        unasked: Row = {direction.value: {} for direction in Direction}
        return [
            {"product": int(product), "memory": unasked | memory}
            for product, memory in msgspec.json.decode(row["facts"]).items()
        ]


class Run(Entry):
    """A timed game played to its end."""

    game = models.CharField(max_length=40)
    settings = models.CharField(max_length=20, blank=True)
    first_tries = models.PositiveSmallIntegerField()
    facts = models.PositiveSmallIntegerField()
    ms = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.first_tries} of {self.facts} in {self.ms} ms"


class Bests(Summary):
    """A player's runs of one game with one choice of settings."""

    game = models.CharField(max_length=40)
    settings = models.CharField(max_length=20, blank=True)
    runs = models.PositiveIntegerField(default=0)
    facts = models.PositiveSmallIntegerField(default=0)
    most_first_tries = models.PositiveSmallIntegerField(default=0)
    fastest_perfect_ms = models.PositiveBigIntegerField(null=True)
    recent = models.JSONField(default=list, help_text="[ms, first tries] of the latest runs.")

    class Meta:
        verbose_name_plural = "bests"
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "settings"], name="one_set_of_bests")
        ]

    def __str__(self) -> str:
        return f"Bests at {self.game} {self.settings}"
