"""Moves, resizes or copies a room on a board that is being painted, with its doors."""

from collections import deque
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from clue_core import Cell, ClueError
from clue_studio.drafting.grid import beside
from clue_studio.editor.canvas import EditedBoard


class Frame(NamedTuple):
    """The rectangle round a room. It may reach past the board, which then grows."""

    top: int
    left: int
    height: int
    width: int

    @classmethod
    def round(cls, cells: Iterable[Cell]) -> "Frame":
        """The smallest that holds some cells."""
        rows, cols = zip(*cells, strict=True)
        return cls(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)

    def cells(self) -> Iterable[Cell]:
        """All that lie within it."""
        rows = range(self.top, self.top + self.height)
        return product(rows, range(self.left, self.left + self.width))

    def like(self, cell: Cell, within: "Frame") -> Cell:
        """The cell that lies in this frame as another does in its own."""
        row = (2 * (cell[0] - within.top) + 1) * self.height // (2 * within.height)
        col = (2 * (cell[1] - within.left) + 1) * self.width // (2 * within.width)
        return self.top + row, self.left + col


def place_room(canvas: EditedBoard, room: str, frame: Frame, copy: str | None = None) -> None:
    """Stretch a room's shape over a frame. With `copy`, the room stays and that one is made."""
    if not canvas.cells_of(room):
        raise ClueError(f"{room} is not on the board.")
    frame = _grow_to_hold(canvas, frame)
    old = canvas.cells_of(room)
    was, name = Frame.round(old), copy or room
    new = {cell for cell in frame.cells() if was.like(cell, frame) in old}
    if not new:
        raise ClueError(f"That is too small for the shape of {room}.")
    doors = canvas.doors_of(room)
    _refuse_overlap(canvas, new, name)

    if not copy:
        for outside, inside in doors:
            canvas.join(outside, inside)  # Which takes the door away.
        canvas.labels = [(it, frame.like(at, was) if at in old else at) for it, at in canvas.labels]
    vacated = set() if copy else old - new
    is_on_corridor = any(canvas.place(it) == it for cell in vacated for it in beside(cell))
    canvas.cover(new, name, vacated, corridor=is_on_corridor)
    taken: set[Cell] = set()
    for outside, inside in doors:
        way = outside[0] - inside[0], outside[1] - inside[1]
        door = _put_door(canvas, name, frame.like(inside, was), way, taken)
        taken.add(door)
        if not copy:
            canvas.moved_doors[outside] = door
    for door in sorted(taken):
        _dig_to_corridor(canvas, door)


def _grow_to_hold(canvas: EditedBoard, frame: Frame) -> Frame:
    top, left = max(0, -frame.top), max(0, -frame.left)
    bottom = max(0, frame.top + frame.height - canvas.height)
    right = max(0, frame.left + frame.width - canvas.width)
    if top or left or bottom or right:
        canvas.resize(top, right, bottom, left)
    return frame._replace(top=frame.top + top, left=frame.left + left)


def _refuse_overlap(canvas: EditedBoard, cells: set[Cell], name: str) -> None:
    for other in canvas.rooms.values():
        if other != name and cells & canvas.cells_of(other):
            raise ClueError(f"{name} would lie on top of {other}. Make room for it first.")
    for other in canvas.rooms.values():
        if other != name and any(outside in cells for outside, _ in canvas.doors_of(other)):
            raise ClueError(f"{name} would cover a door of {other}. Move that door first.")


def _put_door(canvas: EditedBoard, room: str, near: Cell, way: Cell, taken: set[Cell]) -> Cell:
    """In the wall that faces the same way, as near its old place as a corridor allows.

    If that wall is at the edge of the board or against other rooms, another wall gets the door.
    """
    walls = [
        (outside, inside)
        for inside in canvas.cells_of(room)
        for outside in beside(inside)
        if canvas.is_inside(outside) and outside not in taken
        if not isinstance(canvas.place(outside), str)
    ]

    def drawbacks(wall: tuple[Cell, Cell]) -> tuple[bool, bool, int, Cell]:
        outside, inside = wall
        faces_elsewhere = (outside[0] - inside[0], outside[1] - inside[1]) != way
        distance = abs(inside[0] - near[0]) + abs(inside[1] - near[1])
        return faces_elsewhere, canvas.place(outside) is None, distance, outside

    if not walls:
        raise ClueError(f"{room} would have too little wall for its doors. Take one out first.")
    outside, inside = min(walls, key=drawbacks)
    canvas.paint([outside], corridor=True)
    canvas.join(outside, inside)
    return outside


def _dig_to_corridor(canvas: EditedBoard, door: Cell) -> None:
    """A door that opens onto nothing gets the shortest corridor to the nearest one."""
    before: dict[Cell, Cell] = {door: door}
    waiting = deque([door])
    while waiting:
        cell = waiting.popleft()
        for further in beside(cell):
            if further in before or not canvas.is_inside(further):
                continue
            if canvas.place(further) == further:
                way = [cell]
                while way[-1] != door:
                    way.append(before[way[-1]])
                canvas.paint(way, corridor=True)
                return
            if canvas.place(further) is None:
                before[further] = cell
                waiting.append(further)
