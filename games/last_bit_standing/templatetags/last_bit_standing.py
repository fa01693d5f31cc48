"""What depends on the browser and not on the player, and so cannot come from the game."""

from collections.abc import Iterable

from django import template
from django.http import HttpRequest

from games.last_bit_standing import devices
from games.last_bit_standing.models import DeviceStanding

register = template.Library()


@register.filter
def device_board(request: HttpRequest, length: int) -> Iterable[DeviceStanding]:
    return devices.board(request)[:length]


@register.filter
def last_name_typed(request: HttpRequest) -> str:
    name = devices.last_name(request)
    return "" if name == devices.UNNAMED else name
