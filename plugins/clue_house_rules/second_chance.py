"""A wrong accusation costs a life, and only the last one has the usual penalty."""

from __future__ import annotations

from typing import Literal

import clue_core as clue


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import SecondChance

    return SecondChance


@clue.hookimpl
def clue_wrong_accusation(game: clue.GameView, player: clue.Suspect) -> Literal["forgiven"] | None:
    lives = game.state[player] = game.state.get(player, game.options.lives) - 1
    return "forgiven" if lives > 0 else None
