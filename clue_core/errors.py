"""The errors that a user can cause. Commands print them without a traceback."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from clue_core.text import printable

KeyPath: TypeAlias = tuple[str | int, ...]


class ClueError(Exception):
    """A bad file, plugin or game. The message says where, what, and what to do."""


class Finding(NamedTuple):
    """One thing wrong with a key of a ruleset, such as `("decks", "night")`, in whichever layer.

    One that a `Fault` made also has a `code` and named `values`, for readers with other words.
    """

    key: KeyPath
    message: str
    warning: bool = False
    code: str | None = None
    values: Mapping[str, Any] = {}

    def in_file(self, file: str, line: int | None) -> "Problem":
        """This finding, at the place where it was written."""
        return Problem(file, line, self.message, self.warning, self.key, self.code, self.values)

    def __hash__(self) -> int:
        return hash((self.key, self.message))  # The values hold lists, which have no hash.


class Problem(NamedTuple):
    """One thing wrong in a file. Its `key`, `code` and `values` are its finding's, if any."""

    file: str
    line: int | None
    message: str
    warning: bool = False
    key: KeyPath = ()
    code: str | None = None
    values: Mapping[str, Any] = {}

    def __hash__(self) -> int:
        return hash((self.file, self.line, self.message))

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return printable(f"{where}: {'warning: ' if self.warning else ''}{self.message}")


class BadFile(ClueError):
    """Every problem found in a file, a line each."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, file: object, line: int | None, message: str) -> "BadFile":
        """The error for a single problem."""
        return cls([Problem(str(file), line, message)])

    def __reduce__(self) -> tuple[Any, ...]:
        return BadFile, (self.problems,)


class BadName(ClueError):
    """A typed name that fits nothing, or more than one thing."""


class IllegalAction(ClueError):
    """An action that is malformed, or that the rule named in the message forbids."""


class PluginError(ClueError):
    """A plugin or a bot failed, and the game cannot go on."""


class Contradiction(ClueError):
    """Facts that no deal agrees with."""
