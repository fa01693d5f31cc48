from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class ContentConfig(AppConfig):
    name = "content"
    default = True


class EditingRoomConfig(admin_apps.AdminConfig):
    """Django's admin, with this site's front page."""

    default = False
    default_site = "content.site.EditingRoom"
