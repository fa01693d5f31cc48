from django import template
from django.http import HttpRequest
from django.templatetags.static import static

from games.classes import selectors
from games.classes.printouts import PRINTOUTS, Printout
from games.core.identity import players

register = template.Library()


@register.filter
def is_a_pupil(request: HttpRequest) -> bool:
    return selectors.open_in(players.who(request)).exists()


@register.filter
def secret_picture_url(picture: str) -> str:
    return static(f"classes/pictures/{picture}.svg")


@register.simple_tag
def printouts() -> list[Printout]:
    return list(PRINTOUTS.values())
