"""A low throw is thrown again."""

from __future__ import annotations

import clue_core as clue


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Reroll

    return Reroll


@clue.hookimpl
def clue_roll(game: clue.GameView) -> list[int]:
    sides = game.ruleset.movement.dice_sides
    enough = min(game.options.below, sum(sides))  # Small dice can do no better than their best.
    while True:
        dice = [game.random.randint(1, highest) for highest in sides]
        if sum(dice) >= enough:
            return dice
