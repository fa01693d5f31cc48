"""Signs each line that a page may ask for, so that nobody can have other text spoken."""

from urllib.parse import urlencode

from django.conf import settings
from django.core.signing import Signer
from django.urls import reverse

SALT = "last-bit-standing.voice"


def address(text: str) -> str:
    """The URL of this line's audio. Blank if no provider is configured."""
    if not (text and settings.XAI_API_KEY):
        return ""
    # The server ignores `as`. It makes the URL differ from the one without it, under which a
    # browser may have cached, for a year, a reply that is not audio.
    query = urlencode({"as": "mp3", "line": Signer(salt=SALT).sign(text)})
    return f"{reverse('last_bit_standing:voice')}?{query}"


def unsign(line: str) -> str:
    """The text of a line that `address` signed. Raises BadSignature for any other."""
    return Signer(salt=SALT).unsign(line)
