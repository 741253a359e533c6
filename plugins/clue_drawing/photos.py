"""Makes a picture, as a phone or a scanner saved it, fit for a browser or a PDF."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from clue_core import Fault, needs_extra

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

MAX_MEGAPIXELS = 64
MAX_MB = 50
MAX_PHOTO_BYTES = MAX_MB * 1_000_000
# For each of Pillow's modes that is not RGB, the mode that its colour profile describes.
_INKS = {"CMYK": "CMYK", "L": "L", "LA": "L", "I": "L", "I;16": "L"}
_FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")

_UNREADABLE = Fault("picture-unreadable", "it cannot be read ({reason})")
_NO_PICTURE = Fault("picture-format-unknown", "it is not a PNG, JPEG, WebP or HEIC file")
_TOO_LARGE = Fault(
    "picture-too-large", "it is larger than the limit of {megapixels} megapixels or {megabytes} MB"
)
_LIMITS = {"megapixels": MAX_MEGAPIXELS, "megabytes": MAX_MB}


def browser_picture(path: Path, longest: int = 1400) -> tuple[bytes, str]:
    """A picture as a PNG or JPEG, with its media type. Raises `BadFile`. Needs Pillow.

    It is upright, at most `longest` pixels either way, and no longer says where it was taken.
    """
    try:
        stat = path.stat()
    except OSError as error:
        raise _UNREADABLE.error(path, None, reason=error.strerror) from None
    if stat.st_size > MAX_PHOTO_BYTES:
        raise _TOO_LARGE.error(path, None, **_LIMITS)
    return _converted(path, longest, (stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=128)
def _converted(path: Path, longest: int, _version: object) -> tuple[bytes, str]:
    with needs_extra("print"):
        from PIL import Image, ImageOps, UnidentifiedImageError
        from pillow_heif import register_heif_opener

    register_heif_opener()
    try:
        with _quiet_about_the_file(), Image.open(path, formats=_FORMATS) as raw:
            if raw.width * raw.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            raw.draft(None, (longest, longest))
            picture = ImageOps.exif_transpose(raw) or raw
            if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip.
                picture = picture.point(lambda level: level / 257)
            # An edited photo often has a channel of transparency that it never uses.
            clear = picture.has_transparency_data and _uses_transparency(picture)
            lossless = clear or picture.mode in ("P", "1")  # Flat artwork, which JPEG would smear.
            profile, inks = picture.info.get("icc_profile"), _INKS.get(picture.mode, "RGB")
            picture = picture.convert("RGBA" if clear else inks)
    except UnidentifiedImageError:
        raise _NO_PICTURE.error(path, None) from None
    except Image.DecompressionBombError:
        raise _TOO_LARGE.error(path, None, **_LIMITS) from None
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise _UNREADABLE.error(path, None, reason=str(error).strip()) from None
    picture.thumbnail((longest, longest))
    opacity = picture.getchannel("A") if clear else None
    picture = _in_srgb(picture.convert(inks), profile)
    if opacity:
        picture.putalpha(opacity)
    picture.info.clear()
    packed = BytesIO()
    picture.save(packed, "PNG" if lossless else "JPEG", quality=90)
    return packed.getvalue(), "image/png" if lossless else "image/jpeg"


def _in_srgb(picture: "Pixels", profile: bytes | None) -> "Pixels":
    """A phone's wide colours, a scanner's greys and a printer's inks look wrong if taken for it."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):  # A viewer ignores a damaged profile too.
            srgb = ImageCms.createProfile("sRGB")
            picture = (
                ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB")
                or picture
            )
    return picture.convert("RGB")


@contextmanager
def _quiet_about_the_file() -> Iterator[None]:
    """Pillow warns of damaged metadata, which is dropped, and of a size that is checked here."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        warnings.simplefilter("ignore", RuntimeWarning)
        yield


def _uses_transparency(picture: "Pixels") -> bool:
    return any(picture.convert("RGBA").getchannel("A").histogram()[:255])
