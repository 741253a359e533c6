"""Stands a room's furniture in it, whatever its size and shape, and wherever its doors are."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import product

from clue_core import Cell
from clue_drawing.board_plan import BoardPlan
from clue_drawing.illustrations.by_name import furnishing_of
from clue_drawing.illustrations.furniture import Furnishing, Piece
from clue_drawing.illustrations.ink import faded, in_outline
from clue_drawing.palette import LIGHT
from clue_drawing.pen import Pen
from clue_drawing.shapes import Box, Group, Shape, bounds
from clue_drawing.walls import outlines, square

_UNIT = 0.1  # Of furniture, in cells.
# How much of the floor's colour is mixed in, so that names and pieces stand out from furniture.
_FADE, _FADE_UNDERFOOT = 0.32, 0.6
_STEPS = 0, 0.5, -0.5, 1, -1, 1.5, -1.5
_NUDGES = sorted(product(_STEPS, _STEPS), key=lambda nudge: math.hypot(*nudge))


def furniture_in(pen: Pen, room: str, plan: BoardPlan) -> Iterator[Shape]:
    """The furniture of one of classic's rooms, in cells."""
    if not (furnishing := furnishing_of(pen.ruleset, room)):
        return
    walls, floor = plan.walls, plan.rooms[room]
    doors = [cell for door in walls.openings.values() for cell in (door.inner, door.outer)]
    doors += [cell for ends in walls.links.values() for cell in ends]
    placed = arrange(furnishing, floor.cells, doors, [floor.plate, *floor.signs])
    for piece, box in sorted(placed, key=lambda it: not it[0].underfoot):
        at = box.x - piece.box.x * _UNIT, box.y - piece.box.y * _UNIT
        drawn = Group(piece.shapes, at, _UNIT, data={"part": "furniture"})
        if not pen.low_ink:
            yield faded(drawn, pen.colour(room), _FADE_UNDERFOOT if piece.underfoot else _FADE)
        elif not piece.underfoot:
            yield faded(in_outline(drawn, 0.9), LIGHT, _FADE)


def arrange(
    furnishing: Furnishing, cells: Collection[Cell], doors: Collection[Cell], words: Sequence[Box]
) -> list[tuple[Piece, Box]]:
    """Each piece that fits, with its place: on the floor, and clear of doors and other pieces.

    A piece keeps its size, and its share of the space on either side, so what stood against a wall
    still does. If that place is taken it moves a little. Only the first piece, by which the room is
    known, may have its middle under some `words`.
    """
    room, doorways = bounds(outlines(cells)), [square(door).inset(0.25) for door in doors]
    placed: list[tuple[Piece, Box]] = []
    for piece in furnishing.pieces:
        x, y, width, height = (length * _UNIT for length in piece.box)
        x = room.x + x * (room.width - width) / (furnishing.width * _UNIT - width)
        y = room.y + y * (room.height - height) / (furnishing.height * _UNIT - height)
        taken = [at.inset(0.05) for other, at in placed if other.underfoot == piece.underfoot]
        taken += [] if piece.underfoot else doorways
        covers = words if placed and not piece.underfoot else ()
        for across, down in _NUDGES:
            box = Box(x + across, y + down, width, height)
            is_hidden = any(map(Box.around(box.centre, 0.5, 0.5).overlaps, covers))
            if not is_hidden and not any(map(box.overlaps, taken)) and _is_on(box, cells):
                placed.append((piece, box))
                break
    return placed


def _is_on(box: Box, cells: Collection[Cell]) -> bool:
    x, y, width, height = box.inset(-0.12)  # A wall is drawn partly on the floor.
    rows = range(math.floor(y), math.ceil(y + height))
    columns = range(math.floor(x), math.ceil(x + width))
    return all(cell in cells for cell in product(rows, columns))
