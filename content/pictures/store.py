"""Names pictures, keeps them within each author's quota, and serves them."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from content.models import Picture, Question
from content.pictures.preparing import PictureRefused, Prepared

QUOTA = 100 * 1024 * 1024
FRESH = timedelta(days=1)
"""For this long a new picture counts against the quota and is kept, even if nothing uses it."""


def _secret(data: bytes) -> str:
    """Digests a picture under the site's key, so that even its holder cannot guess its address."""
    return salted_hmac("picture", data, algorithm="sha256").hexdigest()[:32]


def named(prepared: Prepared) -> Picture:
    """Makes an unsaved picture. The same file always gets the same name."""
    name = f"{_secret(prepared.data)}-{prepared.width}x{prepared.height}.{prepared.suffix}"
    return Picture(name=name, data=prepared.data, size=len(prepared.data))


def already_stored(data: bytes) -> Picture | None:
    """Finds the picture that has just these bytes, as one that was exported does."""
    return Picture.objects.filter(name__startswith=_secret(data)).first()


def check_quota(pictures: Collection[Picture], author: Any) -> None:
    """Raises PictureRefused if adding these would take an author past the quota."""
    if not (author and pictures):
        return
    in_use = Question.objects.filter(owner=author).exclude(picture="").values("picture")
    fresh = Q(added_by=author, added__gt=timezone.now() - FRESH)
    held = Picture.objects.filter(Q(name__in=in_use) | fresh)
    others = held.exclude(name__in=[it.name for it in pictures]).aggregate(total=Sum("size"))
    if (others["total"] or 0) + sum(it.size for it in pictures) > QUOTA:
        text = _(
            "This would pass your quota of {size} MB of pictures. It counts those in your "
            "questions, and any that you added in the last day."
        )
        raise PictureRefused(text.format(size=QUOTA // 2**20))


def keep(pictures: Collection[Picture], author: Any) -> None:
    """Saves pictures. One that is there already becomes fresh again."""
    for picture in pictures:
        picture.added_by, picture.added = author, timezone.now()
    Picture.objects.bulk_create(
        pictures,
        batch_size=10,
        update_conflicts=True,
        unique_fields=["name"],
        update_fields=["added_by", "added"],
    )


@require_safe
def serve(request: HttpRequest, name: str) -> HttpResponse:
    """Sends a picture to whoever knows its address."""
    picture = get_object_or_404(Picture, name=name)
    headers = {"Cache-Control": "private, max-age=31536000, immutable", "X-Robots-Tag": "noindex"}
    return HttpResponse(bytes(picture.data), picture.media_type, headers=headers)
