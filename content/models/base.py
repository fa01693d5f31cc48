"""The base model of all content, with its status and history."""

from typing import Self

from django.core.exceptions import ValidationError
from django.db import models
from simple_history.models import HistoricalRecords

from content.meaning.wording import Message


def as_validation_error(message: Message) -> ValidationError:
    # No params: the text is filled in already, and Django would trip over any "%" in it.
    return ValidationError(str(message), code=message.code)


class Status(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    RETIRED = "retired"


class ContentQuerySet(models.QuerySet):
    def usable_by(self, user: object) -> Self:  # SHIM
        return self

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

    owner_id = None  # SHIM
    objects = ContentQuerySet.as_manager()

    class Meta:
        abstract = True

    def warnings(self) -> dict[str, str]:
        """Things that an editor should check in a valid row, by field name."""
        return {}


class LoadedPack(models.Model):
    """Records that a starter pack has been loaded, so that it is never loaded again."""

    name = models.CharField(max_length=100, primary_key=True)
    loaded = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
