"""Nobody may accuse in the first rounds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import clue_core as clue
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import Patience


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Patience

    return Patience


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset, options: Patience) -> Iterator[clue.Finding]:
    if 0 < (rounds := ruleset.timer.rounds) < options.round:
        key = ("plugins", "patience", "round")
        yield faults.PATIENCE_OUTLASTS_GAME.at(key, round=options.round, rounds=rounds)


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: Patience, words: clue.Wording
) -> Iterator[clue.RuleText]:
    if options.round == 1:
        return
    where = ruleset.accusation.where if ruleset.board else "anywhere"
    if where == "anywhere":
        then = words.say("house_rules.patience.anywhere")
    elif where == "named-room":
        then = words.say("house_rules.patience.named_room")
    else:
        then = words.say("house_rules.patience.rooms", rooms=where)
    wait = words.say("house_rules.patience.wait", round=options.round)
    yield clue.RuleText(f"{wait} {then} {words.say('house_rules.patience.how')}", replaces=21)


@clue.hookimpl
def clue_actions(game: clue.GameView, actions: dict[str, list[Any]]) -> dict[str, list[Any]] | None:
    if game.round >= game.options.round:
        return None
    # Another plugin may have left nothing but the accusation, and a player needs one action.
    return {kind: options for kind, options in actions.items() if kind != "accuse"} or None
