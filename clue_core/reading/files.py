"""Reads a file up to a limit, so that a huge one is refused at once."""

import re
from pathlib import Path

from clue_core.reading import faults

MAX_TEXT_BYTES = 512 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's bytes. Raises `BadFile` if it cannot be read, or has more than `limit` of them."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise faults.UNREADABLE.error(path, None, reason=error.strerror) from None
    if len(raw) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
        raise faults.FILE_TOO_LARGE.error(path, 1, size=size)
    return raw


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A UTF-8 file's text, without its byte-order mark and with plain line ends."""
    return re.sub("\r\n?", "\n", decoded(path, read_bytes(path, limit)))


def decoded(path: Path, raw: bytes) -> str:
    """The text in a file's bytes, or `BadFile` with the way to save it again."""
    refuse_other_text(path, raw)
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise faults.NOT_UTF_8.error(path, line) from None


def refuse_other_text(path: Path, raw: bytes) -> None:
    """Name the cause where a file begins as another kind of text does."""
    if raw.startswith(b"{\\rtf"):
        raise faults.RICH_TEXT.error(path, 1)
    if raw.startswith((b"\xff\xfe", b"\xfe\xff")) or raw[:2].count(0) == 1:
        raise faults.UTF_16.error(path, 1)
