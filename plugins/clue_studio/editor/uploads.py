"""Keeps an uploaded picture or font in the edition's folder, and nowhere else."""

import re
from hashlib import sha256
from pathlib import Path, PureWindowsPath

from clue_core import BadFile, ClueError, written_whole
from clue_drawing import browser_picture

MAX_UPLOAD = 32 * 1024 * 1024
MAX_KEPT = 300 * 1024 * 1024  # Of all the files in one folder of uploads.
LONGEST = 2400  # Pixels: a page of A4 at 200 dpi.

_TRUETYPE = (b"\0\1\0\0", b"true")
_RESERVED = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")  # By Windows.


def plain_stem(name: str) -> str:
    """A name as part of a file's name that is safe on every system."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-") or "edition"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def scratch_copy(raw: bytes, name: str, scratch: Path) -> Path:
    """An upload as a file in a scratch folder, under much the name that it came with."""
    given = PureWindowsPath(name)
    suffix = given.suffix.lower() if re.fullmatch(r"\.[a-zA-Z]{1,5}", given.suffix) else ""
    scratch.mkdir(exist_ok=True)
    (path := scratch / f"{plain_stem(given.stem)}{suffix}").write_bytes(raw)
    return path


def keep_picture(upload: Path, folder: Path) -> str:
    """Keep a photo upright, at a size that prints well, and without where it was taken."""
    try:
        raw, media_type = browser_picture(upload, LONGEST)
    except BadFile as error:
        raise ClueError(f"That picture cannot be used: {error.problems[0].message}.") from None
    suffix = media_type.removeprefix("image/").replace("jpeg", "jpg")
    return _keep(raw, folder, f"pictures/{upload.stem}", suffix)


def keep_font(upload: Path, folder: Path) -> str:
    """Keep a TrueType font."""
    if not (raw := upload.read_bytes()).startswith(_TRUETYPE):
        raise ClueError(f"{upload.name} is not a TrueType font. Choose a file that ends in .ttf.")
    return _keep(raw, folder, f"fonts/{upload.stem}", "ttf")


def _keep(raw: bytes, folder: Path, stem: str, suffix: str) -> str:
    """No file is ever replaced, so that undo finds the old picture where it was."""
    name = f"{stem}-{sha256(raw).hexdigest()[:8]}.{suffix}"
    path = folder / name
    if not path.resolve().is_relative_to(folder):
        raise ClueError(f"{path.parent.name} is a link that leads out of the edition's folder.")
    path.parent.mkdir(exist_ok=True)
    if not path.exists():
        if sum(it.lstat().st_size for it in path.parent.iterdir()) + len(raw) > MAX_KEPT:
            limit = f"the limit of {MAX_KEPT >> 20} MB"
            raise ClueError(f"The folder {path.parent.name} is at {limit}. Delete what is unused.")
        with written_whole(path, overwrite=False) as scratch:
            scratch.write_bytes(raw)
    return name
