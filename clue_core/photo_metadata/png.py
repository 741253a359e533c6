"""A PNG is a row of chunks."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from clue_core.photo_metadata.exif import UPRIGHT, bare_exif, stated_orientation

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PIXELS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"acTL", b"fcTL", b"fdAT", b"pHYs"}
_COLOURS = {b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT", b"cICP", b"mDCV", b"cLLI", b"bKGD"}
_DRAWN = _PIXELS | _COLOURS
_EXIF_AS_TEXT = b"Raw profile type exif\0"  # ImageMagick and GIMP write it so.


def orientation(raw: bytes) -> int:
    exif = xmp = b""
    as_text = None
    for kind, body in _chunks(raw):
        if kind == b"eXIf":
            exif = body
        elif kind == b"iTXt" and body.startswith(b"XML:com.adobe.xmp\0"):
            xmp = body
        elif kind in (b"tEXt", b"zTXt") and body.startswith(_EXIF_AS_TEXT):
            as_text = kind, body.removeprefix(_EXIF_AS_TEXT)
    if as_text and not exif:
        exif = _from_text(*as_text)
    return stated_orientation(exif, xmp)


def stripped(raw: bytes) -> bytes:
    way_up, whole = orientation(raw), bytearray(SIGNATURE)
    for kind, body in _chunks(raw):
        if kind in _DRAWN:
            whole += _chunk(kind, body)
        if kind == b"IHDR" and way_up != UPRIGHT:
            whole += _chunk(b"eXIf", bare_exif(way_up))
    return bytes(whole)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def _from_text(kind: bytes, text: bytes) -> bytes:
    """Three lines of heading, and then the bytes in hexadecimal."""
    with suppress(zlib.error, ValueError):
        if kind == b"zTXt":
            text = zlib.decompressobj().decompress(text[1:], 1 << 20)
        return bytes.fromhex(text.split(b"\n", 3)[-1].decode())
    return b""


def _chunks(raw: bytes) -> Iterator[tuple[bytes, bytes]]:
    start, kind = len(SIGNATURE), b""
    while start < len(raw) and kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", raw, start)
        if start + 8 + size > len(raw):
            raise ValueError("a chunk is cut short")
        yield kind, raw[start + 8 : start + 8 + size]
        start += size + 12
