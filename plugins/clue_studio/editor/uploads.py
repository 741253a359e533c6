"""Keeps an uploaded picture or font in the edition's folder, and nowhere else."""

import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PureWindowsPath

from PIL.Image import Image

from clue_core import BadFile, ClueError, read_bytes, written_whole
from clue_drawing import browser_picture

MAX_UPLOAD = 200 * 1024 * 1024  # The largest zip of an edition.
MAX_FONT = 100 * 1024 * 1024
MAX_KEPT = 300 * 1024 * 1024  # Of all the files in one folder of uploads.
LONGEST = 2400  # Pixels: a page of A4 at 200 dpi.

_FONTS = {b"\0\1\0\0": "ttf", b"true": "ttf", b"OTTO": "otf", b"ttcf": "ttc"}
_RESERVED = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")  # By Windows.


class Unusable(ClueError):
    """A picture or a font that cannot be used. `name` is what the author calls its file."""

    def __init__(self, reason: str, name: str = "That picture") -> None:
        super().__init__(f"{name} cannot be used: {reason}.")
        self.reason = reason


def plain_stem(name: str) -> str:
    """A name as part of a file's name that is safe on every system."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-") or "edition"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def without_digest(stem: str) -> str:
    """A kept file's name ends with a digest of its content, which the author never typed."""
    return re.sub("-[0-9a-f]{8}$", "", stem)


def scratch_copy(raw: bytes, name: str, scratch: Path) -> Path:
    """An upload as a file in a scratch folder, under much the name that it came with."""
    given = PureWindowsPath(name)
    suffix = given.suffix.lower() if re.fullmatch(r"\.[a-zA-Z]{1,5}", given.suffix) else ""
    scratch.mkdir(exist_ok=True)
    (path := scratch / f"{plain_stem(given.stem)}{suffix}").write_bytes(raw)
    return path


def upright(file: Path) -> tuple[bytes, str]:
    """A photo at a size that prints well and without where it was taken, and its file's suffix."""
    try:
        raw, media_type = browser_picture(file, LONGEST)
    except BadFile as error:
        raise Unusable(error.problems[0].message) from None
    return raw, media_type.removeprefix("image/").replace("jpeg", "jpg")


def keep_picture(upload: Path, folder: Path) -> str:
    """Keep a photo, and give its path within the folder."""
    raw, suffix = upright(upload)
    return _keep(raw, folder, f"pictures/{upload.stem}", suffix)


def keep_version(picture: Image, of: Path, folder: Path) -> str:
    """Keep a changed picture, named after the file that it was made of."""
    kind, suffix = ("PNG", "png") if upright(of)[1] == "png" else ("JPEG", "jpg")
    picture.save(packed := BytesIO(), kind, quality=92)
    stem = plain_stem(without_digest(of.stem))
    return _keep(packed.getvalue(), folder, f"pictures/{stem}", suffix)


def keep_font(upload: Path, folder: Path) -> str:
    """Keep a TrueType or OpenType font, and give its path within the folder."""
    raw = read_bytes(upload, MAX_FONT)
    if raw[:4] not in _FONTS:
        raise Unusable("it is not a font. Choose a .ttf, .otf or .ttc file")
    return _keep(raw, folder, f"fonts/{upload.stem}", _FONTS[raw[:4]])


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
