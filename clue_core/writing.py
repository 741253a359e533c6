"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from clue_core.errors import BadFile


@contextmanager
def written_whole(path: Path, *, overwrite: bool = True, private: bool = False) -> Iterator[Path]:
    """Yields a scratch path to write to, which becomes `path` only if nothing is raised.

    A file that is replaced keeps its permissions; a new `private` one is for its owner alone.
    """
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".clue-{os.urandom(6).hex()}{target.suffix[:16]}"
    try:
        if target.exists() and not overwrite:
            raise BadFile.at(path, None, "already exists: choose another name, or remove it")
        if target.exists() and not target.is_file():
            raise BadFile.at(path, None, "cannot be written: it is not an ordinary file")
        scratch.touch(0o600 if private else 0o666, exist_ok=False)
        yield scratch
        if not overwrite:
            target.touch(exist_ok=False)  # Fails if another process has made it meanwhile.
        elif target.exists() and not private:
            scratch.chmod(target.stat().st_mode)
        scratch.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadFile.at(path, None, f"cannot be written: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            scratch.unlink()
