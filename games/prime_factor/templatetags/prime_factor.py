from django import template

from games.core.models import Match
from games.prime_factor import progress

register = template.Library()


@register.filter
def is_from_today(match: Match | None) -> bool:
    return isinstance(match, Match) and progress.is_from_today(match)
