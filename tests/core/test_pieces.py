from typing import Any, NamedTuple

from django.utils.translation import get_language

from content.questions.board import Group
from games.core.templatetags.parlor import each, piece


class InTheLanguage:
    __str__ = staticmethod(get_language)


class Named(NamedTuple):
    number: int
    nickname: Any


def test_a_remembered_piece_is_drawn_again_in_another_language(settings):
    pupil = Named(1, InTheLanguage())
    for language in ("en-gb", "cy", "en-gb"):
        settings.LANGUAGE_CODE = language
        assert f">{language}<" in piece("pupil", pupil, "classes/name.html")
        assert f">{language}<" in each("pupil", [pupil], "classes/name.html")


def test_a_remembered_piece_is_drawn_again_for_other_values():
    group = Group("3/4", "x")
    drawn = [
        piece("group", group, "content/board_parts.html#group", is_maths=it) for it in (True, False)
    ]
    assert ["stacked" in it for it in drawn] == [True, False]
