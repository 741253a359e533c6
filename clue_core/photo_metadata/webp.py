"""A WebP is a RIFF file of chunks, of which VP8X has a flag for each kind that follows."""

import struct
from collections.abc import Iterator

from clue_core.photo_metadata.exif import UPRIGHT, bare_exif, stated_orientation

_DRAWN = {b"VP8X", b"ICCP", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L"}
_HAS_EXIF, _HAS_XMP = 0x08, 0x04


def orientation(raw: bytes) -> int:
    chunks = dict(_chunks(raw))
    return stated_orientation(chunks.get(b"EXIF", b""), chunks.get(b"XMP ", b""))


def stripped(raw: bytes) -> bytes:
    way_up, whole = orientation(raw), bytearray(b"WEBP")
    for kind, body in _chunks(raw):
        if kind == b"VP8X":
            flags = body[0] & ~(_HAS_EXIF | _HAS_XMP)
            body = bytes([flags if way_up == UPRIGHT else flags | _HAS_EXIF]) + body[1:]
        if kind in _DRAWN:
            whole += _chunk(kind, body)
    if way_up != UPRIGHT:
        whole += _chunk(b"EXIF", bare_exif(way_up))
    return _chunk(b"RIFF", bytes(whole))


def _chunks(raw: bytes) -> Iterator[tuple[bytes, bytes]]:
    start, end = 12, min(len(raw), 8 + int.from_bytes(raw[4:8], "little"))
    while start < end:
        kind, size = struct.unpack_from("<4sI", raw, start)
        if start + 8 + size > len(raw):
            raise ValueError("a chunk is cut short")
        yield kind, raw[start + 8 : start + 8 + size]
        start += 8 + size + size % 2


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack("<4sI", kind, len(body)) + body + bytes(len(body) % 2)
