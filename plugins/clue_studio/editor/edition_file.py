"""The file being edited: saved whole or not at all, never over somebody else's change."""

import codecs
import os
from collections import deque
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from clue_core import BadFile, ChangedMeanwhile, ClueError, read_bytes, read_text, written_whole

MAX_BYTES = 512 * 1024  # What the engine reads of a ruleset.
MAX_UNDO = 200


class Conflict(ClueError):
    """The file is no longer what an edit was made on."""


class HistoryEntry(NamedTuple):
    """A version to go back or forward to, and the name of the edit between the two."""

    label: str
    raw: bytes


class EditionFile:
    """A ruleset file, with the edits that can be undone and redone."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.undos: deque[HistoryEntry] = deque(maxlen=MAX_UNDO)
        self.redos: deque[HistoryEntry] = deque()
        self._raw = read_bytes(self.path, MAX_BYTES)

    def version(self) -> str:
        """A name for what is on the disk now. Undo cannot go back past another's change."""
        if (raw := read_bytes(self.path, MAX_BYTES)) != self._raw:
            self._raw = raw
            self.undos.clear()
            self.redos.clear()
        return sha256(raw).hexdigest()[:16]

    def text(self) -> str:
        """The text, with plain line ends."""
        return read_text(self.path, MAX_BYTES)

    def save(self, text: str, version: str, label: str, *, continued: bool = False) -> None:
        """Replace that version. A `continued` edit, as in typing, is undone with the last."""
        self.expect(version)
        if text == self.text():
            return
        before = self._raw
        crlf = before.count(b"\r\n") * 2 > before.count(b"\n")
        mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
        self._write(mark + (text.replace("\n", "\r\n") if crlf else text).encode())
        if not (continued and self.undos and self.undos[-1].label == label):
            self.undos.append(HistoryEntry(label, before))
        self.redos.clear()

    def undo(self, version: str) -> None:
        """Go back to the bytes before the last edit."""
        self._step(self.undos, self.redos, version)

    def redo(self, version: str) -> None:
        """Make the edit that was last undone."""
        self._step(self.redos, self.undos, version)

    def expect(self, version: str) -> None:
        """Raise `Conflict` unless the disk has that version."""
        if self.version() != version:
            raise self._conflict()

    def _conflict(self) -> Conflict:
        """The error for an edit that was made on what is no longer there."""
        return Conflict(
            f"{self.path.name} was changed somewhere else, so your last change was not made. "
            "This page now shows the file as it is."
        )

    def _step(self, source: deque[HistoryEntry], other: deque[HistoryEntry], version: str) -> None:
        self.expect(version)
        if source:
            now = self._raw
            self._write(source[-1].raw)
            other.append(HistoryEntry(source.pop().label, now))

    def _write(self, raw: bytes) -> None:
        if len(raw) > MAX_BYTES:
            raise ClueError(f"That would take the file past the limit of {MAX_BYTES >> 10} kB.")
        if not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & 0o222):
            raise BadFile.at(self.path.name, None, "is read-only, so the change was not saved")
        try:
            with written_whole(self.path, was=self._raw) as scratch:
                scratch.write_bytes(raw)
        except ChangedMeanwhile:
            raise self._conflict() from None
        self._raw = raw
