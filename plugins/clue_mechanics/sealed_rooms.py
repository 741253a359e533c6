"""Finds rooms that a game needs, and that doors may cut off with nothing to open them again."""

from collections.abc import Collection, Iterator, Mapping

from clue_core import Door, Finding, Place, Ruleset
from clue_mechanics import faults
from clue_mechanics.steps.doors import DoorStep, OpenStep
from clue_mechanics.steps.moving import open_rooms
from clue_mechanics.steps.step import every_step, located_steps
from clue_mechanics.tables import Part, Rule, Script
from clue_mechanics.triggers import OnEnter


def sealed_rooms(ruleset: Ruleset, live: Mapping[Part, Script]) -> Iterator[Finding]:
    """A warning for each step that does so, among the parts that can act."""
    if (layout := ruleset.layout) is None:
        return
    shutting = [
        ((*part.key, *key), part, step.doors(layout))
        for part, script in live.items()
        for key, _, step in located_steps(script.steps)
        if isinstance(step, DoorStep) and not _reopens(script, step)
    ]
    # What can be done only inside a room that is shut off from the start is of no help.
    at_first = {door for _, part, doors in shutting if _once(live[part]) for door in doors}
    helping: list[Script] = []
    while True:
        reached = _reached(ruleset, at_first, helping)
        able = [script for script in live.values() if _within_reach(ruleset, script, reached)]
        if len(able) == len(helping):
            break
        helping = able
    where = ruleset.accusation.where
    wanted = {*ruleset.cards.rooms, *(() if isinstance(where, str) else where)}
    needed, shut = [room for room in open_rooms(ruleset) if room in wanted], set[Door]()
    for key, part, doors in shutting:
        if shut.issuperset(doors):
            continue
        shut.update(doors)
        reached = _reached(ruleset, shut, helping)
        if lost := [room for room in needed if room not in reached]:
            needed = [room for room in needed if room in reached]
            yield faults.ROOMS_SEALED.at(key, part=str(part), rooms=lost)


def _once(script: Script) -> bool:
    return isinstance(script, Rule) and script.fires_once


def _reopens(script: Script, step: DoorStep) -> bool:
    """A switch does, unless it is thrown only once."""
    return isinstance(step, OpenStep) or not (step.is_shut(True) or _once(script))


def _within_reach(ruleset: Ruleset, script: Script, reached: Collection[Place]) -> bool:
    demands = [script.if_.rooms(ruleset)] if script.if_ and script.if_.in_ else []
    if isinstance(script, Rule) and isinstance(script.trigger, OnEnter):
        demands.append(script.trigger.enter)
    return all(any(room == "any" or room in reached for room in rooms) for rooms in demands)


def _reached(ruleset: Ruleset, shut: set[Door], helping: list[Script]) -> Collection[Place]:
    """Where a token can get to, once some parts have opened what they can, or moved it."""
    layout = ruleset.layout
    assert layout
    origins, shut = list(layout.starts.values()), set(shut)
    for script in helping:
        for step in every_step(script.steps):
            if isinstance(step, DoorStep) and _reopens(script, step):
                shut.difference_update(step.doors(layout))
            elif step.destination and not _once(script):
                origins += [room for room in layout.rooms if step.destination in (room, "any-room")]
    return layout.shut(tuple(shut)).steps_from(origins, passages=ruleset.movement.passages)
