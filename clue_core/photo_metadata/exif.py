"""The one thing in a photo's metadata that changes how it looks: which way up it is."""

import re
import struct

UPRIGHT = 1
_ORIENTATION = 274
_SHORT = 3


def stated_orientation(exif: bytes, xmp: bytes) -> int:
    """From 1 to 8, as EXIF numbers them. Damaged metadata says nothing."""
    in_xmp = re.search(rb'tiff:Orientation(?:="|>)([1-8])', xmp)
    return _in_exif(exif) or (int(in_xmp[1]) if in_xmp else UPRIGHT)


def _in_exif(exif: bytes) -> int | None:
    tiff = exif.removeprefix(b"Exif\0\0")
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for entry in range(start + 2, start + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", tiff, entry)
            if tag == _ORIENTATION:
                width = "H" if kind == _SHORT else "I"
                (value,) = struct.unpack_from(order + width, tiff, entry + 8)
                return int(value) if 1 <= value <= 8 else UPRIGHT
    except struct.error:
        pass
    return None


def bare_exif(orientation: int) -> bytes:
    """EXIF data that has an orientation and nothing else."""
    return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, _SHORT, 1, orientation, 0, 0)
