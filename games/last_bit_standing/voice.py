"""The table's voice. The provider is paid by the character, so a line is bought once and kept."""

import hashlib
import json
import logging
import re
from datetime import timedelta
from http.client import HTTPException
from threading import BoundedSemaphore, Thread
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener, getproxies_environment

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.last_bit_standing.models import Clip

WAIT_SECONDS = 2.5
"""How long a request waits. The purchase goes on without it, and the clip is there next time."""
PROVIDER_TIMEOUT_SECONDS = 10
RETRY_AFTER = timedelta(minutes=1)
CLIP_BYTES = 4 * 1024 * 1024
MP3 = re.compile(rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")
"""How a clip starts: with a tag, or with the header of a Layer III frame."""
SALT = "last-bit-standing.voice"

# However slow the provider is, half of a worker's threads stay free for play.
purchases = BoundedSemaphore(2)
log = logging.getLogger(__name__)


def address(text: str) -> str:
    """Where a page may fetch this line's audio. Blank if there is no provider."""
    if not (text and settings.XAI_API_KEY):
        return ""
    # Under the address without `as`, a browser may hold for a year a reply that is not audio.
    query = urlencode({"as": "mp3", "line": Signer(salt=SALT).sign(text)})
    return f"{reverse('last_bit_standing:voice')}?{query}"


@require_safe
def voice(request: HttpRequest) -> HttpResponse:
    try:
        text = Signer(salt=SALT).unsign(request.GET.get("line", ""))
    except BadSignature:
        return JsonResponse({"error": "The table speaks only its own lines."}, status=403)
    digest = hashlib.sha256(text.encode()).hexdigest()
    audio = _kept(digest) or _bought(digest, text)
    if not audio:
        # Not an error: the page takes this as its cue to use the browser's own voice.
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    keep = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(audio, content_type="audio/mpeg", headers=keep)


def _kept(digest: str) -> bytes:
    clip = Clip.objects.filter(pk=digest)
    audio = bytes(clip.values_list("audio", flat=True).first() or b"")
    if audio and not MP3.match(audio):  # release 1.0.0 kept some
        clip.filter(audio=audio).delete()
        return b""
    return audio


def _bought(digest: str, text: str) -> bytes:
    if not (settings.XAI_API_KEY and purchases.acquire(blocking=False)):
        return b""
    purchase = Thread(target=_buy, args=(digest, text), name="voice", daemon=True)
    purchase.start()
    purchase.join(WAIT_SECONDS)
    return _kept(digest)


def _buy(digest: str, text: str) -> None:
    try:
        if _claim(digest):
            Clip.objects.filter(pk=digest).update(audio=_ask_provider(text))
    except (OSError, HTTPException) as error:
        log.warning("The voice provider gave no clip: %s", error)
    finally:
        purchases.release()
        connection.close()


def _claim(digest: str) -> bool:
    """True for one caller only, across every worker and host, until a retry is due."""
    now = timezone.now()
    _, is_first = Clip.objects.get_or_create(pk=digest, defaults={"asked": now})
    failed = Clip.objects.filter(pk=digest, audio__isnull=True, asked__lte=now - RETRY_AFTER)
    return is_first or bool(failed.update(asked=now))


def _ask_provider(text: str) -> bytes:
    request = Request(
        f"{settings.XAI_BASE_URL.rstrip('/')}/tts",
        data=json.dumps({"text": text, "voice_id": "eve", "language": "en"}).encode(),
        headers={"Content-Type": "application/json"},
    )
    request.add_unredirected_header("Authorization", f"Bearer {settings.XAI_API_KEY}")
    # The default also asks macOS for its proxies, which can crash a forked worker.
    opener = build_opener(ProxyHandler(getproxies_environment()))
    with opener.open(request, timeout=PROVIDER_TIMEOUT_SECONDS) as reply:
        audio: bytes = reply.read(CLIP_BYTES + 1)
        is_page = reply.headers.get("Content-Type", "").startswith(("text/", "application/json"))
        if is_page or reply.length or len(audio) > CLIP_BYTES or not MP3.match(audio):
            raise HTTPException("the reply was not a whole clip")
    return audio
