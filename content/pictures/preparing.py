"""Makes a file fit to be shown: upright, small, on white, and with nothing in it but its pixels.

Pillow is imported on first use, since few requests need it.
"""

from io import BytesIO
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext as _

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 5 * 1024 * 1024
MOST_PIXELS = 25_000_000
LONGEST_SIDE = 1400
LARGEST_PNG = 400 * 1024
"""A picture that would be larger is a photograph, which suits JPEG."""

_BAND_PIXELS = 1_000_000
_one_at_a_time = Lock()  # the largest takes hundreds of megabytes to decode


class PictureRefused(Exception):
    """A picture cannot be taken. Its text gives the cause."""


class Prepared(NamedTuple):
    data: bytes
    width: int
    height: int
    suffix: str
    pixels_read: int


def too_heavy() -> str:
    return _("This picture is larger than 5 MB. Crop it, or save it at a lower quality.")


def prepare(data: bytes) -> Prepared:
    """Saves a PNG, a JPEG or a WebP afresh, or raises PictureRefused."""
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    if len(data) > MOST_BYTES:
        raise PictureRefused(too_heavy())
    too_large = _("This picture has more than 25 megapixels. Make it smaller.")
    try:
        with _one_at_a_time, Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if (pixels := image.width * image.height) > MOST_PIXELS:
                raise PictureRefused(too_large)
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            small = _small_on_white(_of_webp(image) if image.format == "WEBP" else image)
            turn = ExifTags.Base.Orientation
            small.getexif()[turn] = image.getexif().get(turn, 1)
            small = ImageOps.exif_transpose(small)
            small.info.clear()
            is_photograph = image.format in ("JPEG", "MPO")
    except Image.DecompressionBombError:
        raise PictureRefused(too_large) from None
    except UnidentifiedImageError:
        raise PictureRefused(_("This file is not a PNG, JPEG or WebP picture.")) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PictureRefused(_("This picture is damaged, or cut short. Save it again.")) from None
    if not is_photograph and len(png := _saved(small, "PNG")) <= LARGEST_PNG:
        return Prepared(png, *small.size, "png", pixels)
    return Prepared(_saved(small, "JPEG"), *small.size, "jpg", pixels)


def _of_webp(image: Any) -> "Image":
    """Decodes a WebP without the further copy that `load` makes, of 100 MB at the largest size."""
    from PIL import Image

    pixels, _time = image._decoder.get_next()
    return Image.frombuffer(image.rawmode, image.size, pixels, "raw", image.rawmode, 0, 1)


def _small_on_white(image: "Image") -> "Image":
    """Scales a picture a band at a time, so that there is never a second copy at full size."""
    from PIL import Image

    factor = max(1, max(image.size) // LONGEST_SIDE)
    rows = factor * max(1, _BAND_PIXELS // (image.width * factor))
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)), "white")
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        if band.mode == "I;16":  # converting would clip its greys to white
            band = band.point(lambda grey: grey / 256)
        band = band.convert("RGBA").reduce(factor)
        small.paste(band, (0, top // factor), band)
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return small


def _saved(image: "Image", kind: str) -> bytes:
    file = BytesIO()
    image.save(file, kind, quality=85)
    return file.getvalue()
