"""The tables whose keys set the classic rules. A house rule works by changing some of them."""

from typing import Any

from clue_core.reading.convert import plain
from clue_core.ruleset.model import Ruleset

SWITCHES = ("setup", "movement", "suggestion", "disproval", "accusation", "timer", "ending")


def without_usual_switches(data: dict[str, Any]) -> dict[str, Any]:
    """A file's keys, less the switches at their defaults, which would undo a house rule below."""
    kept = dict(data)
    for table in SWITCHES:
        usual = plain(getattr(Ruleset(), table))
        changed = {key: it for key, it in data.get(table, {}).items() if it != usual.get(key)}
        if changed:
            kept[table] = changed
        else:
            kept.pop(table, None)
    return kept
