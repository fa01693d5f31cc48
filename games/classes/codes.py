"""The codes that pupils type: a class's, their own, or a one-time return code from Put back."""

import secrets
import unicodedata

# Leaves out characters that look alike (0OQD, 1IL, 2Z, 5S, 6G, 8B, UV), and the vowels, so that
# no code spells a word.
ALPHABET = "CFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
RETURN_CODE_LENGTH = 8
PUPIL_CODE_LENGTH = 12  # 17¹² is about 6 × 10¹⁴


def generate(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def generate_pupil_code() -> str:
    return generate(PUPIL_CODE_LENGTH)


def in_groups(code: str) -> str:
    """A long code as it is shown, in fours."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def normalize(typed: str) -> str:
    """The code in capitals, without spaces, dashes or anything else but letters and digits."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
