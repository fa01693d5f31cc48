from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class ContentConfig(AppConfig):
    name = "content"
    default = True

    def ready(self) -> None:
        from content.editors import keep_editors_up_to_date

        post_migrate.connect(keep_editors_up_to_date, sender=self)


class EditingRoomConfig(admin_apps.AdminConfig):
    """Django's admin, with this site's front page."""

    default = False
    default_site = "content.site.EditingRoom"
