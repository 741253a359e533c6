"""Puts doors in a house's walls."""

from random import Random

from clue_core import Cell
from clue_studio.drafting.generator.walls import House, Shape
from clue_studio.drafting.grid import beside

LARGE = 24  # A room of this many cells has a third door, unless it is in a corner.
FROM_OUTSIDE = 4  # No door is nearer to the outer wall, so that a start is a walk from any.

Door = tuple[Cell, Cell]  # A corridor cell, and the room's cell beside it.


def draw_doors(house: House, random: Random) -> list[Door] | None:
    """Two or three doors to each room, so that no token seals one; None if they do not fit."""
    doors: list[Door] = []
    for number, room in enumerate(house.rooms):
        # A door straight across from another room's would make a walk of three steps or fewer.
        crowded = {cell for outside, _ in doors for cell in (outside, *beside(outside))}
        sites = [site for site in _sites(house, room) if site[0] not in crowded]
        random.shuffle(sites)
        own: list[Door] = []
        for _ in range(3 if number >= 4 and len(room) >= LARGE else 2):
            sites = [site for site in sites if all(site[0] != door[0] for door in own)]
            if not sites:
                return None
            own.append(max(sites, key=lambda site: _apart(site, own)))
        doors += own
    return doors


def _sites(house: House, room: Shape) -> list[Door]:
    return [
        (outside, inside)
        for inside in sorted(room)
        for outside in beside(inside)
        if outside in house.corridor
        and FROM_OUTSIDE <= outside[0] < house.height - FROM_OUTSIDE
        and FROM_OUTSIDE <= outside[1] < house.width - FROM_OUTSIDE
        and sum(cell in room for cell in beside(outside)) == 1
    ]


def _apart(site: Door, others: list[Door]) -> int:
    """How far a door is from the room's others, as far as that matters."""
    (row, col), _ = site
    return min([5, *(abs(row - r) + abs(col - c) for (r, c), _ in others)])
