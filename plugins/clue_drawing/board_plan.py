"""Where everything goes on a board, measured in cells: walls, names, signs and labels."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from clue_core import Cell, ClueError, Layout
from clue_drawing.lettering import Typesetter
from clue_drawing.pen import Pen
from clue_drawing.pictures import focus_of
from clue_drawing.room_plan import RoomPlan, beside_seams, clear_of, plan_room
from clue_drawing.shapes import Box, Point, bounds
from clue_drawing.walls import (
    Doorway,
    Walls,
    is_outdoors,
    outlines,
    plan_walls,
    rectangles,
    square,
    stairs_of,
)

FRAME = 0.6  # Round the grid, on every side.

_LONGEST_LABEL = 11
_FACE = 0.42  # The share of a room's shorter side that a face is taken to fill.
_SMALLEST_FACE = 2.2
_COURTYARD = 12  # The fewest cells of an enclosed space that is preferred for the title.

_plan_room = lru_cache(maxsize=256)(plan_room)  # An editor changes one room at a time.


class Sign(NamedTuple):
    """A sign in a room: of a secret passage `to` another, or with None of who starts there."""

    text: str
    to: str | None


class BoardPlan(NamedTuple):
    """A board, shared out."""

    walls: Walls
    rooms: Mapping[str, RoomPlan]
    labels: tuple[tuple[str, Box], ...]
    title: Box | None  # A space off the board that is large enough for the game's name.


class _Needs(NamedTuple):
    """All that a room's plan depends on, besides its cells."""

    signs: int
    outdoors: bool
    focus: Point | None


def layout_of(pen: Pen) -> Layout:
    """The board's cells. Raises `ClueError` if there is no board."""
    if not pen.ruleset.layout:
        raise ClueError(f"{pen.ruleset.name} has no board to draw: it is played with cards alone")
    return pen.ruleset.layout


def board_box(pen: Pen) -> Box:
    """The grid with its frame."""
    layout = layout_of(pen)
    return Box(0, 0, layout.width, layout.height).inset(-FRAME)


def signs_in(pen: Pen, room: str) -> Iterator[Sign]:
    """A room's signs, in the order of `RoomPlan.signs`."""
    layout, say = layout_of(pen), pen.words.say
    for other in layout.passages[room] if pen.ruleset.movement.passages else ():
        yield Sign(say("drawing.passage_sign", room=other), other)
    here = [pen.initials[who] for who, start in layout.starts.items() if start == room]
    if here and len(here) == len(layout.starts):
        yield Sign(say("drawing.all_start_here"), None)
    elif here:
        yield Sign(say("drawing.start_sign", players=here), None)


def plan_board(pen: Pen, seams: tuple[Box, ...] = ()) -> BoardPlan:
    """Nothing to be read lies on a door, or on one of the `seams` between printed pages."""
    ruleset, layout = pen.ruleset, layout_of(pen)
    assert ruleset.board
    needs = tuple(
        _Needs(
            len(list(signs_in(pen, room))),
            is_outdoors(ruleset, room),
            focus_of(ruleset, room) if room in ruleset.pictures else None,
        )
        for room in layout.rooms
    )
    labels = ruleset.board.placed_labels()
    return _plan(layout, ruleset.board.grid, needs, labels, seams, pen.bold)


@lru_cache(maxsize=16)
def _plan(
    layout: Layout,
    grid: str,
    needs: tuple[_Needs, ...],
    labelled: tuple[tuple[str, Cell], ...],
    seams: tuple[Box, ...],
    setter: Typesetter,
) -> BoardPlan:
    """Kept, because a screen draws the same board after every move."""
    rooms = dict(zip(layout.rooms, needs, strict=True))
    walls = plan_walls(layout, grid, [room for room, need in rooms.items() if need.outdoors])
    doors = [*walls.openings.values()]
    doors += [Doorway(door.inner, door.outer) for door in doors]
    obstacles = [*seams, *(bounds([door.arrow]).inset(-0.04) for door in doors)]
    obstacles += [square(cell).inset(0.25) for ends in walls.links.values() for cell in ends]
    labels = tuple((text, _label_space(layout, text, cell, obstacles)) for text, cell in labelled)
    label_boxes = [box for _, box in labels]
    obstacles += label_boxes
    middle = layout.width / 2, layout.height / 2
    plans = {}
    for room, need in rooms.items():
        cells = layout.rooms[room]
        box = bounds(outlines(cells))
        face = _face(beside_seams(cells, seams) or box, need.focus) if need.focus else None
        near = tuple(obstacle for obstacle in obstacles if obstacle.overlaps(box))
        plans[room] = _plan_room(room, cells, need.signs, near, middle, setter, face)
    return BoardPlan(walls, plans, labels, _title_space(layout, label_boxes, seams))


def _face(room: Box, focus: Point) -> Box:
    """A crop brings the focus some way towards the middle."""
    across, down = ((0.5 + 2 * part) / 3 for part in focus)
    side = max(_SMALLEST_FACE, _FACE * min(room.width, room.height))
    return Box.around((room.x + room.width * across, room.y + room.height * down), side, side)


def _title_space(layout: Layout, labels: list[Box], seams: tuple[Box, ...]) -> Box | None:
    """The largest empty space that the house encloses, or else the largest beside the house."""
    empty = set(product(range(layout.height), range(layout.width)))
    empty -= layout.corridor.union(*layout.rooms.values())
    spaces = rectangles({it for it in empty if not any(map(square(it).overlaps, labels))})
    enclosed = [
        box
        for box in spaces
        if min(box.x, box.y, layout.width - box.right, layout.height - box.bottom) > 0
    ]
    roomy = [box for box in clear_of(enclosed, seams) if box.width * box.height >= _COURTYARD]
    fitting = (it for it in (*roomy, *clear_of(spaces, seams)) if it.width >= 3 and it.height >= 2)
    return next(fitting, None)


def _label_space(layout: Layout, text: str, at: Cell, obstacles: list[Box]) -> Box:
    """A label grows both ways from its cell, over cells of the same kind with nothing on them."""
    room_of = {cell: room for room, cells in layout.rooms.items() for cell in cells}
    taken = {*layout.marks, *layout.starts.values()}.union(*stairs_of(layout).values())

    def free(column: int) -> bool:
        cell = at[0], column
        alike = (cell in layout, room_of.get(cell)) == (at in layout, room_of.get(at))
        reach = bounds([square(at).outline(), square(cell).outline()])
        inside = 0 <= column < layout.width
        return inside and alike and cell not in taken and not any(map(reach.overlaps, obstacles))

    first = last = at[1]
    wanted = min(len(text) * 0.5 + 0.5, _LONGEST_LABEL)
    while last - first + 1 < wanted and (free(first - 1) or free(last + 1)):
        if free(first - 1):
            first -= 1
        if free(last + 1):
            last += 1
    return Box(first, at[0], last - first + 1, 1)
