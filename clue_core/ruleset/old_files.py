"""Reads the zips that earlier releases exported."""

from typing import Any

from clue_core.ruleset.switches import without_usual_switches

# They wrote out every switch, chosen or not. Nobody who types a file gives all of these.
_SPELT_OUT = {
    "setup": {"leftovers", "set_aside", "min_players", "max_players", "weapons", "first"},
    "movement": {"stay", "dice", "exact", "blocking", "reenter", "passages"},
    "suggestion": {"summon", "again", "when_summoned"},
    "disproval": {"direction", "responders", "show", "chooser", "seen_by"},
    "accusation": {"where", "wrong", "last_player_wins"},
    "timer": {"turn", "suggestion", "rounds"},
}


def as_exported_today(data: dict[str, Any]) -> dict[str, Any]:
    """The keys of a zip's ruleset. One that an author zipped by hand stays as it is."""
    is_old_export = not {"extends", "ending"} & data.keys() and all(
        isinstance(data.get(table), dict) and keys <= data[table].keys()
        for table, keys in _SPELT_OUT.items()
    )
    return without_usual_switches(data) if is_old_export else data
