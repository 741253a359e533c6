"""The empty board as shapes, measured in cells: one picture for the screen and for paper."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from clue_core import Cell, ClueError, Layout, Place, Ruleset, listing
from clue_drawing.floor_plan import FloorPlan, Opening, floor_plan, outlines, rectangles, square
from clue_drawing.lettering import Measure, fit_text, screen_width
from clue_drawing.palette import DARK, GOLD, GROUND, PAPER, blend, colour_of, initials, ink_on
from clue_drawing.room_plan import RoomPlan, plan_room
from clue_drawing.shapes import Area, Box, Disc, Group, Label, Line, Picture, Shape, Strokes

FRAME = 0.6  # Round the grid, on every side.

_WALL, _WALL_WEIGHT = "#2b1f18", 0.2
_TILES, _GROUT = ("#f4e9cb", "#ecdeb9"), "#c5b287"
_LIT, _LIT_EDGE = "#ffd84d", "#b36b00"
_HEAT = ("#fff8e1", "#fdc766", "#ee6c3a", "#8f1230")


class _Sign(NamedTuple):
    text: str
    colour: str
    stairs: bool


class BoardArt:
    """A ruleset's board. `measure` gives widths in the bold font that will show its words."""

    def __init__(self, ruleset: Ruleset, measure: Measure = screen_width) -> None:
        if not (ruleset.layout and ruleset.board):
            raise ClueError(f"{ruleset.name} has no board to draw: it is played with cards alone")
        self._ruleset, self._layout, self._measure = ruleset, ruleset.layout, measure
        self._initials = initials(ruleset)
        self._signs = {room: list(self._signs_in(room)) for room in self._layout.rooms}
        counts = tuple(map(len, self._signs.values()))
        self._plan, self.rooms = _plans(self._layout, ruleset.board.grid, counts, measure)
        self.box = Box(0, 0, self._layout.width, self._layout.height).inset(-FRAME)

    def shapes(
        self,
        *,
        pictured: Collection[str] = (),
        lit: Collection[Place] = (),
        heat: Mapping[Place, float] | None = None,
    ) -> list[Shape]:
        """The board from the back to the front. `pictured` names the rooms that have a picture."""
        layout = self._layout
        starts = {place: suspect for suspect, place in reversed(list(layout.starts.items()))}
        return [
            *self._ground(),
            *(
                self._cell(cell, starts.get(cell), cell in lit, heat)
                for cell in sorted(layout.corridor)
            ),
            *(self._room(room, room in pictured, room in lit, heat) for room in layout.rooms),
            Group(list(self._walls()), data={"part": "walls"}),
            *(self._heat_key() if heat is not None else ()),
        ]

    def bare_room(self, room: str) -> list[Shape]:
        """One room's floor, walls and doors, without words."""
        cells = self._layout.rooms[room]
        doors = [door for door in self._plan.openings if {door.inner, door.outer} & {*cells}]
        return [
            *self._floor(room),
            Area(outlines(cells), None, _WALL, _WALL_WEIGHT * 1.3),
            Strokes([_shortened(door.edge, 0.2) for door in doors], GOLD, _WALL_WEIGHT * 1.5),
        ]

    def _signs_in(self, room: str) -> Iterator[_Sign]:
        ruleset, layout = self._ruleset, self._layout
        for other in layout.passages[room] if ruleset.movement.passages else ():
            yield _Sign(f"to {other}", colour_of(ruleset, other), stairs=True)
        here = [self._initials[who] for who, start in layout.starts.items() if start == room]
        if here:
            everyone = len(here) == len(layout.starts)
            yield _Sign("All start here" if everyone else f"Start: {listing(here)}", PAPER, False)

    def _ground(self) -> Iterator[Shape]:
        layout = self._layout
        yield Area([self.box.outline()], GROUND)
        yield Area([self.box.inset(0.2).outline(0.12)], None, GOLD, 0.035)
        used = layout.corridor.union(*layout.rooms.values())
        grid = {(row, column) for row in range(layout.height) for column in range(layout.width)}
        spaces = [box for box in rectangles(grid - used) if box.width >= 3 and box.height >= 2]
        if spaces:
            yield from self._title(spaces[0].inset(0.35))

    def _title(self, space: Box) -> Iterator[Shape]:
        """The game's name where the board is empty, over a place for the envelope if it fits."""
        yield Area([space.outline(0.2)], None, GOLD, 0.035)
        x, y = space.centre
        flap = 1.2 if space.height >= 3.5 else 0
        room = space.inset(0.25)
        title = fit_text(
            self._ruleset.name, room.width, room.height - flap * 1.4, 1.2, self._measure
        )
        yield from title.labels((x, y - flap * 0.7), GOLD)
        if flap:
            paper = Box.around((x, y + title.height / 2 + 0.15), flap * 1.5, flap)
            yield Area([paper.outline()], PAPER)
            yield Strokes([[paper[:2], paper.centre, (paper.right, paper.y)]], _GROUT, 0.04)
            yield Disc(paper.centre, 0.19, "#a82a2e")

    def _cell(
        self, cell: Cell, starter: str | None, lit: bool, heat: Mapping[Place, float] | None
    ) -> Group:
        box = square(cell)
        x, y = box.centre
        fill = _TILES[sum(cell) % 2] if heat is None else _heat_colour(heat.get(cell, 0))
        parts: list[Shape] = [Area([box.outline()], _LIT if lit else fill, _GROUT, 0.025)]
        if lit:
            parts.append(Area([box.inset(0.09).outline()], None, _LIT_EDGE, 0.04))
        if starter:
            colour = colour_of(self._ruleset, starter)
            pale = blend(colour, "#ffffff", 0.6)
            parts.append(
                Area([box.inset(0.17).outline(0.1)], pale, blend(colour, DARK, 0.15), 0.07)
            )
            name = fit_text(self._initials[starter], 0.5, 0.4, 0.3, self._measure)
            parts += name.labels((x, y), DARK)
        if cell in self._layout.marks:
            at, size = ((x + 0.28, y - 0.28), 0.16) if starter else ((x, y), 0.3)
            parts.append(Disc(at, size, GROUND, GOLD, size / 7))
            parts.append(Label((at[0], at[1] + size / 2), "?", size * 1.4, GOLD))
        data = {"cell": f"{cell[0]},{cell[1]}"} | ({"lit": "true"} if lit else {})
        return Group(parts, data=data, title=f"{starter} starts here" if starter else "")

    def _room(
        self, room: str, pictured: bool, lit: bool, heat: Mapping[Place, float] | None
    ) -> Group:
        plan, outline = self.rooms[room], outlines(self._layout.rooms[room])
        parts: list[Shape]
        if heat is not None:
            parts = [Area(outline, _heat_colour(heat.get(room, 0)))]
        elif pictured:
            under = Area(outline, colour_of(self._ruleset, room))
            parts = [under, Picture(room, _bounds(outline), outline)]
        else:
            parts = list(self._floor(room))
        if lit:
            parts.append(Area(outlines(plan.cells, 0.25), None, _LIT_EDGE, 0.34))
            parts.append(Area(outlines(plan.cells, 0.22), None, _LIT, 0.3))
        for sign, box in zip(self._signs[room], plan.signs, strict=True):
            parts += self._sign(sign, box)
        size = plan.name.size
        parts.append(Area([plan.plate.outline(size / 4)], _LIT if lit else PAPER, _WALL, size / 16))
        parts.append(
            Group(plan.name.labels((0, 0), DARK), plan.plate.centre, turn=-90 * plan.sideways)
        )
        look = self._ruleset.look.get(room)
        title = f"{room}: {look.text}" if look and look.text else room
        return Group(parts, data={"room": room} | ({"lit": "true"} if lit else {}), title=title)

    def _floor(self, room: str) -> Iterator[Shape]:
        """Tiles, boards or parquet by turns, so that neighbours differ even in grey."""
        cells, colour = self._layout.rooms[room], colour_of(self._ruleset, room)
        pattern = _FLOORS[list(self._layout.rooms).index(room) % len(_FLOORS)]
        yield Area(outlines(cells), blend(colour, PAPER, 0.12))
        pieces = [
            [(column + x, row + y) for x, y in piece]
            for row, column in cells
            for piece in pattern[(row + column) % len(pattern)]
        ]
        yield Area(pieces, blend(colour, PAPER, 0.24))
        yield Area(outlines(cells, 0.13), None, blend(colour, DARK, 0.22), 0.26)
        yield Area(outlines(cells, 0.28), None, blend(colour, PAPER, 0.6), 0.03)

    def _sign(self, sign: _Sign, box: Box) -> Iterator[Shape]:
        edge = box.height * 0.14
        yield Area([box.outline(edge)], _WALL, sign.colour, edge * 0.55)
        words = box.inset(edge)
        if sign.stairs:
            step = min(words.height, words.width / 4) / 3.6
            left, foot = words.x + step / 2, words.centre[1] + step * 1.5
            treads = [(left + step * (n // 2), foot - step * ((n + 1) // 2)) for n in range(7)]
            yield Area([[*treads, (left + step * 3, foot)]], GOLD)
            words = Box(words.x + step * 4, words.y, words.width - step * 4, words.height)
        text = fit_text(sign.text, words.width, words.height, 0.32, self._measure)
        yield from text.labels(words.centre, PAPER)

    def _walls(self) -> Iterator[Shape]:
        plan = self._plan
        yield Strokes([_shortened(door.edge, 0.1) for door in plan.openings], GOLD, _WALL_WEIGHT)
        yield Strokes(plan.walls, _WALL, _WALL_WEIGHT)
        arrows = [_arrow(door) for door in plan.openings]
        rooms = (door for door in plan.openings if door.outer not in self._layout.corridor)
        arrows += [_arrow(Opening(door.inner, door.outer)) for door in rooms]
        yield Area(arrows, PAPER, _WALL, 0.03)
        for ends in plan.links:
            line = [square(cell).centre for cell in ends]
            yield Strokes([line], _WALL, 0.07, dash=0.17)
            yield from (Disc(point, 0.15, GOLD, _WALL, 0.05) for point in line)

    def _heat_key(self) -> Iterator[Shape]:
        x, y = self.box.centre[0], self.box.bottom - 0.26
        yield Area([Box.around((x, y), 5, 0.4).outline()], GROUND)
        for n in range(10):
            yield Area([Box(x - 1.5 + n * 0.3, y - 0.13, 0.3, 0.26).outline()], _heat_colour(n / 9))
        yield Label((x - 2, y + 0.1), "less", 0.3, ink_on(GROUND))
        yield Label((x + 2, y + 0.1), "more", 0.3, ink_on(GROUND))


# For each kind of floor, the lighter pieces of a cell; where there are two, cells alternate.
_FLOORS: tuple[tuple[tuple[Line, ...], ...], ...] = (
    ((((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),),
    ((Box(0, 0, 1, 0.5).outline(),), (Box(0, 0, 0.5, 1).outline(),)),
    ((Box(0, 0, 1, 1).outline(),), ()),
    ((Box(0.04, 0.04, 0.92, 0.92).outline(0.26),),),
    ((((0, 0), (0.5, 0.5), (1, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),),
)


@lru_cache(maxsize=16)
def _plans(
    layout: Layout, grid: str, signs: tuple[int, ...], measure: Measure
) -> tuple[FloorPlan, Mapping[str, RoomPlan]]:
    """Kept, because a screen draws the same board after every move."""
    plan = floor_plan(layout, grid)
    doorways = {cell for door in plan.openings for cell in (door.inner, door.outer)}
    doorways |= {cell for ends in plan.links for cell in ends}
    middle = layout.width / 2, layout.height / 2
    return plan, {
        room: plan_room(room, cells, count, doorways, middle, measure)
        for (room, cells), count in zip(layout.rooms.items(), signs, strict=True)
    }


def _heat_colour(heat: float) -> str:
    along = min(max(0.0, heat), 1.0) * (len(_HEAT) - 1)
    stop = min(int(along), len(_HEAT) - 2)
    return blend(_HEAT[stop], _HEAT[stop + 1], along - stop)


def _bounds(lines: list[Line]) -> Box:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _shortened(edge: Line, by: float) -> Line:
    (x, y), (to_x, to_y) = edge
    dx, dy = (to_x - x) * by, (to_y - y) * by
    return (x + dx, y + dy), (to_x - dx, to_y - dy)


def _arrow(door: Opening) -> Line:
    """A small triangle that points through a door."""
    down, right = door.inner[0] - door.outer[0], door.inner[1] - door.outer[1]
    x, y = square(door.inner).centre
    x, y = x - right * 0.4, y - down * 0.4
    tip = x + right * 0.26, y + down * 0.26
    return (x + down * 0.24, y + right * 0.24), tip, (x - down * 0.24, y - right * 0.24)
