"""An edition's pictures and font, as a browser is sent them."""

from pathlib import Path

import clue_drawing
from clue_core import read_bytes

FONTS = (".ttf", ".otf")
MAX_BYTES = 32 * 1024 * 1024
SMALL_BYTES = 200_000


def for_browser(path: Path) -> tuple[bytes, str]:
    """A file's bytes and media type. A photo is made smaller, and loses where it was taken."""
    suffix = path.suffix.lower()
    if suffix in FONTS:
        return read_bytes(path, MAX_BYTES), f"font/{suffix[1:]}"
    if suffix == ".png" and len(drawing := read_bytes(path, MAX_BYTES)) <= SMALL_BYTES:
        return drawing, "image/png"
    return clue_drawing.browser_picture(path)
