from django import template
from django.http import HttpRequest

from games.classes import selectors
from games.core import players

register = template.Library()


@register.filter
def is_a_pupil(request: HttpRequest) -> bool:
    return selectors.pupils_of_player(players.current_id(request)).exists()
