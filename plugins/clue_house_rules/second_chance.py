"""A wrong accusation costs a life, and only the last one has the usual penalty."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

import clue_core as clue

if TYPE_CHECKING:
    from clue_house_rules.options import SecondChance


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import SecondChance

    return SecondChance


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: SecondChance, words: clue.Wording
) -> Iterator[clue.RuleText]:
    if options.lives > 1:
        forgiven = words.say("house_rules.second_chance.forgiven", count=options.lives - 1)
        then = words.say(f"house_rules.second_chance.{ruleset.accusation.wrong.replace('-', '_')}")
        yield clue.RuleText(f"{forgiven} {then}", replaces=22)


@clue.hookimpl
def clue_lives(options: SecondChance) -> int:
    return options.lives


@clue.hookimpl
def clue_wrong_accusation(game: clue.GameView, player: clue.Player) -> Literal["forgiven"] | None:
    lives = game.state[player] = game.state.get(player, game.options.lives) - 1
    return "forgiven" if lives > 0 else None
