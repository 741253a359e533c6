"""Whether a line of a record, which has the right types, makes sense in its game."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, get_args

from clue_core.engine import events as e
from clue_core.reading.key_kinds import key_types
from clue_core.reading.kinds import Cell, Names

_BEFORE_PLAY = ("seeded", "seated", "sealed", "set_aside", "dealt", "began", "named")
_ANSWERS = ("passed", "disproved", "declined", "shown", "undisproved")


def misfit(event: e.Event, opened: e.Opened, earlier: Collection[str]) -> str | None:
    """What is wrong with an event, given the kinds of those before it."""
    players, layout = {*opened.players}, opened.ruleset.layout
    if isinstance(event, e.Began) and {*event.hand_sizes} != players:
        return "does not list the players of this game"
    if isinstance(event, e.Began) and len(event.dummies) != opened.ruleset.setup.dummies:
        return "does not list the dummies of this game"
    seats = getattr(event, "seats", None)
    if seats is not None and len(seats) != len(players) - opened.ruleset.setup.dummies:
        return "does not list the players of this game"
    if not players.issuperset(_people(event)):
        return "names someone who is not playing"
    if any(not (layout and place in layout) for place in _places(event)):
        return "names a place that is not on the board"
    if event.kind in _ANSWERS and "suggested" not in earlier and "asked_for" not in earlier:
        return 'comes before "suggested": lines are missing'
    if event.kind == "received" and "gave" not in earlier:
        return 'comes before "gave": lines are missing'
    if event.kind not in _BEFORE_PLAY and "began" not in earlier:
        return 'comes before "began": lines are missing'
    return None


def _people(event: e.Event) -> Iterator[str]:
    """The players in any of its fields. A token may be that of a character whom nobody plays."""
    cls: type = type(event)
    for field in _fields_with(cls, Names.SUSPECT):
        if field != "tokens":
            yield from _names_in(getattr(event, field))


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for item in value or ():
            yield from _names_in(item)


def _places(event: e.Event) -> Iterator[Any]:
    cls: type = type(event)
    for field in _fields_with(cls, Cell):
        value = getattr(event, field)
        if isinstance(value, Mapping):
            yield from value.values()
        elif field == "doors":
            yield from (end for door in value for end in door)
        else:
            yield value


@cache
def _fields_with(cls: type, wanted: object) -> list[str]:
    """The fields whose type has a mark, or another type, anywhere inside it."""

    def has(kind: object) -> bool:
        return kind == wanted or any(map(has, get_args(kind)))

    return [field for field, kind in key_types(cls).items() if has(kind)]
