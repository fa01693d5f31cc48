"""Keeps each line's audio in the database, as a `Clip` under the hash of its text."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from games.last_bit_standing.models import Clip
from games.last_bit_standing.voice.provider import is_mp3

RETRY_AFTER = timedelta(minutes=1)


def get(text: str) -> bytes:
    """The line's audio. Empty if none is stored."""
    clip = Clip.objects.filter(pk=_digest(text))
    audio = bytes(clip.values_list("audio", flat=True).first() or b"")
    if audio and not is_mp3(audio):  # release 1.0.0 stored some replies that were not audio
        clip.filter(audio=audio).delete()
        return b""
    return audio


def claim(text: str) -> bool:
    """Whether the caller may buy this line.

    One caller may, across every worker and host. If it stores no audio, another may after
    `RETRY_AFTER`.
    """
    digest, now = _digest(text), timezone.now()
    _, is_first = Clip.objects.get_or_create(pk=digest, defaults={"asked": now})
    failed = Clip.objects.filter(pk=digest, audio__isnull=True, asked__lte=now - RETRY_AFTER)
    return is_first or bool(failed.update(asked=now))


def store(text: str, audio: bytes) -> None:
    """Stores the audio of a line that the caller has claimed."""
    Clip.objects.filter(pk=_digest(text)).update(audio=audio)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
