from django import template
from django.http import HttpRequest

from games.classes import seats
from games.core import players

register = template.Library()


@register.filter
def is_a_pupil(request: HttpRequest) -> bool:
    return seats.of(players.current_id(request)).exists()
