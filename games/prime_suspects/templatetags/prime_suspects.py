from collections.abc import Iterable

from django import template
from django.utils.safestring import SafeString, mark_safe
from msgspec.structs import replace

from games.core.templatetags.parlor import piece
from games.prime_suspects import dailies, wording
from games.prime_suspects.rules.table import PencilledSuspect, Suspect

BLANK = "{number}"

register = template.Library()
register.filter("words", wording.words)
register.filter("share_text", wording.share_text)
register.filter("day_of", dailies.day_of)


@register.simple_tag
def each_suspect(suspects: Iterable[Suspect | PencilledSuspect], template_name: str) -> SafeString:
    """As `each`, but a piece is remembered with its number left blank.

    There are 990 numbers and few ways to stand, so this way nearly every piece has been drawn.
    """
    drawn = [
        piece("suspect", replace(suspect, number=BLANK), template_name).replace(
            BLANK, str(suspect.number)
        )
        for suspect in suspects
    ]
    return mark_safe("".join(drawn))
