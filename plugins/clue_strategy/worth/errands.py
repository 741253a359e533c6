"""Places worth a journey for what the rules give there: a win, or else a reward."""

import math
from collections.abc import Iterator

import clue_mechanics as m
from clue_core import Notebook, Place, Question, Room
from clue_strategy.distances import Distances, distances_of
from clue_strategy.sides import suggestions_teach
from clue_strategy.worth.aims import Aims, WayOut
from clue_strategy.worth.averages import Averages
from clue_strategy.worth.player_state import TURNS_PER_DOUBT, PlayerState, player_state
from clue_strategy.worth.rule_index import Scripted
from clue_strategy.worth.step_worths import SLIGHT

_TURNS_TO_WALK = 2  # To a room from which one may accuse.
_TURNS_TO_SPARE = 0.5  # For bad luck on the way to a win that only opens in a later round.


def way_out(notebook: Notebook, question: Question, aims: Aims) -> WayOut | None:
    """The nearest win that the player can walk to, once it is time to set out for it.

    There is none for a player who is likely to solve the case sooner.
    """
    averages, you = notebook.ruleset.derived(Averages), notebook.you or ""
    if not notebook.ruleset.layout:
        return None
    me = player_state(notebook, you, 0, averages.index.removable)
    distances, here = distances_of(notebook.ruleset, notebook.shut), notebook.tokens[you]
    best, fewest = None, math.inf
    for way in _ways_out(notebook, averages, me):
        in_reach = any(way.place in question.actions.get(it, ()) for it in ("move", "passage"))
        turns = 0.0 if in_reach else _turns_to(distances, way.place, here)
        is_time = way.round - me.round <= max(turns, 1) + _TURNS_TO_SPARE
        turns = max(turns, way.round - me.round) + way.turns_after
        if is_time and turns < fewest:
            best, fewest = way, turns
    if best is None:
        return None
    solving = TURNS_PER_DOUBT * len(aims.doubts())
    if notebook.ruleset.accusation.where != "anywhere":
        solving += _TURNS_TO_WALK
    return best if fewest <= solving or not suggestions_teach(notebook) else None


def rewarding_rooms(notebook: Notebook, doubts: int) -> dict[Room, float]:
    """The rooms whose rules, or the powers that can only be used there, are worth something."""
    averages, you = notebook.ruleset.derived(Averages), notebook.you or ""
    if not notebook.ruleset.layout:
        return {}
    me = player_state(notebook, you, doubts, averages.index.removable)
    usables = [*_usables(notebook, averages.mechanics)]

    def using(place: Place | None) -> float:
        return sum(averages.offered(me._replace(place=place), name) for name, _ in usables)

    worths, anywhere = {}, using(None)
    for room in notebook.ruleset.layout.rooms:
        rules = averages.index.on_entering.get(room, ())
        entering = sum(averages.firing(me._replace(place=room), rule) for rule in rules)
        worths[room] = entering + using(room) - anywhere
    return {room: worth for room, worth in worths.items() if worth > SLIGHT}


def _ways_out(notebook: Notebook, averages: Averages, me: PlayerState) -> Iterator[WayOut]:
    layout, mechanics, index = notebook.ruleset.layout, averages.mechanics, averages.index
    assert layout
    rounds = [me.round, *(it for it in index.opening_rounds if it > me.round)]

    def first_round(part: Scripted, place: Place | None) -> int | None:
        """The first in which a part wins at a place, or with None in a corridor."""
        then = (me._replace(place=place, round=round_) for round_ in rounds)
        return next((player.round for player in then if averages.wins(player, part)), None)

    for name, part in [*_usables(notebook, mechanics), *mechanics.rules_on("turn").items()]:
        if part.traits & m.Trait.ENDS_THE_GAME and not first_round(part, None):
            # What wins as a turn begins must be reached in the round before.
            sooner = 1 if isinstance(part, m.Rule) or part.when == "before-roll" else 0
            for room in layout.rooms:
                if round_ := first_round(part, room):
                    yield WayOut(name, room, round_ - sooner, False, sooner)

    marks = [(cell, rules.landing + rules.passing) for cell, rules in index.on_marked_cells]
    with_rules: list[tuple[Place, tuple[str, ...]]] = [*index.on_entering.items(), *marks]
    for place, names in with_rules:
        for name in names:
            rule = mechanics.rules[name]
            if rule.traits & m.Trait.ENDS_THE_GAME and (round_ := first_round(rule, place)):
                yield WayOut(name, place, round_, on_arrival=True)


def _usables(
    notebook: Notebook, mechanics: m.Mechanics
) -> Iterator[tuple[str, m.Power | m.DeckCard]]:
    """The powers that the player has not used up, and their kept cards, for their own turn."""
    uses_left = mechanics.uses_left(notebook, notebook.you or "")
    powers = [name for name, uses in uses_left.items() if uses != 0]
    for name in dict.fromkeys([*powers, *(card for _, card in notebook.kept)]):
        if (usable := mechanics.usable(name)) and usable.when not in ("asked", "summoned"):
            yield name, usable


def _turns_to(distances: Distances, place: Place, start: Place) -> float:
    if isinstance(place, str):
        return distances.turns(place, start)
    steps = distances.steps(place).get(start)
    return math.inf if steps is None else distances.walks[steps]
