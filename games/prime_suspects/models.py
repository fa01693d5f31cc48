from django.db import models

from games.core.models import Entry, Summary


class DailyCase(models.Model):
    day = models.DateField(primary_key=True)
    case = models.TextField(help_text="JSON, culprit and all.")

    def __str__(self) -> str:
        return f"The case of {self.day}"


class Draft(Entry):
    cards = models.JSONField(help_text="The six slugs.")

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="latest_draft")]

    def __str__(self) -> str:
        return ", ".join(self.cards)


class CaseResult(Entry):
    day = models.DateField(null=True, help_text="Set for a Daily Case.")
    stars = models.PositiveSmallIntegerField()
    chips_spent = models.PositiveSmallIntegerField()
    grade = models.CharField(max_length=2, blank=True)

    def __str__(self) -> str:
        return f"{self.stars} stars"


class CaseRecord(Summary):
    cases = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    stars = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    days = models.JSONField(default=dict, help_text="Stars by the ISO date of each Daily Case.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player"], name="one_case_record")]

    def __str__(self) -> str:
        return f"{self.solved} of {self.cases} solved"

    def count(self, result: CaseResult) -> None:
        if result.day:
            if result.day.isoformat() in self.days:
                return  # two merged players both had a go, and the first attempt counts
            self.days[result.day.isoformat()] = result.stars
        self.cases += 1
        self.solved += result.stars > 0
        self.stars += result.stars
        self.streak = self.streak + 1 if result.stars else 0
        self.best_streak = max(self.best_streak, self.streak)
