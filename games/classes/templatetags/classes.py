from django import template
from django.http import HttpRequest

from games.classes import selectors
from games.core import players

register = template.Library()


@register.filter
def is_a_pupil(request: HttpRequest) -> bool:
    player = players.who(request).player
    return player is not None and selectors.has_a_seat(player)
