from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class HubConfig(AppConfig):
    name = "games.hub"

    def ready(self) -> None:
        from games.hub.signals import sign_out_on_new_password

        post_save.connect(sign_out_on_new_password, sender=settings.AUTH_USER_MODEL)
