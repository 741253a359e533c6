"""What can be said of a board without playing on it."""

from collections.abc import Mapping, Sequence
from math import fsum

from clue_core import Cell, Layout, Place, Ruleset
from clue_studio.drafting.grid import beside


def room_distances(
    layout: Layout, rooms: Sequence[str], *, passages: bool
) -> dict[str, dict[str, int]]:
    """The steps from each room to each other that it is joined to."""
    found = {room: layout.steps_from([room], passages=passages) for room in rooms}
    return {
        room: {other: steps[other] for other in rooms if other != room and other in steps}
        for room, steps in found.items()
    }


def chance_to_roll(ruleset: Ruleset, steps: int) -> float:
    """The chance that a ruleset's dice come to `steps` or more."""
    return fsum(chance for total, chance in ruleset.movement.totals.items() if total >= steps)


def sealing_cells(layout: Layout, rooms: Sequence[str]) -> dict[str, Cell]:
    """For each room that one token can shut off on foot, the nearest cell where it does.

    Such a cell is on every walk from the room to any other room. It is the only doorway, or a neck
    of the corridor beyond, and so it must lie on the shortest of those walks: only they are tried.
    """
    links: dict[Place, list[Place]] = {room: [] for room in layout.rooms}
    for cell in layout.corridor:
        links[cell] = [other for other in beside(cell) if other in layout.corridor]
    for one, other in layout.doors:
        links[one].append(other)
        links[other].append(one)
    sealed = {}
    for room in rooms:
        others = set(rooms) - {room}
        for place in _walk(links, room, others, None):
            if isinstance(place, tuple) and not _walk(links, room, others, place):
                sealed[room] = place
                break
    return sealed


def _walk(
    links: Mapping[Place, list[Place]], start: str, goals: set[str], token: Cell | None
) -> list[Place]:
    """A shortest walk to any goal that does not pass the token; empty if there is none."""
    came_from: dict[Place, Place] = {start: start}
    queue: list[Place] = [start]
    for here in queue:
        if here in goals:
            walk: list[Place] = [here]
            while walk[-1] != start:
                walk.append(came_from[walk[-1]])
            return walk[::-1]
        for place in links[here]:
            if place != token and place not in came_from:
                came_from[place] = here
                queue.append(place)
    return []
