"""Finds keys that are set to no effect, because another key has taken away what they govern."""

from collections.abc import Iterator

from clue_core.errors import Finding
from clue_core.ruleset import faults
from clue_core.ruleset.layers import Layers
from clue_core.ruleset.model import Ruleset

# movement.dice is not among them: a plugin may throw the dice where nobody moves.
_ABOUT_THE_BOARD = {
    "setup": ("weapons",),
    "movement": ("stay", "exact", "blocking", "reenter", "passages", "through_rooms"),
    "suggestion": ("summon", "again", "when_summoned"),
    "accusation": ("where",),
}


def idle_keys(ruleset: Ruleset, layers: Layers) -> Iterator[Finding]:
    """A warning for each."""
    if ruleset.disproval.show == "all" and ruleset.disproval.chooser != "suggester":
        key = ("disproval", "chooser")
        if _is_asked_for(key, ("disproval", "show"), layers):
            yield faults.CHOOSER_IDLE.at(key)
    if ruleset.board:
        return
    for table, names in _ABOUT_THE_BOARD.items():
        given = getattr(ruleset, table)
        usual = type(given)()
        for name in names:
            key = (table, name)
            is_changed = getattr(given, name) != getattr(usual, name)
            if is_changed and _is_asked_for(key, ("board",), layers):
                yield faults.NEEDS_BOARD.at(key, path=key)


def _is_asked_for(key: tuple[str, ...], cause: tuple[str, ...], layers: Layers) -> bool:
    """An edition's own key is meant to give way to a house rule that is laid over the edition."""
    source = layers.origin(key)
    is_edition = source.get("name") or source.get("cards")
    return not is_edition or source is layers.origin(cause)
