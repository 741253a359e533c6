"""Shares out a room's floor, whatever its shape, between its name, its signs and the pieces."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product

from attrs import frozen

from clue_core import Cell
from clue_drawing.lettering import Lettering, Typesetter
from clue_drawing.shapes import Box, Point, bounds
from clue_drawing.walls import outlines, rectangles, square

_NAME_SIZE = 0.56
_SIGN_WIDTH = 3
_CLEAR_OF_WALLS = 0.2

_Placing = tuple[Lettering, Box, bool]  # A name, its plate, and whether it runs upwards.


@frozen
class RoomPlan:
    """Where things go in one room."""

    cells: frozenset[Cell]
    name: Lettering
    plate: Box  # Behind the name.
    sideways: bool  # The name runs up a narrow room.
    signs: tuple[Box, ...]
    face: Box | None  # What matters in the room's picture.

    @lru_cache(maxsize=1024)  # noqa: B019 (a server asks for every seat after every move)
    def spots(self, count: int) -> tuple[Sequence[Point], float]:
        """Centres for some pieces, clear of the name and the signs, and the size that they get."""
        pitch = 1.0
        while len(free := list(self._free(pitch))) < count:
            pitch *= 0.9
        x, y = self.plate.centre[0], self.plate.bottom + pitch / 2
        # Height counts for more than width, so that pieces line up in rows under the name.
        free.sort(key=lambda spot: math.hypot(spot[0] - x, 3 * (spot[1] - y)))
        if face := self.face:  # It is covered only when the rest of the floor is full.
            free.sort(key=lambda spot: Box.around(spot, pitch, pitch).overlaps(face))
        return free[:count], pitch

    def place_for_picture(self, size: Point, seams: Sequence[Box]) -> Box:
        """The largest box of some proportions that is on one page, and under no name or sign."""
        spaces = clear_of(rectangles(self.cells)[:12], seams)
        clear = [space.inset(_CLEAR_OF_WALLS) for space in spaces]
        for words in (self.plate, *self.signs):
            clear = [piece for space in clear for piece in _around(space, words.inset(-0.08))]
        return max((space.fitting(*size) for space in clear or spaces), key=lambda box: box.width)

    def _free(self, pitch: float) -> Iterator[Point]:
        rows, columns = zip(*self.cells, strict=True)
        # The grid is hung from the name: first downwards from its foot, then up from its head.
        below = _steps(self.plate.bottom + pitch * 0.55, max(rows) + 1, pitch)
        above = _steps(self.plate.y - pitch * 0.55, min(rows), -pitch)
        level = _steps(self.plate.y + pitch / 2, self.plate.bottom - pitch * 0.45, pitch)
        middle = self.plate.centre[0]
        across = _steps(middle, max(columns) + 1, pitch) + _steps(middle, min(columns), -pitch)[1:]
        for y, x in product(below + above + level, across):
            box = Box.around((x, y), pitch * 0.98, pitch * 0.98)
            clear_of_walls = Box.around((x, y), pitch * 1.15, pitch * 1.15).outline()
            on_floor = all((b // 1, a // 1) in self.cells for a, b in (*clear_of_walls, (x, y)))
            if on_floor and not any(map(box.overlaps, (self.plate, *self.signs))):
                yield x, y


def _steps(start: float, stop: float, step: float) -> list[float]:
    return [start + n * step for n in range(math.floor((stop - start) / step) + 1)]


def plan_room(
    name: str,
    cells: Collection[Cell],
    signs: int,
    obstacles: Sequence[Box],
    middle: Point,
    setter: Typesetter,
    face: Box | None = None,
) -> RoomPlan:
    """Signs go to the corners far from the board's `middle`, and the name where it is largest.

    Both keep off the `obstacles`, and as far as they can from the `face` of a picture.
    """
    seams = [box for box in obstacles if not box.width or not box.height]
    if face:  # The name has first pick of the edge.
        spaces = clear_of(rectangles(cells)[:12], seams)
        placing = _best_name(name, spaces, obstacles, setter, face)
        boxes, _ = _signs(cells, signs, [*obstacles, placing[1], face], face.centre)
        if len(boxes) == signs:
            return RoomPlan(frozenset(cells), *placing, tuple(boxes), face)
    boxes, free = _signs(cells, signs, obstacles, face.centre if face else middle)
    spaces = clear_of(rectangles(free)[:12], seams)
    if crowded := signs - len(boxes):  # The rest share the foot of the largest space.
        x, y, width, height = spaces[0]
        each = min(0.6, height * 0.4 / crowded)
        top = y + height - 0.1 - each * crowded
        boxes += [Box(x + 0.12, top + n * each, width - 0.24, each * 0.9) for n in range(crowded)]
        spaces = [Box(x, y, width, top - y)]
    placing = _best_name(name, spaces, obstacles, setter, face)
    return RoomPlan(frozenset(cells), *placing, tuple(boxes), face)


def _signs(
    cells: Collection[Cell], count: int, obstacles: Sequence[Box], shunned: Point
) -> tuple[list[Box], set[Cell]]:
    """As many signs as have cells to themselves, and the cells that are left."""
    free = set(cells)
    boxes: list[Box] = []
    while len(boxes) < count and (run := _sign_run(free, obstacles, shunned)):
        free -= set(run)
        boxes.append(_sign_box(run))
    return boxes, free


def _best_name(
    name: str, spaces: Sequence[Box], obstacles: Sequence[Box], setter: Typesetter, face: Box | None
) -> _Placing:
    def merit(placing: _Placing) -> tuple[float, ...]:
        lettering, plate, sideways = placing
        clear = not any(map(plate.overlaps, obstacles))
        whole = not lettering.hyphenated
        # Sideways text is harder to read, so it must be much larger to win. Ties go to more space.
        size = round(lettering.size / (1.7 if sideways else 1), 1)
        if not face:
            return clear, whole and size >= 0.2, size
        apart = round(abs(plate.centre[1] - face.centre[1]), 1)
        return clear, whole, size >= 0.3, not plate.overlaps(face), size, apart

    ways = product(spaces, (False, True), (1, 0.7))
    return max((it for way in ways for it in _name_in(name, *way, setter)), key=merit)


def clear_of(spaces: Sequence[Box], seams: Sequence[Box]) -> list[Box]:
    """The pieces that some seams cut some spaces into, largest first."""
    for seam in seams:
        spaces = [piece for space in spaces for piece in _cut(space, seam)]
    return sorted(spaces, key=lambda box: -box.width * box.height)


def beside_seams(cells: Collection[Cell], seams: Sequence[Box]) -> Box | None:
    """The largest space of a room that lies on one page; None if no seam crosses the room."""
    whole = bounds(outlines(cells))
    if not any(map(whole.overlaps, seams)):
        return None
    return clear_of(rectangles(cells)[:12], seams)[0]


def _cut(space: Box, seam: Box) -> list[Box]:
    x, y, width, height = space
    if not space.overlaps(seam):
        return [space]
    if seam.width:
        return [Box(x, y, width, seam.y - y), Box(x, seam.y, width, space.bottom - seam.y)]
    return [Box(x, y, seam.x - x, height), Box(seam.x, y, space.right - seam.x, height)]


def _around(space: Box, hole: Box) -> list[Box]:
    """The parts of a space above, below and on either side of a hole in it."""
    if not space.overlaps(hole):
        return [space]
    parts = (
        space._replace(height=hole.y - space.y),
        space._replace(y=hole.bottom, height=space.bottom - hole.bottom),
        space._replace(width=hole.x - space.x),
        space._replace(x=hole.right, width=space.right - hole.right),
    )
    return [part for part in parts if part.width > 0 and part.height > 0]


def _sign_box(run: Sequence[Cell]) -> Box:
    return Box(run[0][1], run[0][0], len(run), 1).inset(0.17)


def _sign_run(free: set[Cell], obstacles: Sequence[Box], shunned: Point) -> Sequence[Cell]:
    """Cells side by side for a sign; none if the room cannot spare them."""
    for width in (_SIGN_WIDTH, 2):
        runs = ([(row, column + n) for n in range(width)] for row, column in sorted(free))
        whole = [run for run in runs if free.issuperset(run)]
        clear = [run for run in whole if not any(map(_sign_box(run).overlaps, obstacles))]
        if clear and len(free) >= 3 * width:
            return max(clear, key=lambda r: sum(math.dist(square(c).centre, shunned) for c in r))
    return ()


def _name_in(
    name: str, space: Box, sideways: bool, share: float, setter: Typesetter
) -> Iterator[_Placing]:
    """The name a little above the middle of a space, in the middle, at its foot and its head."""
    along, across = (space.height, space.width) if sideways else (space.width, space.height)
    # The name never takes all of the space, so there is always some for pieces.
    length, depth = (along * 0.6, across * 0.6) if sideways else (along * 0.72, across * 0.42)
    lettering = setter.fit(name, length * share, min(depth, 2.4), _NAME_SIZE)
    size = lettering.width + lettering.size * 0.8, lettering.height + lettering.size * 0.4
    width, height = reversed(size) if sideways else size
    x, y = space.centre
    slack = max(0, (space.height - height) / 2 - 0.42)
    for drop in (-min(0.5, max(0, slack - 0.33)), 0, slack, -slack, slack + 0.2 if slack else 0):
        yield lettering, Box.around((x, y + drop), width, height), sideways
