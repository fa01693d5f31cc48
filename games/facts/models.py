"""The practice history, finished runs, and the summaries that pages read in their place."""

from django.db import models

from games.core.models import Entry, Summary


class Answer(Entry):
    """One meeting with a fact, matched or typed."""

    product = models.PositiveSmallIntegerField()
    direction = models.CharField(max_length=10)
    outcome = models.CharField(max_length=10)
    ms = models.PositiveBigIntegerField(null=True, help_text="For a timed match.")

    def __str__(self) -> str:
        return f"{self.product} {self.outcome}"


class FactMemory(Summary):
    product = models.PositiveSmallIntegerField()
    memory = models.JSONField(help_text="A rules.memory.Memory.")

    class Meta:
        verbose_name_plural = "fact memories"
        constraints = [
            models.UniqueConstraint(fields=["player", "product"], name="one_memory_a_fact")
        ]

    def __str__(self) -> str:
        return f"Memory of {self.product}"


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
