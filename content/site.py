"""The admin site."""

from django.contrib import admin


class EditingRoom(admin.AdminSite):
    site_header = site_title = "Number Parlor"
    index_title = "The editing room"
