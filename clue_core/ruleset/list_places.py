"""Lets a `--set` reach into a list: a number in its key is a place there, from 0.

A layer can only replace a list, so the setting is turned into one that gives the whole list again,
with its one change made.
"""

import copy
from collections.abc import Iterator
from typing import Any

from clue_core.errors import Finding, KeyPath
from clue_core.reading.checker import Whole
from clue_core.reading.key_kinds import as_key
from clue_core.reading.names import matching_names
from clue_core.ruleset import faults
from clue_core.ruleset.sources import Braced
from clue_core.text import closest_name

Data = dict[str, Any]


class NoSuchPlace(Exception):
    """A number is past the end of its list."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def with_whole_lists(below: Data, setting: Data, path: KeyPath = ()) -> Data:
    """The setting, with each list of `below` that it reaches into written out in full."""
    written = {}
    for typed, value in setting.items():
        key = _key_meant(typed, below)
        if key is None or not _has_a_place(value):
            written[typed] = value
        elif isinstance(below[key], list | Whole):
            written[key] = _changed(copy.deepcopy(below[key]), value, (*path, key))
        elif isinstance(below[key], dict):
            inner = with_whole_lists(below[key], value, (*path, key))
            written[typed if inner == value else key] = inner
        else:
            written[typed] = value
    return written


def missing_lists(below: Data, setting: Data, path: KeyPath = ()) -> Iterator[Finding]:
    """Where a key with a number leads to nothing. It matters if the setting is refused."""
    for typed, value in setting.items():
        if _has_a_place(value):
            key, here = _key_meant(typed, below), (*path, typed)
            if key is None:
                yield faults.NO_SUCH_LIST.at(here, path=here, meant=closest_name(typed, below))
            elif isinstance(below[key], dict):
                yield from missing_lists(below[key], value, here)


def _changed(old: Any, change: Any, path: KeyPath) -> Any:
    """Inside a list, tables merge as they do between layers. A table in curly braces is whole."""
    if isinstance(old, list) and isinstance(change, dict) and any(map(_is_place, change)):
        for place, value in change.items():
            if not _is_place(place) or not 0 <= int(place) < len(old):
                raise NoSuchPlace(
                    faults.NO_SUCH_PLACE.at(path, path=path, place=place, count=len(old))
                )
            old[int(place)] = _changed(old[int(place)], value, (*path, place))
        return old
    if isinstance(old, dict) and isinstance(change, dict) and not isinstance(change, Braced):
        for typed, value in change.items():
            key = next((it for it in old if as_key(it) == as_key(typed)), typed)
            old[key] = _changed(old.get(key), value, (*path, key))
        return old
    return change


def _key_meant(typed: str, table: Data) -> str | None:
    if typed in table:
        return typed
    fitting = [key for key in table if as_key(key) == as_key(typed)] or matching_names(typed, table)
    return fitting[0] if len(fitting) == 1 else None


def _has_a_place(value: Any) -> bool:
    return isinstance(value, dict) and any(
        _is_place(k) or _has_a_place(it) for k, it in value.items()
    )


def _is_place(key: str) -> bool:
    digits = key.removeprefix("-")  # So that -1 is told to count from 0, and is no unknown key.
    return digits.isascii() and digits.isdecimal() and len(digits) < 10
