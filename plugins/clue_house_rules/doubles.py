"""A player who throws a double may go to any room."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import clue_core as clue
import clue_mechanics as mechanics
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import Doubles


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Doubles

    return Doubles


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset, options: Doubles) -> Iterator[clue.Finding]:
    key = ("plugins", "doubles")
    if not ruleset.board:
        yield faults.NEEDS_BOARD.at(key, plugin="doubles")
    elif not _doubles(ruleset, options):
        yield faults.NO_SUCH_DOUBLE.at(key, dice=ruleset.movement.dice)


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: Doubles, words: clue.Wording
) -> Iterator[clue.RuleText]:
    if ruleset.board and (faces := _doubles(ruleset, options)):
        walk = (
            "house_rules.doubles.exact" if ruleset.movement.exact else "house_rules.doubles.short"
        )
        double = "house_rules.doubles.some" if options.faces else "house_rules.doubles.any"
        told = words.say(walk), words.say(double, faces=list(map(str, faces)))
        yield clue.RuleText(" ".join(told), replaces=8)


def _doubles(ruleset: clue.Ruleset, options: Doubles) -> list[int]:
    """The doubles that count, and that the dice can show."""
    dice = mechanics.moving_dice(ruleset)
    faces = range(1, dice[0] + 1) if len(dice) > 1 else ()
    return [face for face in faces if face in (options.faces or faces)]


@clue.hookimpl
def clue_destinations(
    game: clue.GameView, player: clue.Player, roll: tuple[int, ...], places: list[clue.Place]
) -> list[clue.Place] | None:
    double = len(roll) > 1 and len(set(roll)) == 1 and mechanics.moving_dice(game.ruleset)
    if not double or roll[0] not in (game.options.faces or roll):
        return None
    # Rule 11 stands: a double is no way back into the room that the player is leaving.
    rooms = mechanics.open_rooms(game.ruleset)
    return [*places, *(room for room in rooms if room != game.tokens[player])]
