"""An edition's pictures and font, as a browser is sent them."""

from pathlib import Path
from threading import Lock

import clue_drawing

# Every phone asks for every photo at once. The first converts it, and the rest find it cached.
_CONVERTING = Lock()


def for_browser(path: Path) -> tuple[bytes, str]:
    """A file's bytes and media type. A photo is made smaller, and loses where it was taken."""
    with _CONVERTING:
        return clue_drawing.browser_file(path)
