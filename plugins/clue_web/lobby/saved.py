"""A lobby's folder: `lobby.json`, and for each table a `table-N.json` beside its records."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import attrs
import cattrs
from attrs import define, evolve, field
from attrs.validators import deep_mapping, ge, matches_re
from filelock import FileLock, Timeout

from clue_core import (
    BadFile,
    ClueError,
    Plugins,
    Ruleset,
    read_stored_ruleset,
    read_text,
    written_whole,
)
from clue_web.address import Address
from clue_web.link import KEY, new_key
from clue_web.lobby.choices import Recipe
from clue_web.lobby.guests import Guest
from clue_web.lobby.plan import Plan

MAX_BYTES = 64 * 1024 * 1024
MAX_FREED = 100  # How many keys of freed seats a table remembers.

T = TypeVar("T")


@define
class SavedLobby:
    """The lobby's own key and address, and the keys of the notes for cardboard games."""

    key: str = field(factory=new_key, validator=matches_re(KEY))
    address: Address = Address()
    notes: dict[int, str] = field(factory=dict, validator=deep_mapping(ge(1), matches_re(KEY)))
    closed: dict[str, str] = field(factory=dict)  # The language of each key of a closed table.
    closed_notes: dict[str, str] = field(factory=dict)  # The same, for notes.


@define
class SavedTable:
    """A table as it was set up, and who has joined it. Its games are in its records."""

    plan: Plan
    recipe: Recipe
    invitation: str = field(factory=new_key, validator=matches_re(KEY))
    guests: list[Guest] = field(factory=list)
    freed: list[str] = field(factory=list)  # The keys of guests who have lost their seats.
    rules: dict[str, Any] | None = None  # The whole ruleset, as it was when the table was made.

    def ruleset(self, file: Path, plugins: Plugins) -> Ruleset:
        """The table's own rules, with the pictures of their files if those can still be read."""
        try:
            ruleset = read_stored_ruleset(self.rules)
        except ClueError as error:
            raise BadFile.at(file, None, f"is damaged ({error})") from None
        try:
            return ruleset.with_files_of(self.recipe.load(plugins))
        except BadFile:
            return ruleset

    def without(self, guest: Guest) -> Self:
        """The table once a guest's seat is freed."""
        others = [other for other in self.guests if other is not guest]
        return evolve(self, guests=others, freed=[*self.freed, guest.key][-MAX_FREED:])


@contextmanager
def held_folder(folder: Path) -> Iterator[SavedLobby]:
    """Make or open a lobby's folder, and keep any second lobby out of it."""
    lock, file = FileLock(folder / "lobby.lock", blocking=False), folder / "lobby.json"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        what = "is open in another lobby: stop that one, or give --lobby another folder"
        raise BadFile.at(folder, None, what) from None
    except OSError as error:
        raise BadFile.at(folder, None, f"cannot be a lobby's folder: {error.strerror}") from None
    try:
        remedy = "Mend it, or remove it: the lobby then gets a new link, and keeps its tables."
        yield load(file, SavedLobby, remedy) if file.exists() else SavedLobby()
    finally:
        lock.release()


def load(path: Path, cls: type[T], remedy: str) -> T:
    """Read one of these files, or raise `BadFile`."""
    try:
        return cattrs.structure(json.loads(read_text(path, MAX_BYTES)), cls)
    except cattrs.BaseValidationError as error:
        line, what = None, cattrs.transform_error(error)[0]
    except (ValueError, TypeError, RecursionError) as error:
        line, what = getattr(error, "lineno", None), "expected a JSON object"
    raise BadFile.at(path, line, f"is damaged ({what}). {remedy}")


def save(path: Path, saved: attrs.AttrsInstance) -> None:
    """Write a file that holds keys, for its owner's eyes alone."""
    with written_whole(path, private=True) as scratch:
        scratch.write_text(json.dumps(attrs.asdict(saved), indent=1) + "\n", encoding="utf-8")


def numbers_in(folder: Path, pattern: str) -> list[int]:
    """The N of each file whose name fits a pattern such as `table-(\\d+)`, in order."""
    found = (re.match(pattern, path.name, re.ASCII) for path in folder.iterdir())
    return sorted({int(match[1]) for match in found if match})
