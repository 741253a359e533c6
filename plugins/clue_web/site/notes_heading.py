"""An author's edition as settings on top of `classic`, for the heading of notes.

Notes that carry their own cards need no other file. They open in `clue deduce` as they are
downloaded, and whatever the site is exported with later.
"""

import re
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from clue_assistant import toml_value
from clue_core import GameOptions, KeyPath, load_ruleset
from clue_web.lobby.choices import CLASSIC

# In this order, since a name must be a card's before it can have a look.
_TABLES = ("name", "language", "cards", "setup", "board", "suggestion", "disproval", "words")
_LOOK = ("colour", "forms", "aliases")
_THEME = ("ground", "accent", "paper")
_CATALOGUES = ("game.", "notes.", "touch.", "page.", "host.")


def part_for_notes(edition: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a resolved ruleset that notes use. None names a file or needs a plugin."""

    def only(table: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
        return {key: table[key] for key in keys if key in table}

    cards = edition["cards"]
    lists = [cards["suspects"], cards["weapons"], cards["rooms"], *cards["extra"].values()]
    named = {name for names in (*lists, edition["setup"]["detectives"]) for name in names}
    looks, sentences = edition["look"].items(), edition["sentences"].items()
    return only(edition, _TABLES) | {
        "look": {name: only(look, _LOOK) for name, look in looks if name in named},
        "theme": only(edition["theme"], _THEME),
        "sentences": {id: text for id, text in sentences if id.startswith(_CATALOGUES)},
    }


def notes_options(edition: Mapping[str, Any]) -> GameOptions:
    """The flags that give notes the cards, rules and words of a resolved ruleset."""
    usual = dict(_values(part_for_notes(load_ruleset(CLASSIC).to_data())))
    own = _values(part_for_notes(edition))
    settings = [_setting(key, value) for key, value in own if usual.get(key) != value]
    return GameOptions((CLASSIC,), tuple(settings))


def _values(table: Mapping[str, Any], above: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    for key, value in table.items():
        if isinstance(value, Mapping) and (*above, key) != ("board",):  # A board is set whole.
            yield from _values(value, (*above, key))
        else:
            yield (*above, key), value


def _setting(key: KeyPath, value: object) -> str:
    return f"{'.'.join(_bare(str(part)) for part in key)}={toml_value(value, sys.maxsize)}"


def _bare(part: str) -> str:
    """A setting's key ends at the next quotation mark, even after a backslash."""
    if re.fullmatch(r"\w+", part, re.ASCII):
        return part
    escaped = part.replace("\\", r"\u005c").replace('"', r"\u0022")
    return f'"{escaped}"'
