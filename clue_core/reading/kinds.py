"""The kinds of value that a key can have, written as type annotations."""

from enum import Enum
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeAlias

import attrs


class Names(Enum):
    """Marks a string as a name, which follows `rename` and must exist in the ruleset."""

    CARD = "card"
    SUSPECT = "suspect"
    PLAYER = "character"  # A detective, or in a game without them a suspect.
    WEAPON = "weapon"
    ROOM = "room"
    ANY = "card or room"
    CARD_OR_CATEGORY = "card or category"
    NEW = "name"  # Defines a card or a room, so it need not exist already.


class Form(NamedTuple):
    """Marks a string that must match a pattern, which `expected` puts in words."""

    pattern: str
    expected: str


class Mark(Enum):
    """Other marks on a type."""

    LINES = "a string of several lines, kept as it is written"
    REMOVABLE = "`false` in a layer removes the inherited value"
    WHOLE = "a table that a layer replaces, and does not merge into"
    ONE_OR_MORE = "a list, for which one item will do"
    FILE = "the path of a file inside the ruleset's folder"
    COLOUR = "a colour, by name or as #rrggbb"
    OR_NUMBER = "a text, for which a whole number will do"
    PROSE = "a text of several lines"
    SHOWN = "a name or a text that players read, which `translations` may replace"
    FOLLOWS_SHOWN = "a reference to such a name, which is replaced with it"


EMPTY: Any = attrs.Factory(lambda: MappingProxyType({}))  # The default of a table.

Name: TypeAlias = Annotated[str, Names.NEW]
Card: TypeAlias = Annotated[str, Names.CARD]
Suspect: TypeAlias = Annotated[str, Names.SUSPECT]
Player: TypeAlias = Annotated[str, Names.PLAYER]
Weapon: TypeAlias = Annotated[str, Names.WEAPON]
Room: TypeAlias = Annotated[str, Names.ROOM]
Cell: TypeAlias = tuple[int, int]
Place: TypeAlias = Room | Cell


def option(
    default: Any = attrs.NOTHING,
    doc: str = "",
    *,
    low: int | None = None,
    high: int | None = None,
    rule: int | None = None,
) -> Any:
    """An attrs field with a line for the manual, bounds for a number, and its rule's number."""
    metadata = {"doc": doc, "low": low, "high": high, "rule": rule}
    return attrs.field(default=default, metadata=metadata)
