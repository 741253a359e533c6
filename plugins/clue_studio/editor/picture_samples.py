"""What the page is told of each picture: its address, how it is framed, and how that looks."""

from contextlib import suppress
from typing import Any

import clue_drawing
from clue_core import KeyPath, PluginError, framing_keys
from clue_studio.drafting.drafts import Data
from clue_studio.editor.revision import Revision

# The pane that has the fields for the pictures of each table. The cast has its cards already.
_PANES = {"theme": "look", "decks": "rules", "powers": "rules"}


def describe_picture(
    revision: Revision, path: KeyPath, pane: str, addresses: dict[Any, str]
) -> Data:
    """The focus and the fit of a picture that has them, and a sample if this pane shows one."""
    if not (keys := framing_keys(path)):
        return {}
    focus, fit = clue_drawing.framing_of(revision.ruleset, path)
    is_shown = _PANES.get(str(path[0])) == pane
    return {
        "framing": {"focus": focus, "fit": fit, "fit_path": keys[1]},
        "sample": _sample(revision, path, addresses) if is_shown else None,
    }


def _sample(revision: Revision, path: KeyPath, addresses: dict[Any, str]) -> str | None:
    ruleset = revision.ruleset
    if path == ("theme", "cover"):
        return clue_drawing.cover_svg(ruleset, pictures=addresses)
    if path == ("theme", "back"):
        return clue_drawing.back_svg(ruleset, pictures=addresses)
    with suppress(PluginError):  # A plugin need not be able to describe what `check` refuses.
        for plugin in revision.plugins.describe(ruleset):
            for card in plugin.cards:
                if card.picture == path:
                    return clue_drawing.card_svg(ruleset, card, pictures=addresses)
    return None
