"""A ruleset that is still plain data, put through the core's own checks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import tomli_w
from attrs import frozen

from clue_core import (
    BadFile,
    BadName,
    ClueError,
    Layout,
    Names,
    Ruleset,
    TomlFile,
    load_ruleset,
    quoted,
    structure,
)

Data = dict[str, Any]


def draft_layout(board: Mapping[str, Any]) -> Layout:
    """The places of a `[board]` table, which need not have starts yet."""
    layout = structure(TomlFile("board", tomli_w.dumps({"board": board})), Ruleset).layout
    assert layout
    return layout


@frozen
class _NamedInFile:
    name: Annotated[str, Names.NEW]


def card_name(typed: str) -> str:
    """A name as a ruleset would hold it, or `BadName` with the reason why none can."""
    try:
        return structure(TomlFile("", tomli_w.dumps({"name": typed})), _NamedInFile).name
    except BadFile as error:
        raise BadName(f"a {error.problems[0].message}") from None


def write_playable(text: str, scratch: Path) -> Ruleset:
    """Write a ruleset file, and refuse it unless it passes `clue check`."""
    scratch.write_text(text, encoding="utf-8")
    try:
        return load_ruleset(scratch)
    except BadFile as error:
        lines = (f"the game cannot be played: {problem.message}" for problem in error.problems)
        raise ClueError("\n".join(lines)) from None


def layout_of(ruleset: Ruleset) -> Layout:
    """The board, for a command that can do nothing without one."""
    if ruleset.layout is None:
        raise ClueError(f"{quoted(ruleset.name)} has no board: it is played with cards alone.")
    return ruleset.layout
