"""Draws the walls of one house at random.

Rooms stand round the outer wall, with one in each corner. A gallery two cells wide runs round the
core, which holds the staircase and any inner rooms, and halls lead out from it between the rooms.
The outermost cells are a margin, for bay windows and for the porches where tokens start.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from attrs import define

from clue_core import Cell
from clue_studio.drafting.grid import beside

HALL = 2  # The width of a corridor: one token cannot shut it.
NARROWEST = 4  # The least that a room measures either way.
SHARED_WALL = 0.2  # The chance that neighbours have no hall between them.

Shape = set[Cell]


@define
class House:
    """Rooms without names or doors. The first four are the corners, row by row."""

    height: int
    width: int
    rooms: list[Shape]
    corridor: Shape
    porches: Shape  # Margin cells at the end of a hall.


def draw_house(count: int, random: Random) -> House | None:
    """A house of some rooms, or None if this try does not fit together."""
    inner = random.randint(0, min(count - 4, count // 4))
    each, spare = divmod(count - 4 - inner, 4)
    top, bottom, left, right = (each + 1 if n < spare else each for n in range(4))
    if random.random() < 0.5:
        top, bottom, left, right = bottom, top, right, left
    width = _wall_length(top, bottom, inner, random) + 1
    height = _wall_length(left, right, inner, random) - 1
    north, south = _spans(width, top, random), _spans(width, bottom, random)
    west, east = _spans(height, left, random), _spans(height, right, random)

    # The wings along each wall are about as deep as the corner rooms at their ends.
    ends = ((west[0], east[0]), (west[-1], east[-1]), (north[0], south[0]), (north[-1], south[-1]))
    up, down, near, far = (min(*map(len, pair), random.randint(5, 6)) for pair in ends)
    rows, cols = range(1 + up, 1 + height - down), range(1 + near, 1 + width - far)
    core = _core(rows[HALL:-HALL], cols[HALL:-HALL], random)
    if not core or len(core) - inner not in (0, 1):
        return None
    random.shuffle(core)
    if any(min(map(len, block)) < NARROWEST for block in core[:inner]):
        return None

    gallery = _block(rows, cols)
    corners = (
        (west[0], north[0]),
        (east[0], north[-1]),
        (west[-1], south[0]),
        (east[-1], south[-1]),
    )
    rooms = [_corner(*spans, height, width, random) - gallery for spans in corners]
    for spans, lines, across in (
        (north, range(up + 1), False),
        (south, range(height + 1, height - down, -1), False),
        (west, range(near + 1), True),
        (east, range(width + 1, width - far, -1), True),
    ):
        for span in spans[1:-1]:
            wing = _wing(span, lines, random)
            rooms.append({(col, row) for row, col in wing} if across else wing)
    rooms += [_inner(*block, random) for block in core[:inner]]
    inside = _block(range(1, height + 1), range(1, width + 1))
    corridor = inside.difference(*rooms, *(_block(*block) for block in core[inner:]))
    if not _is_roomy(corridor):
        return None
    for room in rooms:
        if random.random() < 0.4:
            corridor |= _cut_corners(room, corridor)
    porches = {cell for there in corridor for cell in beside(there)} - inside
    return House(height + 2, width + 2, rooms, corridor, porches.difference(*rooms))


def _wall_length(one: int, other: int, inner: int, random: Random) -> int:
    """The length of two facing walls that have these many rooms between their corners."""
    rooms = max(one, other) + 2
    usual = {2: 19 if inner else 17, 3: 21, 4: 27}.get(rooms, 6 * rooms + 2)
    return usual + random.randint(0, 2) - (0 if one == other else 1)


def _spans(length: int, between: int, random: Random) -> list[range]:
    """Share a wall among its two corner rooms and those between."""
    gaps = [HALL] * (between + 1)
    if between and random.random() < SHARED_WALL * between:
        gaps[random.randrange(len(gaps))] = 0
    sizes = [NARROWEST + 1, *[NARROWEST] * between, NARROWEST + 1]
    while sum(sizes) + sum(gaps) < length:
        sizes[min(random.choices(range(len(sizes)), k=2), key=sizes.__getitem__)] += 1
    spans, at = [], 1
    for size, gap in zip(sizes, [*gaps, 0], strict=True):
        spans.append(range(at, at + size))
        at += size + gap
    return spans


def _core(rows: range, cols: range, random: Random) -> list[tuple[range, range]]:
    """The blocks that halls cut the middle of the house into."""

    def halves(span: range) -> Iterator[range]:
        parts = (len(span) + HALL) // (NARROWEST + HALL)
        if parts < 2 or (len(span) < 12 and random.random() < 0.5):
            yield span
            return
        size = (len(span) + HALL + random.randrange(parts)) // parts - HALL
        yield span[:size]
        yield from halves(span[size + HALL :])

    if min(len(rows), len(cols)) < 2:
        return []
    return [(band, part) for band in halves(rows) for part in halves(cols)]


def _block(rows: range, cols: range) -> Shape:
    return set(product(rows, cols))


def _corner(rows: range, cols: range, height: int, width: int, random: Random) -> Shape:
    """A corner room, which may jut into the margin on either side, or on both like a turret."""

    def jutting(span: range, last: int) -> range:
        if random.random() < 0.3:
            return span
        return range(0, span.stop) if span.start == 1 else range(span.start, last + 2)

    return _block(jutting(rows, height), jutting(cols, width))


def _wing(span: range, lines: range, random: Random) -> Shape:
    """A room along a wall. `lines` run from the margin to the gallery."""
    shallow = len(lines) > NARROWEST + 1 and random.random() < 0.3
    room = _block(lines[1:-1] if shallow else lines[1:], span)
    bay = span[2:-2] if len(span) > 7 else span[1:-1]
    return room | _block(lines[:1], random.choice([span, bay, bay, range(0)]))


def _inner(rows: range, cols: range, random: Random) -> Shape:
    """An inner room is no larger than its neighbours, and leaves the rest to the gallery."""
    if len(cols) > 7:
        cols = cols[1:] if random.random() < 0.5 else cols[:-1]
    return _block(rows, cols)


def _cut_corners(room: Shape, corridor: Shape) -> Shape:
    """Take from a room each corner that stands out into the corridor."""
    if min(len({cell[axis] for cell in room}) for axis in (0, 1)) <= NARROWEST:
        return set()
    corners = {cell for cell in room if sum(other in corridor for other in beside(cell)) == 2}
    room -= corners
    return corners


def _is_roomy(corridor: Shape) -> bool:
    """Whether two can walk side by side from any part of the corridor to any other."""

    def square(cell: Cell) -> Shape:
        return _block(range(cell[0], cell[0] + HALL), range(cell[1], cell[1] + HALL))

    unseen = {cell for cell in corridor if square(cell) <= corridor}
    queue, covered = sorted(unseen)[:1], set[Cell]()
    while queue:
        covered |= square(cell := queue.pop())
        queue += unseen.intersection(beside(cell))
        unseen.difference_update(beside(cell))
    return covered == corridor
