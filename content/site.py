"""The admin site, and its front page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.db.models import Count
from django.http import HttpRequest
from django.template.response import TemplateResponse

from content.models import Content, Status
from content.repeats import acting_once


@dataclass(frozen=True)
class Shelf:
    """One kind of content on the front page."""

    game: str
    entry: dict[str, Any]
    """Django's own entry for the model: its name and links."""
    counts: dict[str, int]
    attention: list[tuple[str, str]]
    """What needs a look, and the link to it."""


class EditingRoom(admin.AdminSite):
    site_header = site_title = "Number Parlor"
    index_title = "The editing room"
    index_template = "content/front_page.html"
    enable_nav_sidebar = False

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        return super().admin_view(acting_once(view), cacheable)

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        shelves, others = [], []
        for app in self.get_app_list(request):
            for entry in app["models"]:
                if issubclass(entry["model"], Content) and entry["admin_url"]:
                    shelves.append(_shelf(self.get_model_admin(entry["model"]), entry))
                else:
                    others.append(entry)
        context = {
            "shelves": sorted(shelves, key=lambda shelf: shelf.game),
            "others": others,
            "needs_attention": any(shelf.attention for shelf in shelves),
        }
        return super().index(request, context | (extra_context or {}))


def _shelf(pages: Any, entry: dict[str, Any]) -> Shelf:
    counted = pages.model.objects.order_by().values_list("status").annotate(Count("pk"))
    attention = [
        (f"{pages.count(number)} {why}", f"{entry['admin_url']}?{query}")
        for number, why, query in pages.attention()
        if number
    ]
    return Shelf(pages.game, entry, dict.fromkeys(Status.values, 0) | dict(counted), attention)
