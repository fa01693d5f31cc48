"""Validates the nicknames of pupils."""

import unicodedata

from django.core.exceptions import ValidationError

MAX_LENGTH = 24
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them


def clean(typed: str) -> str:
    """The nickname with its spaces tidied. Raises ValidationError if it cannot be used."""
    nickname = unicodedata.normalize("NFC", " ".join(typed.split()))
    categories = [unicodedata.category(each) for each in nickname if each not in JOINERS]
    if not any(category[0] in "LNPS" for category in categories):
        raise ValidationError("Type a nickname that your teacher will know.")
    if len(nickname) > MAX_LENGTH:
        raise ValidationError(f"A nickname may be {MAX_LENGTH} characters long at most.")
    if {"Cc", "Cf", "Cs"} & set(categories) or {"\ufffe", "\uffff"} & set(nickname):
        raise ValidationError("That nickname holds a character that cannot be shown.")
    return nickname
