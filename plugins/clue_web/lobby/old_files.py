"""Brings a table that the second release saved up to date. Its file had no copy of its rules."""

from pathlib import Path

from attrs import evolve

from clue_core import Plugins, Record
from clue_web.lobby.saved import SavedTable


def with_rules(saved: SavedTable, record: Path, plugins: Plugins) -> SavedTable:
    """The table with the rules of its game, or if it still waits, of its files as they now are.

    A guest whose character has gone from those files is freed, and can choose again.
    """
    if record.exists():
        return evolve(saved, rules=Record.read(record).ruleset.to_data())
    ruleset = saved.recipe.load(plugins)
    for guest in saved.guests:
        if guest.character not in ruleset.characters:
            saved = saved.without(guest)
    return evolve(saved, rules=ruleset.to_data())
