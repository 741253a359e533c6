"""The board as an architect sees it: outlines, walls and openings, measured in cells.

The cell at `(row, column)` is the unit square whose top left corner is `x = column, y = row`.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from attrs import frozen

from clue_core import Cell, Layout, Place, Ruleset
from clue_drawing.shapes import Box, Line, Point

Edge: TypeAlias = tuple[Point, Point]

_STEPS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}


def square(cell: Cell) -> Box:
    """The box that a cell covers."""
    return Box(cell[1], cell[0], 1, 1)


def _beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in _STEPS.values()]


def _edge(cell: Cell, neighbour: Cell) -> Edge:
    """The side between two cells, running clockwise round the first."""
    corners, side = square(cell).outline(), _beside(cell).index(neighbour)
    return corners[side], corners[(side + 1) % 4]


def _border(cells: Iterable[Cell]) -> list[Edge]:
    inside = set(cells)
    return [_edge(c, near) for c in sorted(inside) for near in _beside(c) if near not in inside]


def outlines(cells: Iterable[Cell], inset: float = 0) -> Sequence[Line]:
    """The corners of each boundary of some cells, holes included, moved inwards by `inset`."""
    return _outlines(frozenset(cells), inset)


@lru_cache(maxsize=512)
def _outlines(cells: frozenset[Cell], inset: float) -> Sequence[Line]:
    onward: dict[Point, list[Point]] = {}
    for start, end in _border(cells):
        onward.setdefault(start, []).append(end)
    left = dict.fromkeys(_border(cells))
    loops: list[Line] = []
    while left:
        (start, end), corners = next(iter(left)), []
        while (start, end) in left:
            del left[start, end]
            dx, dy = end[0] - start[0], end[1] - start[1]
            # Where cells touch only at a corner, turning right keeps to the same cell.
            right = (end[0] - dy, end[1] + dx)
            after = right if right in onward[end] else onward[end][0]
            ex, ey = after[0] - end[0], after[1] - end[1]
            if (ex, ey) != (dx, dy):
                corners.append((end[0] - inset * (dy + ey), end[1] + inset * (dx + ex)))
            start, end = end, after
        loops.append(corners)
    return loops


def rectangles(cells: Collection[Cell]) -> list[Box]:
    """Rectangles inside some cells, among them every one that cannot grow. Largest first."""
    tall: dict[Cell, int] = {}  # The unbroken run of cells that ends at each, from above.
    for row, column in sorted(cells):
        tall[row, column] = tall.get((row - 1, column), 0) + 1
    found = set()
    for (row, column), height in tall.items():
        if tall.get((row, column - 1)) == height:
            continue  # Its neighbour found the same one.
        first = last = column
        while tall.get((row, first - 1), 0) >= height:
            first -= 1
        while tall.get((row, last + 1), 0) >= height:
            last += 1
        found.add(Box(first, row - height + 1, last - first + 1, height))
    return sorted(found, key=lambda box: (-box.width * box.height, box))


@frozen
class Doorway:
    """A door in the wall between two cells that touch. `inner` is in a room."""

    outer: Cell
    inner: Cell

    @property
    def edge(self) -> Edge:
        return _edge(self.outer, self.inner)

    @property
    def arrow(self) -> Line:
        """A small triangle that points through the door."""
        down, right = self.inner[0] - self.outer[0], self.inner[1] - self.outer[1]
        x, y = square(self.inner).centre
        x, y = x - right * 0.4, y - down * 0.4
        tip = x + right * 0.26, y + down * 0.26
        return (x + down * 0.24, y + right * 0.24), tip, (x - down * 0.24, y - right * 0.24)

    def threshold(self, margin: float) -> Line:
        """The edge, less a margin at each end."""
        (x, y), (to_x, to_y) = self.edge
        dx, dy = (to_x - x) * margin, (to_y - y) * margin
        return (x + dx, y + dy), (to_x - dx, to_y - dy)


@frozen
class Walls:
    """Where the walls stand. Doors are keyed by their index in `Layout.doors`."""

    built: tuple[Edge, ...]
    kerbs: tuple[Edge, ...]  # Where the corridor meets nothing.
    hedges: tuple[Edge, ...]  # Round rooms that are out of doors.
    openings: Mapping[int, Doorway]
    links: Mapping[int, tuple[Cell, Cell]]  # Doors of a room to a place that it does not touch.


def is_outdoors(ruleset: Ruleset, room: str) -> bool:
    """Whether a room has a hedge in place of walls."""
    return room in ruleset.look and ruleset.look[room].outdoors


def stairs_of(layout: Layout) -> dict[int, tuple[Cell, Cell]]:
    """The doors between two corridor cells, by their index in `Layout.doors`."""
    return {
        index: (one, other)
        for index, (one, other) in enumerate(layout.doors)
        if not isinstance(one, str) and not isinstance(other, str)
    }


def plan_walls(layout: Layout, grid: str, outdoors: Collection[str] = ()) -> Walls:
    """Walls round every room and along the corridor's outside, with a gap for each door."""
    rows = grid.split("\n")
    openings, links = {}, {}
    for index, ends in enumerate(layout.doors):
        outer, inner = sorted(ends, key=lambda place: isinstance(place, str))
        if not isinstance(inner, str):
            continue
        near, far = _cells(layout, outer), set(layout.rooms[inner])
        touching = [
            Doorway(cell, other) for cell in near for other in _beside(cell) if other in far
        ]
        # A cell in a room's corner touches it twice, and its arrow says which side opens.
        pointed = [door for door in touching if _pointed_at(door.outer, rows) == door.inner]
        if touching:
            openings[index] = (pointed or touching[len(touching) // 2 :])[0]
        else:
            links[index] = min(product(_rim(near), _rim(far)), key=lambda pair: math.dist(*pair))
    indoors = _sides(cells for room, cells in layout.rooms.items() if room not in outdoors)
    hedges = _sides(cells for room, cells in layout.rooms.items() if room in outdoors) - indoors
    kerbs = _sides([layout.corridor]) - indoors - hedges
    gaps = {_unordered(door.edge) for door in openings.values()}
    built, edged, hedged = (tuple(_joined(sides - gaps)) for sides in (indoors, kerbs, hedges))
    return Walls(built, edged, hedged, openings, links)


def _sides(regions: Iterable[Iterable[Cell]]) -> set[Edge]:
    return {_unordered(edge) for cells in regions for edge in _border(cells)}


def _cells(layout: Layout, place: Place) -> tuple[Cell, ...]:
    return layout.rooms[place] if isinstance(place, str) else (place,)


def _rim(cells: Iterable[Cell]) -> list[Cell]:
    inside = set(cells)
    return [cell for cell in sorted(inside) if not inside.issuperset(_beside(cell))]


def _pointed_at(cell: Cell, rows: list[str]) -> Cell:
    down, right = _STEPS.get(rows[cell[0]][cell[1]], (0, 0))
    return cell[0] + down, cell[1] + right


def _unordered(edge: Edge) -> Edge:
    return min(edge), max(edge)


def _joined(sides: set[Edge]) -> Iterator[Edge]:
    """Sides of cells, with each straight run as one."""
    for (x, y), (to_x, to_y) in sorted(sides):
        dx, dy = to_x - x, to_y - y
        if ((x - dx, y - dy), (x, y)) not in sides:
            while ((to_x, to_y), (to_x + dx, to_y + dy)) in sides:
                to_x, to_y = to_x + dx, to_y + dy
            yield (x, y), (to_x, to_y)
