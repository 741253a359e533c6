"""The errors that a user can cause. Commands print them without a traceback."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from clue_core.text import printable

KeyPath: TypeAlias = tuple[str | int, ...]


class ClueError(Exception):
    """A bad file, plugin or game. The message says where, what, and what to do."""


class Finding(NamedTuple):
    """One thing wrong with a key of a ruleset, such as `("decks", "night")`, in whichever layer."""

    key: KeyPath
    message: str
    warning: bool = False


class _Problem(NamedTuple):
    file: str
    line: int | None
    message: str
    warning: bool = False


class Problem(_Problem):
    """One thing wrong in a file. `key` is the path of the value at fault, where there is one."""

    key: KeyPath = ()  # Beside the tuple, which programs unpack into four.

    def at(self, key: KeyPath) -> "Problem":
        """This problem, with its key."""
        self.key = key
        return self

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
