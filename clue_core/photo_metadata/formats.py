"""Tells a photo's format by its first bytes, whatever the file is called."""

import re
import struct

from clue_core.photo_metadata import heic, jpeg, png, webp
from clue_core.photo_metadata.exif import UPRIGHT

_JPEG = re.compile(b"\xff\xd8\xff")
_PNG = re.compile(re.escape(png.SIGNATURE))
_WEBP = re.compile(b"RIFF....WEBP", re.DOTALL)
_HEIC = re.compile(b"....ftyp", re.DOTALL)

_STRIPPED = {_JPEG: jpeg.stripped, _PNG: png.stripped, _WEBP: webp.stripped, _HEIC: heic.stripped}
_ORIENTATION = {_JPEG: jpeg.orientation, _PNG: png.orientation, _WEBP: webp.orientation}
_DAMAGED = (ValueError, LookupError, struct.error)


def without_metadata(raw: bytes) -> bytes | None:
    """A photo with its coded pixels, its colour profile and its orientation, and nothing else.

    None if it is damaged, or is not a JPEG, PNG, WebP or HEIC.
    """
    try:
        return next((strip(raw) for head, strip in _STRIPPED.items() if head.match(raw)), None)
    except _DAMAGED:
        return None


def photo_orientation(raw: bytes) -> int | None:
    """How a JPEG, PNG or WebP says it is to be turned: 1 is not at all, and 5 to 8 on its side.

    None for any other file.
    """
    try:
        return next((read(raw) for head, read in _ORIENTATION.items() if head.match(raw)), None)
    except _DAMAGED:
        return UPRIGHT
