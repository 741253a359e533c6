"""Writes users' files: whole or not at all, and never over somebody's work.

A command knows its own earlier output from the file itself, so nothing is kept in a ledger, and a
folder can be moved or copied.
"""

import os
import re
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from clue_core.errors import BadFile, Problem

Ours: TypeAlias = Callable[[Path], bool]
"""Says whether a file that is there already is one that this same command wrote."""

HEAD = 4096  # The bytes at the start of a file in which `begins` looks.
_IN_USE = (5, 32)  # Windows' ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0)  # Seconds between tries at a file that is in use.


class ChangedMeanwhile(BadFile):
    """A file is no longer the version to which a change was made."""

    @classmethod
    def of(cls, path: Path) -> BadFile:
        """The error for a file."""
        return cls.at(path, None, "was changed somewhere else, so this change was not saved")


@contextmanager
def written_whole(
    path: Path,
    *,
    overwrite: bool | Ours = True,
    private: bool = False,
    inputs: Collection[Path] = (),
    was: bytes | None = None,
) -> Iterator[Path]:
    """Yields a scratch path to write to, which becomes `path` only if nothing is raised.

    A file that is there is replaced only if `overwrite` is true, or true of it; if it is none of
    the `inputs`; and if it still holds the bytes that it `was`, where those are given. It keeps
    its permissions. A `private` file is for its owner alone.
    """
    with _scratch_for(path, overwrite, inputs, private) as (scratch, target):
        yield scratch
        with ExitStack() as stack:
            if was is not None:
                _flush(scratch)  # This is the only copy of somebody's work.
                stack.enter_context(locked(path))
            _check_unchanged(path, was)
            _check_replaceable(path, overwrite, inputs)  # Again, since writing may have been slow.
            if not overwrite:
                target.touch(exist_ok=False)  # Fails if another process has made it meanwhile.
            elif target.exists() and not private:
                scratch.chmod(target.stat().st_mode)
            for pause in _PAUSES:
                if _replaced_unless_in_use(scratch, target):
                    return
                time.sleep(pause)
                _check_unchanged(path, was)
            scratch.replace(target)


def check_output(path: Path, overwrite: bool | Ours, inputs: Collection[Path] = ()) -> None:
    """Before long work: raise what `written_whole` would, and write nothing."""
    with _scratch_for(path, overwrite, inputs, private=False):
        pass


def check_folder(
    folder: Path, names: Iterable[str], ours: Ours, inputs: Collection[Path] = ()
) -> None:
    """Before long work: raise unless files of these names may all be written in a folder."""
    paths = [folder / name for name in names]
    for around in {folder, *(path.parent for path in paths)}:
        with _failure_named(around):
            nearest = next(it for it in (around, *around.parents) if os.path.lexists(it))
            if not nearest.is_dir():
                raise BadFile.at(nearest, None, "cannot be a folder: a file has that name")
    problems: list[Problem] = []
    for path in paths:
        try:
            with _failure_named(path):
                _check_replaceable(path, ours, inputs, "name another folder")
        except BadFile as error:
            problems += error.problems
    if problems:
        raise BadFile(problems)


def write_folder(
    folder: Path, files: Mapping[str, bytes], ours: Ours, inputs: Collection[Path] = ()
) -> None:
    """Write files in a folder, in order, and remove those of `ours` that are not among them.

    If any one may not be replaced, none is written. A name may have slashes in it.
    """
    check_folder(folder, files, ours, inputs)
    with _failure_named(folder):
        folder.mkdir(parents=True, exist_ok=True)
        everywhere = any("/" in name for name in files)
        present = folder.rglob("*") if everywhere else folder.iterdir()
        earlier = [it for it in present if it.is_file() and not it.is_symlink() and ours(it)]
    for name, raw in files.items():
        with _failure_named(folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with written_whole(folder / name) as scratch:
            scratch.write_bytes(raw)
    # Not by name: where letter case is ignored, a new file may go by an earlier one's.
    kept = {_identity(path) for path in (*inputs, *(folder / name for name in files))}
    for path in earlier:
        if _identity(path) not in kept:
            with _failure_named(path):
                path.unlink(missing_ok=True)


def begins(pattern: bytes) -> Ours:
    """Knows a file by a regular expression that its first bytes match."""

    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.match(pattern, file.read(HEAD), re.DOTALL))

    return matches


_held: set[tuple[int, Path]] = set()  # Each thread with a folder that it has locked.


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Around reading a file and writing it again: our other writers of it wait. It may be nested.

    The lock is on the file's folder, since saving puts another file in the file's place.
    """
    folder = Path(os.path.realpath(path)).parent
    holder = (threading.get_ident(), folder)
    with ExitStack() as release:
        if holder not in _held:
            _lock(folder, release)
            _held.add(holder)
            release.callback(_held.remove, holder)
        yield


def _lock(folder: Path, release: ExitStack) -> None:
    if sys.platform == "win32":
        from hashlib import sha256

        import win32event

        name = sha256(os.fsencode(os.path.normcase(folder))).hexdigest()
        mutex = win32event.CreateMutex(None, False, f"clue-engine-{name}")
        win32event.WaitForSingleObject(mutex, win32event.INFINITE)
        release.callback(win32event.ReleaseMutex, mutex)
    elif sys.platform != "emscripten":  # A page has no second process.
        import fcntl

        with suppress(OSError):  # Some network drives have no locks. `was` still guards there.
            handle = os.open(folder, os.O_RDONLY)
            release.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)


@contextmanager
def _scratch_for(
    path: Path, overwrite: bool | Ours, inputs: Collection[Path], private: bool
) -> Iterator[tuple[Path, Path]]:
    """An empty file, and beside it the one that a path leads to."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".clue-{os.urandom(6).hex()}{target.suffix[:16]}"
    try:
        with _failure_named(path):
            _check_replaceable(path, overwrite, inputs)
            scratch.touch(0o600 if private else 0o666, exist_ok=False)
            yield scratch, target
    finally:
        with suppress(OSError):
            scratch.unlink()


def _check_replaceable(
    path: Path,
    overwrite: bool | Ours,
    inputs: Collection[Path],
    instead: str = "choose another name",
) -> None:
    target = Path(os.path.realpath(path))
    if not target.exists():
        return
    if _identity(target) in map(_identity, inputs):
        raise BadFile.at(path, None, f"is one of the files that this command reads: {instead}")
    if not overwrite:
        raise BadFile.at(path, None, f"already exists: {instead}, or remove it")
    if not target.is_file():
        raise BadFile.at(path, None, "cannot be written: it is not an ordinary file")
    # An empty file is nobody's work, and is what `mktemp` hands to a script.
    if callable(overwrite) and target.stat().st_size and not overwrite(path):
        what = "already exists, and does not look like this command's output"
        raise BadFile.at(path, None, f"{what}: {instead}, or remove it")


def _identity(path: Path) -> object:
    """The same for every link to a file, and for every spelling of its path."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # Some drives do not number their files.
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))


def _replaced_unless_in_use(scratch: Path, target: Path) -> bool:
    """Windows refuses while either file is open, as it briefly is for a reader or a scanner."""
    try:
        scratch.replace(target)
    except PermissionError as error:
        if getattr(error, "winerror", None) in _IN_USE:
            return False
        raise
    return True


def _check_unchanged(path: Path, was: bytes | None) -> None:
    if was is not None and not _holds(path, was):
        raise ChangedMeanwhile.of(path)


def _holds(path: Path, raw: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(raw) and path.read_bytes() == raw


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


@contextmanager
def _failure_named(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadFile.at(path, None, f"cannot be written: {error.strerror or error}") from None
