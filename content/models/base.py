"""What all content has in common."""

from typing import Self

from django.db import models
from simple_history.models import HistoricalRecords


class Status(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    RETIRED = "retired"


class ContentQuerySet(models.QuerySet):
    def published(self) -> Self:
        return self.filter(status=Status.PUBLISHED)


class Content(models.Model):
    status = models.CharField(
        max_length=10,
        choices=Status,
        default=Status.PUBLISHED,
        db_index=True,
        help_text="Only published content is dealt. A game already under way never changes.",
    )
    history = HistoricalRecords(inherit=True)

    objects = ContentQuerySet.as_manager()

    class Meta:
        abstract = True

    def warnings(self) -> dict[str, str]:
        """By field, what an editor should know about a valid row."""
        return {}


class LoadedPack(models.Model):
    """A starter pack that has been loaded, and so never will be again."""

    name = models.CharField(max_length=100, primary_key=True)
    loaded = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
