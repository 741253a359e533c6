"""Finds the cards and players that a notes file names, and puts each fault at its line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from clue_assistant.notes_keys import MAX_FAULTS, Some, several
from clue_core import (
    BadFile,
    BadName,
    KeyPath,
    TomlFile,
    Wording,
    closest_name,
    matching_names,
    quoted,
)

FOREIGN_CARD = "card-foreign"  # The code for a card that is not even like one of the edition's.

# Long notes name the same few cards over and over.
_matching = lru_cache(maxsize=4096)(matching_names)


@contextmanager
def at(file: TomlFile, *path: str | int) -> Iterator[None]:
    """Report a `BadName` as a fault of the value at a path."""
    try:
        yield
    except BadName as error:
        raise BadFile([file.problem(path, str(error))]) from None


def find_all(
    file: TomlFile,
    words: Wording,
    path: KeyPath,
    typed: Some | None,
    names: tuple[str, ...],
    what: Literal["card", "player"] = "card",
) -> tuple[str, ...]:
    """The full names for one name or a list, or `BadFile` with each that fits none or several."""
    found, problems = [], []
    for n, name in enumerate(several(typed)):
        if len(fitting := _matching(name, names, words.ruleset.aliases)) == 1:
            found.append(fitting[0])
        else:
            message, code = _misfit(words, name, fitting, names, what)
            problems.append(file.problem((*path, n), message)._replace(code=code))
            if len(problems) == MAX_FAULTS:
                break
    if problems:
        raise BadFile(problems)
    return tuple(found)


def _misfit(
    words: Wording, typed: str, fitting: Sequence[str], names: Sequence[str], what: str
) -> tuple[str, str | None]:
    """The message, and the code if it has one."""
    if fitting:
        return words.say("notes.name.several", typed=quoted(typed), names=fitting), None
    message = words.say(f"notes.name.no_{what}", typed=quoted(typed))
    if closest := closest_name(typed, names):
        return f"{message} {words.say('notes.name.closest', name=quoted(closest))}", None
    return message, FOREIGN_CARD if what == "card" else None


def means_me(typed: str, players: Sequence[str]) -> bool:
    """Whether a word is "me" or "I", and no player's name."""
    return typed.casefold() in ("me", "i") and not matching_names(typed, players)
