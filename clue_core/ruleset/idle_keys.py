"""Finds keys that are set to no effect, because what they govern is not there."""

from collections.abc import Iterator
from itertools import islice

from clue_core.errors import Finding
from clue_core.ruleset import faults
from clue_core.ruleset.layers import Layers
from clue_core.ruleset.model import Ruleset
from clue_core.text import closest_name

_MOST_TRANSLATIONS = 10  # To warn of. Each is compared with every text, for a hint.

# movement.dice is not among them: a plugin may throw the dice where nobody moves.
_ABOUT_THE_BOARD = {
    "setup": ("weapons",),
    "movement": (
        "stay",
        "exact",
        "blocking",
        "reenter",
        "passages",
        "through_rooms",
        "exact_rooms",
    ),
    "suggestion": ("summon", "again", "when_summoned"),
    "accusation": ("where",),
}


def idle_keys(ruleset: Ruleset, layers: Layers) -> Iterator[Finding]:
    """A warning for each."""
    yield from islice(_idle_translations(ruleset, layers), _MOST_TRANSLATIONS)
    if ruleset.disproval.show == "all" and ruleset.disproval.chooser != "suggester":
        key = ("disproval", "chooser")
        if _is_asked_for(key, ("disproval", "show"), layers):
            yield faults.CHOOSER_IDLE.at(key)
    if ruleset.setup.partners_see and not ruleset.setup.teams:
        yield faults.PARTNERS_WITHOUT_TEAMS.at(("setup", "partners_see"))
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


def keys_that_need_rules(ruleset: Ruleset) -> Iterator[Finding]:
    """What is wrong with a ruleset for which no plugin has any effects."""
    setup = ruleset.setup
    if setup.hides_cards:
        yield faults.ASIDE_NEVER_SHOWN.at(
            ("setup", "set_aside" if setup.set_aside else "leftovers")
        )
    if not ruleset.suggestion.allowed:
        yield faults.NO_WAY_TO_LEARN.at(("suggestion", "allowed"))
    if ruleset.ending.most:
        yield faults.POINTS_UNCOUNTED.at(("ending", "most"), counter=ruleset.ending.most)


def _idle_translations(ruleset: Ruleset, layers: Layers) -> Iterator[Finding]:
    for language, texts in ruleset.translations.items():
        for text in texts:
            if text not in layers.ever_shown:
                meant = closest_name(text, sorted(layers.ever_shown))
                key = ("translations", language, text)
                yield faults.TRANSLATES_NOTHING.at(key, text=text, meant=meant)


def _is_asked_for(key: tuple[str, ...], cause: tuple[str, ...], layers: Layers) -> bool:
    """An edition's own key is meant to give way to a house rule that is laid over the edition."""
    source = layers.origin(key)
    is_edition = source.get("name") or source.get("cards")
    return not is_edition or source is layers.origin(cause)
