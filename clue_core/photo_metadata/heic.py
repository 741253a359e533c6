"""A HEIC is a tree of boxes, with a table of items that points into the file by offset.

So nothing may move. The stripped file starts as zeros of the same length. The boxes that describe
the pictures are copied into it, any other box becomes free space, and then the bytes of each item
that is part of a picture are copied. Which way up it is stands in a box, and not in EXIF.
"""

import struct
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from clue_core.photo_metadata.exif import UPRIGHT, bare_exif

_HOLD_BOXES = {b"meta": 4, b"iprp": 0, b"ipco": 0}  # With the bytes before the first box in each.
_HOLD_ITEMS = {b"mdat", b"idat"}
_TABLES = {b"ftyp", b"hdlr", b"dinf", b"pitm", b"iloc", b"iinf", b"iref", b"ipma", b"grpl"}
_CODING = {b"hvcC", b"lhvC", b"av1C", b"a1op", b"a1lx", b"lsel", b"oinf", b"tols", b"auxC"}
_SHAPE = {b"ispe", b"pasp", b"clap", b"irot", b"imir", b"iscl", b"rloc"}
_COLOURS = {b"pixi", b"colr", b"clli", b"mdcv", b"cclv", b"amve"}
_DRAWN = _TABLES | _CODING | _SHAPE | _COLOURS

# The kinds of item that are metadata, each with what stands in for it. `mime` is XMP.
_BLANKS = {
    b"Exif": b"\0\0\0\6Exif\0\0" + bare_exif(UPRIGHT),
    b"mime": b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>',
    b"uri ": b"",
}
_IN_FILE, _IN_IDAT = 0, 1


class IsoBox(NamedTuple):
    """Where a box starts, where its contents do, and where it ends."""

    kind: bytes
    start: int
    body: int
    end: int


def stripped(raw: bytes) -> bytes:
    clean, boxes = bytearray(len(raw)), dict[bytes, IsoBox]()
    for box in _tree(raw, 0, len(raw), set(_HOLD_BOXES)):
        boxes.setdefault(box.kind, box)
        kept = box.end if box.kind in _DRAWN else box.body
        clean[box.start : kept] = raw[box.start : kept]
        if box.kind not in _DRAWN | _HOLD_ITEMS | _HOLD_BOXES.keys():
            clean[box.start + 4 : box.start + 8] = b"free"
    kinds = dict(_item_kinds(raw, boxes[b"iinf"]))
    allowance = 2 * len(raw)  # Items may overlap, but not so that copying them takes hours.
    for item, start, end in _extents(raw, boxes):
        allowance -= 1 + end - start
        if allowance < 0 or not start <= end <= len(raw):
            raise ValueError("an item lies outside the file")
        if kinds[item] in _BLANKS:
            blank = _BLANKS[kinds[item]]
            clean[start:end] = blank[: end - start].ljust(end - start)
        else:
            clean[start:end] = raw[start:end]
    return bytes(clean)


def _tree(raw: bytes, start: int, end: int, openable: set[bytes]) -> Iterator[IsoBox]:
    for box in _boxes(raw, start, end):
        yield box
        if box.kind in openable:
            first = box.body + _HOLD_BOXES[box.kind]
            yield from _tree(raw, first, box.end, openable - {box.kind})


def _boxes(raw: bytes, start: int, end: int) -> Iterator[IsoBox]:
    """The boxes in a stretch. A tail that is no box, as some phones add, is passed over."""
    while start + 8 <= end:
        size, kind = struct.unpack_from(">I4s", raw, start)
        body = start + 8
        if size == 1:
            size, body = int.from_bytes(raw[body : body + 8]), body + 8
        stop = start + size if size else end
        if not body <= stop <= end:
            return
        yield IsoBox(kind, start, body, stop)
        start = stop


def _item_kinds(raw: bytes, iinf: IsoBox) -> Iterator[tuple[int, bytes]]:
    first = iinf.body + (8 if raw[iinf.body] else 6)
    for entry in _boxes(raw, first, iinf.end):
        layout = {2: ">H2x4s", 3: ">I2x4s"}[raw[entry.body]]
        item, kind = struct.unpack_from(layout, raw, entry.body + 4)
        yield item, kind


def _extents(raw: bytes, boxes: dict[bytes, IsoBox]) -> Iterator[tuple[int, int, int]]:
    """Each stretch of the file that belongs to an item, as the box `iloc` lists them."""
    table = BytesIO(raw[boxes[b"iloc"].body : boxes[b"iloc"].end])

    def number(size: int) -> int:
        if len(digits := table.read(size)) < size:
            raise ValueError("the table of items is cut short")
        return int.from_bytes(digits)

    version = number(4) >> 24
    offset_size, length_size = divmod(number(1), 16)
    base_size, index_size = divmod(number(1), 16)
    id_size = 4 if version == 2 else 2
    for _ in range(number(id_size)):
        item = number(id_size)
        method = number(2) % 16 if version else _IN_FILE
        number(2)  # Which file: this one.
        if method not in (_IN_FILE, _IN_IDAT):
            raise ValueError("an item lies in another item")
        within = boxes[b"idat"] if method == _IN_IDAT else IsoBox(b"", 0, 0, len(raw))
        base = within.body + number(base_size)
        for _ in range(number(2)):
            number(index_size if version else 0)
            start, length = base + number(offset_size), number(length_size)
            yield item, start, start + length if length else within.end
