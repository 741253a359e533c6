"""The empty board as shapes, measured in cells: one picture for the screen and for paper."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from clue_core import Cell, Place
from clue_drawing.board_plan import FRAME, Sign, board_box, layout_of, plan_board, signs_in
from clue_drawing.board_signs import SHUT, mark_art, passage_art, shut_sign, stairs_art, start_sign
from clue_drawing.furnishing import furniture_in
from clue_drawing.monograms import stairs_sign
from clue_drawing.palette import DARK, LIGHT, blend, ink_on
from clue_drawing.pen import Pen
from clue_drawing.pictures import BOARD, framing_of
from clue_drawing.pieces import huddle
from clue_drawing.room_plan import beside_seams
from clue_drawing.shapes import Area, Box, Disc, Group, Line, Picture, Shape, Strokes, bounds
from clue_drawing.walls import Doorway, is_outdoors, outlines, square, stairs_of

WAX = "#a82a2e"  # Of a seal.
_WALL = 0.2
_LIT, _LIT_EDGE = "#ffd84d", "#b36b00"
_HEAT = ("#fff8e1", "#fdc766", "#ee6c3a", "#8f1230")

# For each kind of floor, the lighter pieces of a cell; where there are two, cells alternate.
_FLOORS: tuple[tuple[tuple[Line, ...], ...], ...] = (
    ((((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),),
    ((Box(0, 0, 1, 0.5).outline(),), (Box(0, 0, 0.5, 1).outline(),)),
    ((Box(0, 0, 1, 1).outline(),), ()),
    ((Box(0.04, 0.04, 0.92, 0.92).outline(0.26),),),
    ((((0, 0), (0.5, 0.5), (1, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),),
)
_TUFT = (0.42, 0.7), (0.26, 0.42), (0.45, 0.57), (0.5, 0.3), (0.55, 0.57), (0.74, 0.42), (0.58, 0.7)


class BoardArt:
    """A board, with places that are `lit`, coloured by `heat`, and doors that are `shut`."""

    def __init__(
        self,
        pen: Pen,
        *,
        lit: Collection[Place] = (),
        heat: Mapping[Place, float] | None = None,
        shut: Collection[tuple[Place, Place]] = (),
        seams: tuple[Box, ...] = (),
    ) -> None:
        self._pen, self._theme, self._layout = pen, pen.theme, layout_of(pen)
        self._lit, self._heat, self._shut, self._seams = lit, heat, shut, seams
        self._wall = _wall_colour(pen)
        self._drawn = BOARD in pen.pictures and heat is None  # The author's drawing is the floor.
        paper, accent = pen.theme.paper, pen.theme.accent
        self._tiles = [blend(paper, accent, 0 if pen.low_ink else tint) for tint in (0.1, 0.2)]
        self._grout = blend(blend(paper, accent, 0.4), self._wall, 0.5 if self._drawn else 0.2)
        self.plan, self.box = plan_board(pen, seams), board_box(pen)

    def shapes(self) -> list[Shape]:
        """The board from the back to the front."""
        signs = self._signs_on_cells()
        return [
            *self._ground(),
            *(self._cell(cell, signs.get(cell, [])) for cell in sorted(self._layout.corridor)),
            *map(self._room, self._layout.rooms),
            Group(list(self._walls()), data={"part": "walls"}),
            Group([self._label(*label) for label in self.plan.labels], data={"part": "labels"}),
            *(self._heat_key() if self._heat is not None else ()),
        ]

    def _ground(self) -> Iterator[Shape]:
        theme, grid = self._theme, self.box.inset(FRAME)
        yield Area([self.box.outline()], theme.ground)
        yield Area([self.box.inset(0.2).outline(0.12)], None, theme.trim, 0.035)
        if self._drawn:  # It is stretched, not cropped, so that it lines up with the grid.
            yield Picture(BOARD, grid, [grid.outline()], stretched=True)
            yield from self._faded([grid.outline()])
        elif self.plan.title:
            yield from self._title(self.plan.title.inset(0.35))

    def _faded(self, outline: Sequence[Line]) -> list[Shape]:
        return [Area(outline, LIGHT, opacity=0.7)] if self._pen.low_ink else []

    def _title(self, space: Box) -> Iterator[Shape]:
        """The game's name where the board is empty, over a place for the envelope if it fits."""
        trim, (x, y, width, height) = self._theme.trim, space.inset(0.25)
        flap = 1.2 if space.height >= 3.25 else 0
        words = Box(x, y, width, min(height - flap * 1.3, 3))
        words = words._replace(y=y + (height - words.height - flap * 1.3) / 2)
        yield Area([space.outline(0.2)], None, trim, 0.035)
        yield from self._pen.text(self._pen.ruleset.name, words, 1.2, trim, least=0.36)
        if flap:
            paper = Box.around((space.centre[0], words.bottom + flap * 0.6), flap * 1.5, flap)
            yield Area([paper.outline()], self._theme.paper, trim, 0.03)
            yield Strokes([[paper[:2], paper.centre, (paper.right, paper.y)]], trim, 0.04)
            yield Disc(paper.centre, 0.19, WAX)

    def _signs_on_cells(self) -> dict[Place, list[Group]]:
        pen, layout, say = self._pen, self._layout, self._pen.words.say
        signs: dict[Place, list[Group]] = {}
        for who, place in layout.starts.items():
            start = Group(start_sign(pen, who), title=say("drawing.starts_here", player=who))
            signs.setdefault(place, []).append(start)
        for number, ends in enumerate(stairs_of(layout).values()):
            sign = stairs_sign(number)
            stairs = Group(stairs_art(pen, sign), title=say("drawing.stairs", letter=sign))
            for cell in ends:
                signs.setdefault(cell, []).append(stairs)
        for name, cells in layout.named_marks.items():
            mark = Group(mark_art(pen, name), data={"mark": name}, title=name)
            for cell in cells:
                signs.setdefault(cell, []).append(mark)
        return signs

    def _cell(self, cell: Cell, signs: list[Group]) -> Group:
        box, theme, lit = square(cell), self._theme, cell in self._lit
        fill, grout = self._tiles[sum(cell) % 2], self._grout
        if self._heat is not None:
            fill = _heat_colour(self._heat.get(cell, 0))
        parts: list[Shape]
        if lit:
            edge = Area([box.inset(0.06).outline()], None, _LIT_EDGE, 0.04)
            parts = [Area([box.outline()], _LIT, grout, 0.025), edge]
        elif self._drawn:
            parts = [Area([box.outline()], theme.paper, grout, 0.025, opacity=0.4)]
        else:
            parts = [Area([box.outline()], fill, grout, 0.025)]
        if signs:
            centres, size = huddle(box, len(signs))
            parts += [Group([sign], at, size) for sign, at in zip(signs, centres, strict=True)]
        return Group(parts, data={"cell": f"{cell[0]},{cell[1]}"} | _lit_data(lit))

    def _room(self, room: str) -> Group:
        pen, theme, lit = self._pen, self._theme, room in self._lit
        plan, outline = self.plan.rooms[room], outlines(self._layout.rooms[room])
        parts: list[Shape]
        if self._heat is not None:
            parts = [Area(outline, _heat_colour(self._heat.get(room, 0)))]
        elif room in pen.pictures:
            parts = [*_floor(pen, room), self._picture(room), *self._faded(outline)]
        elif self._drawn:
            parts = [Area(outline, pen.colour(room), opacity=0.08)]
        else:
            parts = [*_floor(pen, room), *furniture_in(pen, room, self.plan)]
        if lit:
            parts.append(Area(outlines(plan.cells, 0.25), None, _LIT_EDGE, 0.34))
            parts.append(Area(outlines(plan.cells, 0.22), None, _LIT, 0.3))
        for sign, box in zip(signs_in(pen, room), plan.signs, strict=True):
            parts.append(Group(list(self._sign(sign, box)), data={"label": "sign"}))
        size, (fill, ink) = plan.name.size, (_LIT, DARK) if lit else (theme.paper, theme.on_paper)
        plate = Area([plan.plate.outline(size / 4)], fill, self._wall, size / 16)
        name = Group(
            plan.name.labels((0, 0), ink), plan.plate.centre, turn=-90 if plan.sideways else 0
        )
        parts.append(Group([plate, name], data={"label": "name"}))
        look = pen.ruleset.look.get(room)
        title = f"{room}: {look.text}" if look and look.text else room
        return Group(parts, data={"room": room} | _lit_data(lit), title=title)

    def _picture(self, room: str) -> Picture:
        """Nobody can say where a picture's faces end, so none of it crosses a seam."""
        pen, plan = self._pen, self.plan.rooms[room]
        framing, size = framing_of(pen.ruleset, room), pen.pictures[room]
        side = beside_seams(plan.cells, self._seams)
        outline = [side.outline()] if side else outlines(plan.cells)
        if side and framing.fit == "fill":  # That crop was chosen for the whole room.
            framing = framing._replace(fit="auto")
        if size and framing.is_whole(size, bounds(outline)):
            return Picture(room, plan.place_for_picture(size, self._seams), outlines(plan.cells))
        return pen.picture(room, outline)

    def _sign(self, sign: Sign, box: Box) -> Iterator[Shape]:
        pen, edge = self._pen, box.height * 0.14
        fill = LIGHT if pen.low_ink else blend(DARK, self._theme.heading, 0.2)
        yield Area([box.outline(edge)], fill, pen.colour(sign.to) if sign.to else fill, edge * 0.55)
        words = box.inset(edge)
        if sign.to:
            side = min(words.height, words.width / 4)
            arch = passage_art(blend(self._theme.accent, ink_on(fill), 0.3))
            yield Group(arch, (words.x + side * 0.55, words.centre[1]), side * 0.85)
            words = Box(words.x + side * 1.1, words.y, words.width - side * 1.1, words.height)
        yield from pen.text(sign.text, words, 0.32, ink_on(fill))

    def _walls(self) -> Iterator[Shape]:
        walls, layout, theme = self.plan.walls, self._layout, self._theme
        doors = list(walls.openings.values())
        weight = _WALL * (0.5 if self._pen.low_ink else 1)
        sill = blend(theme.accent, LIGHT, 0.7 if self._pen.low_ink else 0)
        yield Strokes([door.threshold(0.1) for door in doors], sill, weight)
        yield Strokes(walls.hedges, self._wall, 0.06, dash=1 / 7)
        yield Strokes(walls.kerbs, self._wall, 0.04 if self._drawn else weight)
        yield Strokes(walls.built, self._wall, weight)
        doors += [Doorway(d.inner, d.outer) for d in doors if d.outer not in layout.corridor]
        yield Area([door.arrow for door in doors], theme.paper, self._wall, 0.03)
        for ends in walls.links.values():
            line = [square(cell).centre for cell in ends]
            yield Strokes([line], self._wall, 0.07, dash=0.17)
            yield from (Disc(point, 0.15, theme.accent, self._wall, 0.05) for point in line)
        far = {**walls.links, **stairs_of(layout)}
        for index, door in enumerate(layout.doors):
            bars: Sequence[Shape]
            if opening := walls.openings.get(index):
                (x, y), (to_x, to_y) = line = list(opening.threshold(0.16))
                bars = [Strokes([line], SHUT, 0.3), shut_sign((x + to_x) / 2, (y + to_y) / 2)]
            else:
                bars = [shut_sign(*square(cell).centre) for cell in far[index]]
            yield Group(bars, data={"door": str(index)}, hidden=door not in self._shut)

    def _label(self, text: str, space: Box) -> Group:
        theme, (row, column) = self._theme, (int(space.y), int(space.x))
        rooms = self._layout.rooms.values()
        bare = (row, column) not in self._layout.corridor.union(*rooms) and not self._drawn
        lettering = self._pen.bold.fit(text, space.width - 0.5, 0.86, 0.7 if bare else 0.5)
        words = lettering.labels(space.centre, theme.trim if bare else theme.heading)
        behind = Box.around(space.centre, lettering.width + 0.3, lettering.height + 0.1)
        plate = Area([behind.outline(0.08)], theme.paper, theme.heading, 0.025)
        return Group(words if bare else [plate, *words], data={"label": "text"})

    def _heat_key(self) -> Iterator[Shape]:
        pen, x, y = self._pen, self.box.centre[0], self.box.bottom - 0.26
        yield Area([Box.around((x, y), 5.6, 0.4).outline()], self._theme.ground)
        for n in range(10):
            yield Area([Box(x - 1.5 + n * 0.3, y - 0.13, 0.3, 0.26).outline()], _heat_colour(n / 9))
        for side, word in ((-1, pen.words.say("drawing.less")), (1, pen.words.say("drawing.more"))):
            box = Box.around((x + side * 2.15, y), 1.2, 0.4)
            yield from pen.text(word, box, 0.3, self._theme.on_ground)


def _lit_data(lit: bool) -> dict[str, str]:
    return {"lit": "true"} if lit else {}


def bare_room(pen: Pen, room: str) -> list[Shape]:
    """One room's floor, walls and doors, without words."""
    cells, openings = layout_of(pen).rooms[room], plan_board(pen).walls.openings.values()
    doors = [door.threshold(0.2) for door in openings if {door.inner, door.outer} & {*cells}]
    edge: Shape = Area(outlines(cells), None, DARK, _WALL * (0.6 if pen.low_ink else 1.3))
    if is_outdoors(pen.ruleset, room):
        edge = Strokes([[*line, line[0]] for line in outlines(cells)], DARK, 0.08, dash=1 / 7)
    sill = blend(pen.theme.accent, LIGHT, 0.7 if pen.low_ink else 0)
    floor = list(_floor(pen, room))
    if BOARD in pen.pictures and not pen.low_ink:
        floor = [Picture(BOARD, board_box(pen).inset(FRAME), outlines(cells), stretched=True)]
    return [*floor, edge, Strokes(doors, sill, _WALL * 1.5)]


def _floor(pen: Pen, room: str) -> Iterator[Shape]:
    """Tiles, boards or parquet by turns, so that neighbours differ even in grey; or grass."""
    layout = layout_of(pen)
    cells, colour, outdoors = layout.rooms[room], pen.colour(room), is_outdoors(pen.ruleset, room)
    if pen.low_ink:
        yield Area(outlines(cells), LIGHT)
        yield Area(outlines(cells, 0.14), None, blend(colour, LIGHT, 0.3), 0.1)
        return
    floor = _FLOORS[list(layout.rooms).index(room) % len(_FLOORS)]
    pattern = ((_TUFT,), (), ()) if outdoors else floor
    pieces = [
        [(column + x, row + y) for x, y in piece]
        for row, column in cells
        for piece in pattern[(row + column) % len(pattern)]
    ]
    yield Area(outlines(cells), blend(colour, LIGHT, 0.3 if outdoors else 0.1))
    yield Area(pieces, colour if outdoors else blend(colour, LIGHT, 0.21))
    if not outdoors:
        yield Area(outlines(cells, 0.13), None, blend(colour, DARK, 0.22), 0.26)
        yield Area(outlines(cells, 0.28), None, blend(colour, LIGHT, 0.55), 0.03)


def _wall_colour(pen: Pen) -> str:
    return blend(pen.theme.on_paper, pen.theme.accent, 0.5 if pen.low_ink else 0.1)


def _heat_colour(heat: float) -> str:
    along = min(max(0.0, heat), 1.0) * (len(_HEAT) - 1)
    stop = min(int(along), len(_HEAT) - 2)
    return blend(_HEAT[stop], _HEAT[stop + 1], along - stop)
