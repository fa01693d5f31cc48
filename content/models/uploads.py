"""A spreadsheet between its preview and its import."""

from django.conf import settings
from django.db import models


class Upload(models.Model):
    """Kept in the database, since another server may take the confirmation."""

    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created = models.DateTimeField(auto_now_add=True)
    name = models.CharField(max_length=255)
    data = models.BinaryField()
    set_name = models.CharField(max_length=80, blank=True)

    def __str__(self) -> str:
        return self.name
