"""An edition's pictures and font, in the forms that every browser takes."""

import struct
from pathlib import Path

from clue_core import BadFile, photo_orientation, read_bytes, without_metadata
from clue_drawing.photos import browser_picture

MAX_FONT_MB = 100
SMALL_BYTES = 200_000

_COLLECTION = b"ttcf"
_FONTS = {b"\0\1\0\0": "font/ttf", b"true": "font/ttf", b"OTTO": "font/otf"}


def browser_file(path: Path) -> tuple[bytes, str]:
    """A font's or a picture's bytes, and its media type. Raises `BadFile`.

    A photo is made smaller, no picture has metadata, and a collection of fonts gives its first.
    """
    raw = read_bytes(path, MAX_FONT_MB << 20)
    if raw.startswith(_COLLECTION):
        raw = _first_font(path, raw)
    if raw[:4] in _FONTS:
        return raw, _FONTS[raw[:4]]
    is_drawing = raw.startswith(b"\x89PNG") and len(raw) <= SMALL_BYTES
    if is_drawing and photo_orientation(raw) == 1 and (drawing := without_metadata(raw)):
        return drawing, "image/png"
    return browser_picture(path)


def browsers_agree_on(path: Path) -> bool:
    """Whether a link to the file itself shows the same in every browser.

    Few take a HEIC or a collection of fonts, and only a JPEG is always turned as it says.
    """
    raw = read_bytes(path, MAX_FONT_MB << 20)
    if raw.startswith(_COLLECTION) or path.suffix.lower() in (".heic", ".heif"):
        return False
    return raw.startswith(b"\xff\xd8") or photo_orientation(raw) in (None, 1)


def _first_font(path: Path, collection: bytes) -> bytes:
    """Its header and list of tables, and then each table, with the offsets put right."""
    try:
        (start,) = struct.unpack_from(">I", collection, 12)
        (count,) = struct.unpack_from(">H", collection, start + 4)
        places = range(start + 12, start + 12 + 16 * count, 16)
        listed = [struct.unpack_from(">4sIII", collection, place) for place in places]
    except struct.error:
        listed = []
    if not listed or sum(length for *_, length in listed) > len(collection):
        raise BadFile.at(path, None, "it is a damaged collection of fonts")
    header, tables = bytearray(collection[start : start + 12]), bytearray()
    for tag, checksum, offset, length in listed:
        header += struct.pack(">4sIII", tag, checksum, 12 + 16 * count + len(tables), length)
        tables += collection[offset : offset + length] + bytes(-length % 4)
    return bytes(header + tables)
