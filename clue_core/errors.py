"""The errors that a user can cause. Commands print them without a traceback."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from clue_core.text import printable


class ClueError(Exception):
    """A bad file, plugin or game. The message says where, what, and what to do."""


class Problem(NamedTuple):
    """One thing wrong in a file."""

    file: str
    line: int | None
    message: str
    warning: bool = False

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
