"""An edition's pictures and font, as a browser is sent them."""

import re
from pathlib import Path
from threading import Lock

import clue_drawing
from clue_core import read_bytes

FONTS = (".ttf", ".otf")
MAX_BYTES = 32 * 1024 * 1024
SMALL_BYTES = 200_000
METADATA = re.compile(b"eXIf|tEXt|zTXt|iTXt")  # The chunks of a PNG that can tell where it is from.

# Every phone asks for every photo at once. The first converts it, and the rest find it cached.
_CONVERTING = Lock()


def for_browser(path: Path) -> tuple[bytes, str]:
    """A file's bytes and media type. A photo is made smaller, and loses where it was taken."""
    suffix = path.suffix.lower()
    if suffix in FONTS:
        return read_bytes(path, MAX_BYTES), f"font/{suffix[1:]}"
    drawing = read_bytes(path, MAX_BYTES) if suffix == ".png" else b""
    if 0 < len(drawing) <= SMALL_BYTES and not METADATA.search(drawing):
        return drawing, "image/png"
    with _CONVERTING:
        return clue_drawing.browser_picture(path)
