"""The nine rooms from above: their furniture, and where it stands on classic's board.

Lengths are in tenths of a cell. A piece is drawn round (0, 0), with its back towards the top.
"""

# ruff: noqa: E501 (an outline is one string)
# fmt: off

from typing import NamedTuple

from clue_drawing.illustrations.ink import (
    BAIZE,
    BOOKS,
    COPPER,
    GOLD,
    INK,
    IRON,
    IVORY,
    LEAF,
    NIGHT,
    OAK,
    WALNUT,
    WINE,
    both,
    dark,
    dot,
    flat,
    light,
    line,
    oval,
    put,
    rect,
    solid,
)
from clue_drawing.shapes import Area, Box, Curve, Disc, Shape, star

_WATER, _STONE, _STEEL = "#79b4cf", "#e6ddca", "#c3ccd5"


class Piece(NamedTuple):
    box: Box
    shapes: list[Shape]
    underfoot: bool = False  # Other pieces may stand on it.

    def at(self, x: float, y: float, turn: int = 0) -> "Piece":
        """Only a round or a square piece may be turned by other than right angles."""
        size = (self.box.height, self.box.width) if turn % 180 == 90 else self.box[2:]
        return Piece(Box.around((x, y), *size), [put(x, y, self.shapes, 1, turn)], self.underfoot)


class Furnishing(NamedTuple):
    """Pieces in a room of some size, the most telling first."""

    width: float
    height: float
    pieces: list[Piece]


def _piece(width: float, depth: float, *shapes: Shape, underfoot: bool = False) -> Piece:
    return Piece(Box.around((0, 0), width, depth), list(shapes), underfoot)


def _slab(width: float, depth: float, fill: str, corner: float = 0) -> Curve:
    return solid(rect(-width / 2, -depth / 2, width, depth, corner), fill)


def _rug(width: float, depth: float, colour: str) -> Piece:
    x, y = -width / 2, -depth / 2
    border = line(rect(x + 1.8, y + 1.8, width - 3.6, depth - 3.6), light(colour, 0.5), 0.7)
    return _piece(width, depth, flat(rect(x, y, width, depth, 0.6), colour), border, underfoot=True)


def _seat(cushions: int, colour: str) -> Piece:
    width = 4 + 6 * cushions
    pads = "".join(rect(2 - width / 2 + 6 * n, -2.2, 6, 7, 1) for n in range(cushions))
    return _piece(width, 10, solid(rect(-width / 2, -5, width, 9, 2), colour), solid(pads, light(colour, 0.25)))


def _chair() -> Piece:
    return _piece(6, 6, _slab(5.4, 5.4, WINE, 1.2), solid(rect(-3, -3, 6, 1.6, 0.6), WALNUT))


def _books(width: int) -> Piece:
    spines = dict.fromkeys(BOOKS, "")
    for n in range((width - 2) // 2):
        spines[BOOKS[(n + width) % len(BOOKS)]] += rect(1 - width / 2 + 2 * n, -1.8, 1.7, (3.8, 3, 3.5)[n % 3])
    return _piece(width, 5.4, _slab(width, 5.4, dark(WALNUT)), *(Curve(path, light(colour, 0.15), dark(WALNUT), 0.25) for colour, path in spines.items() if path))


def _plant(radius: float) -> Piece:
    pair = "M0 0Q2.6-2.8 0-5Q-2.6-2.8 0 0Q2.6 2.8 0 5Q-2.6 2.8 0 0"
    old = [put(0, 0, [Curve(pair, LEAF, INK, 0.35)], radius / 5, turn) for turn in (0, 60, 120)]
    young = [put(0, 0, [Curve(pair, light(LEAF), INK, 0.4)], radius / 7.5, turn) for turn in (30, 90, 150)]
    return _piece(2 * radius, 2 * radius, dot(0, 0, radius * 0.62, COPPER), *old, *young)


def _lamp_table() -> Piece:
    return _piece(7, 7, dot(0, 0, 3.5, WALNUT), dot(0, 0, 2.1, "#fbe7ad"), Disc((0, 0), 0.6, COPPER))


def _fireplace() -> Piece:
    fire = flat("M-4 2Q-5-1-2.4-2L-1.6-.4L0-2.8L1.6-.4L2.6-2Q5-1 4 2z", "#f58a2a")
    return _piece(22, 8, _slab(22, 8, _STONE), solid(rect(-6.5, -4, 13, 6.4), IRON), fire, flat(oval(0, 1, 1.8, 1), "#ffdf6b"))


def _globe() -> Piece:
    land = flat("M-2.4-1.4q1.4-2 2.8-1l-1 2 1 1.4-1 1.6-1-2.4zM1.4-1l1.2-.6q1 2 0 3z", "#e6d596")
    return _piece(9, 9, dot(0, 0, 4.5, OAK), dot(0, 0, 3.3, _WATER), land)


def kitchen() -> Furnishing:
    rings = [Disc((x, y), 1.7, dark(IRON, 0.5), _STEEL, 0.4) for x in (-9, -3) for y in (-2.4, 2.4)]
    stove = _piece(26, 10, _slab(26, 10, IRON, 0.8), *rings, line("M5 0L11 3", INK, 1.3), dot(5, -0.4, 3.4, COPPER), dot(5, -0.4, 0.8, IRON))
    sink = _piece(28, 8, _slab(28, 8, OAK), solid(rect(-11, -2.8, 12, 5.8, 1.2), IVORY), flat(rect(-9.8, -1.6, 9.6, 3.6, 1), _WATER), line("M-5-3.4V-.6", IRON, 1), dot(5, 0, 2.4, IVORY), dot(10.4, 0, 2.4, IVORY))
    table = _piece(22, 12, _slab(22, 12, light(OAK, 0.35), 1), solid(oval(-5.5, -1, 3.6, 2.2), COPPER), line("M-7-2v2M-5.4-2v2M-3.8-2v2", IVORY, 0.5), line("M-7 3.6H0", WALNUT, 1.3), dot(5.5, 0, 3.6, IVORY), dot(4.4, -0.6, 1.2, WINE), dot(6.6, 0.6, 1.2, LEAF))
    dresser = _piece(22, 6, _slab(22, 6, WALNUT), *(dot(x, 0, 1.9, jar) for x, jar in ((-7.5, IVORY), (-2.5, GOLD), (2.5, IVORY), (7.5, WINE))))
    barrel = _piece(7, 7, dot(0, 0, 3.5, WALNUT), dot(0, 0, 2.5, OAK))
    return Furnishing(60, 60, [stove.at(52, 31, 90), sink.at(7, 42, 270), table.at(29, 40), dresser.at(35, 6), barrel.at(16, 53)])


def ballroom() -> Furnishing:
    keys = line("".join(f"M{x} 6.2v1.4" for x in (-6, -4.4, -1.2, 0.4, 2, 5.2)), INK, 0.8)
    piano = _piece(18, 26, solid("M-8.6 6V-8Q-8-13-3-13T3-6Q4-2 8.6 0V6z", dark(IRON, 0.2)), line("M-6 3V-8Q-5.6-10.4-3-10.4", light(IRON, 0.4), 0.7), solid(rect(-8.6, 5.6, 17.2, 3.4), IVORY), keys, solid(rect(-4.5, 10, 9, 3, 1), WINE))
    rose = _piece(26, 26, Disc((0, 0), 12.6, light(OAK, 0.5), OAK, 0.8), Area([star((0, 0), 11.4, 3.6, 8)], OAK), Disc((0, 0), 2, IVORY), underfoot=True)
    cello = _piece(9, 20, solid(both("M0-3Q4-3 3.4 1Q2 2.6 3 4Q6 9.6 0 9.6"), COPPER), line("M0 6V-9", INK, 1.1), line("M-1.4 4.6h2.8M-1.2-8h2.4"))
    return Furnishing(80, 70, [piano.at(14, 44), rose.at(40, 44), cello.at(71, 45), _chair().at(62, 46, 90), _seat(4, WINE).at(40, 8), _seat(3, WINE).at(40, 62, 180), _plant(4).at(6.5, 13.5), _plant(4).at(73.5, 13.5)])


def conservatory() -> Furnishing:
    pond = _piece(21, 19, solid(oval(0, 0, 10.5, 9.5), _STONE), solid(oval(0, 0, 8.4, 7.4), _WATER), dot(-3, 2.4, 2.4, LEAF), dot(3.6, 3, 1.7, LEAF), dot(-2.6, 2, 1, "#ee7f9d"), flat("M0-3q2.6-2.4 4.6 0l1.6-1v2.6l-1.6-1Q2.6-.6 0-3", "#f58a2a"))
    blooms = (dot(x, 1 - x % 2 * 2, 1.4, ("#ee7f9d", IVORY, GOLD, IVORY)[x % 4]) for x in range(-9, 10, 3))
    bed = _piece(24, 8, _slab(24, 8, COPPER, 1), flat(rect(-11, -3, 22, 6, 2), dark(LEAF, 0.15)), *blooms)
    return Furnishing(60, 50, [pond.at(45.5, 37), bed.at(26, 7), _plant(6.5).at(9.5, 33.5), _seat(1, light(OAK, 0.4)).at(24, 34, 20), _plant(3.6).at(44, 8)])


def billiard_room() -> Furnishing:
    pockets = (Disc((x, y), 1.3, INK) for x in (-16.6, 0, 16.6) for y in (-7, 7))
    balls = (dot(x, y, 1.1, paint) for x, y, paint in ((-11, 3, IVORY), (9, 1, WINE), (11.2, -0.4, GOLD), (11.2, 2.4, NIGHT), (13.4, 1, GOLD), (13.4, -1.8, WINE), (13.4, 3.8, WINE)))
    table = _piece(38, 19, _slab(38, 19, WALNUT, 1.6), _slab(33.6, 14.4, light(BAIZE, 0.08)), *pockets, *balls, line("M-8.6 3.4L6 5.4", "#efd39c", 0.7))
    rack = _piece(26, 5, _slab(26, 5, WALNUT), line("M-11.4-1.3H11.4M-11.4 0H11.4M-11.4 1.3H11.4", "#efd39c", 0.6))
    return Furnishing(60, 50, [table.at(28, 37.5), rack.at(40, 5.5), _seat(1, WINE).at(8, 19, 270), _lamp_table().at(53, 18), _lamp_table().at(6.5, 9)])


def library() -> Furnishing:
    book = solid(both("M0-1.6Q2-2.8 4-2V2.4Q2 1.6 0 2.8z"), IVORY)
    table = _piece(12, 9, _slab(12, 9, OAK, 2), book)
    shelves = [_books(44).at(35, 5.5), _books(24).at(5.5, 25, 270), _books(16).at(21, 44.5, 180), _books(16).at(49, 44.5, 180)]
    return Furnishing(70, 50, [*shelves, _rug(46, 27, dark(WINE, 0.1)).at(35, 25), _seat(1, BAIZE).at(17, 33, 240), table.at(52, 33.5), _lamp_table().at(63, 15.5)])


def study() -> Furnishing:
    desk = _piece(
        24, 18, put(0, -5.5, _seat(1, WINE).shapes, 0.7), solid(rect(-12, -3, 24, 12, 0.8), WALNUT), flat(rect(-6, -1.4, 12, 8, 0.6), BAIZE),
        put(0, 2.4, [_slab(4.6, 5.6, IVORY), line("M-1.2-1.2h2.4M-1.2.6h2.4", INK, 0.35)], 1, 12), dot(-9, 5.4, 2, GOLD), dot(9, 5.4, 1.2, NIGHT), line("M9 5L10 0", IVORY, 0.9),
    )
    safe = _piece(8, 8, _slab(8, 8, IRON, 0.8), dot(0, 0, 2, _STEEL), line("M0-1.2v2.4M-1.2 0h2.4", INK, 0.4))
    return Furnishing(70, 40, [desk.at(12.5, 23.5, 270), _rug(34, 24, NIGHT).at(40, 23.5), _books(24).at(44, 5.5), _globe().at(62, 21.5), safe.at(63, 7), _seat(1, WINE).at(52, 16, 60)])


def hall() -> Furnishing:
    treads = "".join(f"M{-11 - n} {3 * n - 10.5}h{22 + 2 * n}v3h{-22 - 2 * n}z" for n in range(7))
    stairs = _piece(38, 22, solid(treads, _STONE), flat(rect(-6, -10.5, 12, 21), WINE), line("".join(f"M-6 {3 * n - 7.5}h12" for n in range(7)), dark(WINE, 0.45)), line(both("M11-10L17 9"), WALNUT, 1.6), dot(-17, 9, 1.8, GOLD), dot(17, 9, 1.8, GOLD))
    clock = _piece(8, 6, _slab(8, 6, WALNUT, 0.6), dot(0, 0, 2.3, IVORY), line("M0-1.4V0l1 .6", INK, 0.4))
    console = _piece(18, 6, _slab(18, 6, WALNUT, 1.4), dot(0, 0, 2.2, LEAF), dot(0, 0, 1, IVORY), solid(rect(4, -1.2, 3.4, 2.4), IVORY))
    return Furnishing(60, 70, [stairs.at(30, 13.5), _rug(14, 39, WINE).at(30, 43.5), console.at(54, 44, 90), clock.at(6, 30, 270), _plant(5).at(8.5, 61.5), _plant(5).at(51.5, 61.5)])


def lounge() -> Furnishing:
    tea = _piece(10, 10, dot(0, 0, 5, WALNUT), dot(-1.4, -1, 1.9, IVORY), dot(2.2, 1.6, 1.1, IVORY))
    return Furnishing(70, 60, [
        _fireplace().at(27, 7), _rug(44, 34, NIGHT).at(35, 31), _seat(4, GOLD).at(36, 52, 180), _seat(1, GOLD).at(15, 20, 310), _seat(1, GOLD).at(55, 20, 50),
        tea.at(61.5, 33), _lamp_table().at(55, 53), _plant(4.5).at(7.5, 7.5), _plant(3.6).at(63.5, 53),
    ])


def dining_room() -> Furnishing:
    chairs = [_chair().at(x, y, turn) for x in (-15, -5, 5, 15) for y, turn in ((-9.5, 0), (9.5, 180))] + [_chair().at(-24, 0, 270), _chair().at(24, 0, 90)]
    plates = (Disc((x, y), 2, IVORY, NIGHT, 0.4) for x in (-15, -5, 5, 15) for y in (-4.8, 4.8))
    table = _piece(54, 25, *(shape for chair in chairs for shape in chair.shapes), _slab(45, 16, OAK, 3), flat(rect(-22, -1.7, 44, 3.4), IVORY), *plates, *(dot(x, 0, 1.3, GOLD) for x in (-10, 0, 10)))
    sideboard = _piece(30, 7, _slab(30, 7, WALNUT, 0.8), solid(oval(0, 0, 4.6, 2.2), _STEEL), dot(-10, 0, 2, IVORY), dot(8.6, 0, 1.2, WINE), dot(11.8, 0, 1.2, LEAF))
    return Furnishing(80, 70, [table.at(43, 43.5), sideboard.at(44, 6.5), _fireplace().at(55, 63, 180), _plant(5).at(71.5, 8.5), _plant(3.6).at(7, 53)])
