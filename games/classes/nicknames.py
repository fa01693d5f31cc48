"""Validates the nicknames of pupils."""

from games.core import names

MAX_LENGTH = names.MAX_LENGTH


def clean(typed: str) -> str:
    """The nickname with its spaces tidied. Raises ValidationError if it cannot be used."""
    return names.clean(typed, "nickname", if_blank="Type a nickname that your teacher will know.")
