"""Finds the cards and players that a notes file names, and puts each fault at its line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeAlias

from clue_assistant.notes_keys import Some, several
from clue_core import BadFile, BadName, TomlFile, find_name, matching_names

KeyPath: TypeAlias = tuple[str | int, ...]

# Long notes name the same few cards over and over.
_find = lru_cache(maxsize=4096)(find_name)


@contextmanager
def at(file: TomlFile, *path: str | int) -> Iterator[None]:
    """Report a `BadName` as a fault of the value at a path."""
    try:
        yield
    except BadName as error:
        raise BadFile([file.problem(path, str(error))]) from None


def find_all(
    file: TomlFile, path: KeyPath, typed: Some | None, names: tuple[str, ...], what: str = "card"
) -> tuple[str, ...]:
    """The full names for one name or a list, or `BadFile` with each that fits none or several."""
    found, problems = [], []
    for n, name in enumerate(several(typed)):
        try:
            found.append(_find(name, names, what))
        except BadName as error:
            problems.append(file.problem((*path, n), str(error)))
    if problems:
        raise BadFile(problems)
    return tuple(found)


def means_me(typed: str, players: Sequence[str]) -> bool:
    """Whether a word is "me" or "I", and no player's name."""
    return typed.casefold() in ("me", "i") and not matching_names(typed, players)
