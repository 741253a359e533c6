"""About how long people would take over a game, from stated seconds for each kind of action."""

from collections.abc import Mapping
from types import MappingProxyType

from clue_core import BadName, did_you_mean, listing, quoted

MAX_SECONDS = 3600
SECONDS: Mapping[str, float] = MappingProxyType(
    {
        "setup": 180,
        "turn": 8,
        "roll": 5,
        "move": 12,
        "suggest": 25,
        "pass": 4,
        "show": 15,
        "accuse": 40,
        "rule": 6,
        "card": 12,
        "use": 12,
        "choose": 8,
        "ask": 20,
        "give": 10,
    }
)
# The kind of action that each event stands for.
_ACTIONS = {
    "began": "setup",
    "turn": "turn",
    "rolled": "roll",
    "moved": "move",
    "suggested": "suggest",
    "passed": "pass",
    "shown": "show",
    "revealed": "show",
    "accused": "accuse",
    "triggered": "rule",
    "drew": "card",
    "used": "use",
    "chose": "choose",
    "asked_for": "ask",
    "declined": "pass",
    "gave": "give",
}


def checked_seconds(given: Mapping[str, float] | None) -> dict[str, float]:
    """The usual seconds, with some of them changed. Raises `BadName`."""
    for kind, seconds in (given or {}).items():
        if kind not in SECONDS:
            hint = did_you_mean(kind, SECONDS) or f" They are {listing(SECONDS)}."
            raise BadName(f"there is no kind of action {quoted(kind)}.{hint}")
        if not 0 <= seconds <= MAX_SECONDS:
            raise BadName(f"{kind} takes 0 to {MAX_SECONDS:,} seconds, not {seconds:g}.")
    return {**SECONDS, **(given or {})}


def seconds_of(events: Mapping[str, int], seconds: Mapping[str, float]) -> int:
    """The whole seconds of a game that had so many events of each kind."""
    return round(sum(seconds[_ACTIONS[kind]] * n for kind, n in events.items() if kind in _ACTIONS))
