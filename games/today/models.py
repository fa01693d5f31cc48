"""Stores answers to the path's skills, the memory that they add up to, and each session's score."""

import msgspec
from django.db import models

from games.core.fields import PackedTextField
from games.core.models import Belonging, Entry, Row, Summary
from games.live.models import Seat


class SkillAnswer(Entry):
    """Records a first try at a skill of the path, in any play."""

    day = models.DateField(help_text="The player's own date.")
    step = models.CharField(max_length=80)
    outcome = models.CharField(max_length=10)
    mistake = models.CharField(max_length=60, blank=True)
    avoided = models.TextField(blank=True, help_text="The mistakes that a right answer passed by.")

    def __str__(self) -> str:
        return f"{self.step}: {self.outcome}"


class SkillMemory(Summary):
    """Sums up what a player's answers say about each skill, and which mistakes are still theirs."""

    skills = models.TextField(help_text="JSON: a memory.Skills.")

    class Meta:
        verbose_name_plural = "skill memories"
        constraints = [models.UniqueConstraint(fields=["player"], name="one_memory_of_skills")]

    def __str__(self) -> str:
        return f"The skills of {self.player_id}"

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        return [msgspec.json.decode(row["skills"])]


class SessionScore(Belonging):
    """Counts the first tries of one session, by which the next ones are paced."""

    session = models.UUIDField(unique=True, help_text="The id of its match.")
    asked = models.PositiveSmallIntegerField()
    right = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "-at"], name="latest_session_scores")]

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}"

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        return [{name: value for name, value in row.items() if name != "session"}]


class SeatSession(models.Model):
    """Holds a child's own questions in Clear the fog. It goes when her seat does."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    setup = PackedTextField(help_text="The deal as JSON.")
    state = models.TextField(help_text="JSON.")
    moves = models.PositiveIntegerField(default=0, help_text="How many she has made.")
    last_move = models.TextField(blank=True, help_text="By which a repeat is known.")
    has_lifted = models.BooleanField(default=False, help_text="Whether that move lifted any fog.")

    def __str__(self) -> str:
        return f"The session at seat {self.pk}"
