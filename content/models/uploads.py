"""An uploaded spreadsheet, stored from its preview until the editor confirms the import."""

from django.conf import settings
from django.db import models


class Upload(models.Model):
    """It is in the database because a different server may receive the confirmation."""

    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created = models.DateTimeField(auto_now_add=True)
    name = models.CharField(max_length=255)
    data = models.BinaryField()
    set_name = models.CharField(max_length=80, blank=True)
    is_for_the_site = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name
