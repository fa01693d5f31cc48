"""What a pupil may be called."""

import unicodedata

from django.core.exceptions import ValidationError

MAX_LENGTH = 24
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and emoji need them


def read(typed: str) -> str:
    nickname = unicodedata.normalize("NFC", " ".join(typed.split()))
    kinds = [unicodedata.category(each) for each in nickname if each not in JOINERS]
    if not any(kind[0] in "LNPS" for kind in kinds):
        raise ValidationError("Type a nickname that your teacher will know.")
    if len(nickname) > MAX_LENGTH:
        raise ValidationError(f"A nickname may be {MAX_LENGTH} characters long at most.")
    if {"Cc", "Cf", "Cs"} & set(kinds) or {"\ufffe", "\uffff"} & set(nickname):
        raise ValidationError("That nickname holds a character that cannot be shown.")
    return nickname
