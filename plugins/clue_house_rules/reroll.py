"""A low throw is thrown again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import clue_core as clue
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import RerollOptions


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import RerollOptions

    return RerollOptions


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset) -> Iterator[clue.Finding]:
    if not ruleset.board:
        yield faults.NEEDS_BOARD.at(("plugins", "reroll"), plugin="reroll")


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: RerollOptions, words: clue.Wording
) -> Iterator[clue.RuleText]:
    rules, enough = ruleset.movement, _enough(ruleset, options)
    if ruleset.board and enough > min(rules.totals):
        sides = rules.dice_sides
        told = [words.say("house_rules.reroll.dice", count=len(sides), sides=sides[0])]
        if rules.bonus:
            told.append(words.say("house_rules.reroll.bonus", bonus=rules.bonus))
        told.append(words.say("house_rules.reroll.again", total=enough))
        yield clue.RuleText(" ".join(told), replaces=7)


def _enough(ruleset: clue.Ruleset, options: RerollOptions) -> int:
    """Small dice can do no better than their best."""
    return min(options.below, max(ruleset.movement.totals))


@clue.hookimpl
def clue_roll(game: clue.GameView) -> list[int]:
    rules, enough = game.ruleset.movement, _enough(game.ruleset, game.options)
    while True:
        dice = [game.random.randint(1, highest) for highest in rules.dice_sides]
        if sum(dice) + rules.bonus >= enough:
            return dice
