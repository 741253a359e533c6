"""Puts the names and texts of house rules into the table's language, by `[translations]`.

It happens once all layers are merged, so their order does not matter, and each of them refers to
a power or a deck by the name that it was written with.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from clue_core.reading.names import fold


def usable_translations(given: Mapping[str, str], texts: Iterable[str]) -> dict[str, str]:
    """The translations of some texts, less any that would give two things one name."""
    distinct = dict.fromkeys(texts)
    owners = {fold(text): fold(text) for text in distinct}
    usable = {}
    for text in distinct:
        if text in given and owners.setdefault(fold(given[text]), fold(text)) == fold(text):
            usable[text] = given[text]
    return usable


def with_written_names(setting: dict[str, Any], merged: dict[str, Any]) -> dict[str, Any]:
    """The data of a `--set`, whose key may name a power or a deck as the players read it."""
    tables = merged.get("translations", {}).values()

    def respelt(above: Any, below: Any) -> Any:
        if isinstance(below, list):  # A number in the key is a place in it.
            below = {str(place): item for place, item in enumerate(below)}
        if not isinstance(above, dict) or not isinstance(below, dict):
            return above
        written = {it[name]: name for it in tables for name in below if name in it}
        names = {key: key if key in below else written.get(key, key) for key in above}
        return type(above)({it: respelt(above[key], below.get(it)) for key, it in names.items()})

    return dict(respelt(setting, merged))
