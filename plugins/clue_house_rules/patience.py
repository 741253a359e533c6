"""Nobody may accuse in the first rounds."""

from __future__ import annotations

from typing import Any

import clue_core as clue


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Patience

    return Patience


@clue.hookimpl
def clue_actions(game: clue.GameView, actions: dict[str, list[Any]]) -> dict[str, list[Any]] | None:
    if game.round >= game.options.round:
        return None
    # Another plugin may have left nothing but the accusation, and a player needs one action.
    return {kind: options for kind, options in actions.items() if kind != "accuse"} or None
