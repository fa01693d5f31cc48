from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class HubConfig(AppConfig):
    name = "games.hub"

    def ready(self) -> None:
        from games.hub.signals import follow_user

        post_save.connect(follow_user, sender=settings.AUTH_USER_MODEL)
