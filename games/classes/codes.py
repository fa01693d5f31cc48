"""The codes that pupils type: a class code to join, or a return code to move to a new browser."""

import secrets
import unicodedata

# Leaves out characters that look alike (0OQD, 1IL, 2Z, 5S, 6G, 8B, UV), and the vowels, so that
# no code spells a word.
ALPHABET = "CFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
RETURN_CODE_LENGTH = 8


def generate(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalize(typed: str) -> str:
    """The code in capitals, without spaces, dashes or anything else but letters and digits."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
