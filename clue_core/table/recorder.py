"""Writes a record as the game goes, and remembers where records are."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex

import platformdirs

from clue_core.engine.events import Event
from clue_core.errors import BadFile, ClueError
from clue_core.table.protocol import to_json, to_line
from clue_core.table.record import Record, rows_of

_PAST_ANY_RECORD = 1 << 40


class Recorder:
    """The one writer of a record. Each action is a single write, so a kill tears at most one."""

    def __init__(self, path: Path, *, new: bool) -> None:
        self.path = path
        try:
            flags = os.O_RDWR | os.O_APPEND | getattr(os, "O_BINARY", 0)
            if new:
                path.parent.mkdir(parents=True, exist_ok=True)
                flags |= os.O_CREAT
            # It holds every hand, so only its owner may read it.
            self._file = os.fdopen(os.open(path, flags, 0o600), "r+b", buffering=0)
        except OSError as error:
            what = "written" if new else "opened"
            raise BadFile.at(path, None, f"cannot be {what}: {error.strerror}") from None
        self._size = os.fstat(self._file.fileno()).st_size
        if not self._lock():
            self.close()
            raise BadFile.at(path, None, "is open in another game: quit that one first")
        if new and self._size:
            self.close()
            raise BadFile.at(path, None, "already exists: name a new file, or `clue resume` it")

    def keep(self, size: int) -> None:
        """Cut off a torn action, and end the last whole line."""
        self._file.truncate(size)
        self._size = size
        self._file.seek(size - 1)
        if self._file.read(1) not in b"\r\n":
            self._append(b"\n")

    def write(self, events: Iterable[Event]) -> None:
        """Add some events: all of them, or with an error none."""
        self._append(b"".join([to_line(to_json(event)) for event in events]))

    def close(self) -> None:
        """Let go of the file."""
        self._file.close()

    def _append(self, lines: bytes) -> None:
        try:
            done = 0
            while done < len(lines):
                done += self._file.write(lines[done:])
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._size)
            what = f"cannot be written: {error.strerror}. It holds the game up to the last action."
            raise BadFile.at(self.path, None, what) from None
        self._size += len(lines)

    def _lock(self) -> bool:
        try:
            if sys.platform == "win32":
                import msvcrt

                # Windows bars readers from locked bytes too, so lock one that no record reaches.
                self._file.seek(_PAST_ANY_RECORD)
                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            elif sys.platform != "emscripten":  # A page has no second process.
                import fcntl

                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if sys.platform == "win32" or isinstance(error, BlockingIOError):
                return False
            raise
        return True


def data_folder() -> Path:
    """The user's own folder for this program. Records are in its `games`."""
    return platformdirs.user_data_path("clue-engine", appauthor=False)


def _games_folder() -> Path:
    return data_folder() / "games"


def record_path(chosen: Path | None = None) -> Path:
    """Where a new game is recorded: in the user's data folder, unless they chose a file.

    A chosen file gets a pointer in that folder, so that `latest_unfinished` finds it too.
    """
    path = _games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(2)}.jsonl"
    if chosen is not None:
        with suppress(OSError):  # A read-only home must not stop a game that is recorded elsewhere.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".link").write_bytes(os.fsencode(chosen.absolute()))
    return chosen or path


def _latest_first() -> list[Path]:
    changed: dict[Path, int] = {}
    for path in _games_folder().glob("*"):
        with suppress(OSError):
            path = Path(os.fsdecode(path.read_bytes())) if path.suffix == ".link" else path
            if path.is_file() and not path.name.endswith(".seats.json"):
                changed[path] = path.stat().st_mtime_ns
    return sorted(changed, key=changed.__getitem__, reverse=True)


def latest_record() -> Path:
    """The record that was written to last, whether its game is over or not."""
    for path in _latest_first():
        with suppress(BadFile):
            return Record.read(path).path
    raise ClueError("there is no recorded game. Start one with `clue run`, or name a record.")


def latest_unfinished() -> Path:
    """The record that was written to last, of those whose game is not over."""
    for path in _latest_first():
        with suppress(BadFile, OSError):
            # A search for the last event spares checking every line of every finished game.
            ended = any(b'{"event": "ended"' in row for row in rows_of(path))
            if not ended and not Record.read(path).ended:
                return path
    raise ClueError("there is no unfinished game. Start one with `clue run`, or name a record.")
