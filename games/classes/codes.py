"""The codes that pupils type: a class's, and the one that puts a pupil back."""

import secrets
import unicodedata

# None of 0OQD, 1IL, 2Z, 5S, 6G, 8B or UV, which look alike; and no vowel, so no word is spelt.
ALPHABET = "CFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
RETURN_CODE_LENGTH = 8


def draw(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def read(typed: str) -> str:
    """Takes any case, and drops spaces, dashes and whatever else is no letter or digit."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
