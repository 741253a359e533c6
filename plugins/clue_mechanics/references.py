"""Names that a ruleset gives to its own decks, counters, marks, faces and kept cards."""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeAlias, get_args

from clue_core import Form, KeyPath, Mark, field_of, key_types


class Refers(Enum):
    """Marks a string as the name of something that the ruleset's own tables define."""

    DECK = "deck"
    COUNTER = "counter"
    COUNTER_OR_ROUND = "counter or round"
    MARK = "mark"
    FACE = "face"
    KEPT_CARD = "kept card"


_SHORT = Form(".{1,80}", "a name of 1 to 80 characters")

Title: TypeAlias = Annotated[str, _SHORT, Mark.SHOWN]
Line: TypeAlias = Annotated[str, Form(".+", "a line of text"), Mark.SHOWN]
_Reference: TypeAlias = Annotated[str, _SHORT, Mark.FOLLOWS_SHOWN]
DeckName: TypeAlias = Annotated[_Reference, Refers.DECK]
CounterName: TypeAlias = Annotated[_Reference, Refers.COUNTER]
Measure: TypeAlias = Annotated[_Reference, Refers.COUNTER_OR_ROUND]
MarkName: TypeAlias = Annotated[_Reference, Refers.MARK]
FaceName: TypeAlias = Annotated[_Reference, Refers.FACE]
KeptName: TypeAlias = Annotated[_Reference, Refers.KEPT_CARD]


def references(table: Any) -> Iterator[tuple[KeyPath, Refers, str]]:
    """The names that a table's own keys refer to, each with its place in that table."""
    cls: type = type(table)
    for key, refers in _referring_keys(cls).items():
        value = getattr(table, field_of(cls, key).name)
        if isinstance(value, Mapping):
            yield from (((key, name), refers, name) for name in value)
        else:
            names = [value] if isinstance(value, str) else value
            yield from (((key,), refers, name) for name in names)


@cache
def _referring_keys(cls: type) -> dict[str, Refers]:
    return {key: found for key, kind in key_types(cls).items() if (found := _refers(kind))}


def _refers(kind: Any) -> Refers | None:
    if isinstance(kind, Refers):
        return kind
    return next(filter(None, map(_refers, get_args(kind))), None)
