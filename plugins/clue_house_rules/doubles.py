"""A player who throws a double may go to any room."""

from __future__ import annotations

import clue_core as clue
from clue_house_rules.rooms import open_rooms


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Doubles

    return Doubles


@clue.hookimpl
def clue_destinations(
    game: clue.GameView, player: clue.Suspect, roll: tuple[int, ...], places: list[clue.Place]
) -> list[clue.Place] | None:
    double = len(roll) > 1 and len(set(roll)) == 1
    if not double or roll[0] not in (game.options.faces or roll):
        return None
    # Rule 11 stands: a double is no way back into the room that the player is leaving.
    return [*places, *(room for room in open_rooms(game.ruleset) if room != game.tokens[player])]
