"""A JPEG is a row of segments. What follows its end, such as a phone's short video, goes too."""

import re
from collections.abc import Iterator

from clue_core.photo_metadata.exif import UPRIGHT, bare_exif, stated_orientation

_MARKER = re.compile(b"\xff[^\x00\x01\xd0-\xd8\xff]")  # The rest are coded pixels, or padding.
_JFIF, _EXIF_OR_XMP, _PROFILE, _ADOBE, _SCAN, _END = 0xE0, 0xE1, 0xE2, 0xEE, 0xDA, 0xD9


def orientation(raw: bytes) -> int:
    exif = xmp = b""
    for marker, body, _ in _segments(raw):
        if marker == _SCAN:
            break
        if marker == _EXIF_OR_XMP and body.startswith(b"Exif\0\0"):
            exif = exif or body
        elif marker == _EXIF_OR_XMP:
            xmp = xmp or body
    return stated_orientation(exif, xmp)


def stripped(raw: bytes) -> bytes:
    jfif, turn, rest = b"", b"", bytearray()
    if (way_up := orientation(raw)) != UPRIGHT:
        turn = _segment(_EXIF_OR_XMP, b"Exif\0\0" + bare_exif(way_up))
    for marker, body, pixels in _segments(raw):
        if marker == _JFIF and body.startswith(b"JFIF\0"):
            jfif = _segment(marker, body[:12] + b"\0\0")  # With no thumbnail.
        elif marker == _ADOBE and body.startswith(b"Adobe"):  # It says how colours are coded.
            rest += _segment(marker, body[:12])
        elif marker < _JFIF or (marker == _PROFILE and body.startswith(b"ICC_PROFILE\0")):
            rest += _segment(marker, body) + pixels
    return b"\xff\xd8" + jfif + turn + rest + b"\xff\xd9"


def _segments(raw: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each segment's marker and body, and for a scan the coded pixels that follow it."""
    found = _MARKER.search(raw, 2)
    while found and (marker := found[0][1]) != _END:
        start = found.end()
        end = start + int.from_bytes(raw[start : start + 2])
        if not start + 2 <= end <= len(raw):
            raise ValueError("a segment is cut short")
        found = _MARKER.search(raw, end)
        pixels = raw[end : found.start() if found else None] if marker == _SCAN else b""
        yield marker, raw[start + 2 : end], pixels


def _segment(marker: int, body: bytes) -> bytes:
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body
