"""How `clue print` and `clue export` know a file that they wrote, to replace it."""

import re
from pathlib import Path
from unicodedata import normalize

from clue_core import begins

CREATOR = "clue-engine"
TABLETOP_NOTES = "how-to-import.txt"
TABLETOP_NOTES_HEADING = f"Tabletop Simulator ({CREATOR})"
_LARGEST_PDF = 1024 * 1024 * 1024

_has_pdf_heading = begins(rb"%PDF-1\.\d\r?\n%[^\n]*ReportLab")

# Release 2 signed no picture, but packed them as drawing programs do not: at zlib's level 3 (the
# "x^"), with a resolution and no other chunk.
_is_unsigned = begins(rb"\x89PNG.{8}IHDR.{8}\x08\x02\0\0\0.{8}pHYs.{17}IDATx\^")
_UNSIGNED_NAME = re.compile(r"(board|back|back-\d+(-[\w-]+)?|card-\d{3,}(-[\w-]+)?)\.png")


def is_printout(path: Path) -> bool:
    """Whether a file is our PDF. A viewer that saves somebody's notes in it adds a second end."""
    if not _has_pdf_heading(path) or path.stat().st_size > _LARGEST_PDF:
        return False
    raw = path.read_bytes()
    return f"/Creator ({CREATOR})".encode() in raw and raw.count(b"%%EOF") == 1


def image_signature(name: str) -> str:
    """A picture's `Software` field. It names the file, so a renamed copy is the user's."""
    return f"{CREATOR}: {normalize('NFC', name).encode('unicode_escape').decode()}"


def is_exported_image(path: Path) -> bool:
    """Whether a file is a picture of `--images`, under the name that it was given."""
    if path.suffix != ".png":
        return False
    if _is_signed(path, image_signature(path.name)):
        return True
    if not (_UNSIGNED_NAME.fullmatch(path.name) and _is_unsigned(path)):
        return False
    return any(map(_is_unsigned, path.parent.glob("card-001*.png")))


def tabletop_signature(name: str) -> str:
    """Not that of `--images`, or one export would clear the other's files out of a folder."""
    return f"{image_signature(name)} (tabletop)"


def is_tabletop_file(path: Path) -> bool:
    """Whether a file is one of `--tabletop`, under the name that it was given."""
    if path.name == TABLETOP_NOTES:
        return begins(re.escape(TABLETOP_NOTES_HEADING.encode()))(path)
    return path.suffix == ".png" and _is_signed(path, tabletop_signature(path.name))


def _is_signed(path: Path, signature: str) -> bool:
    field = re.escape(signature.encode())
    return begins(rb"\x89PNG.{8}IHDR.{21}tEXtSoftware\0" + field + rb".{8}pHYs.{17}IDAT")(path)
