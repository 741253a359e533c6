"""The nine rooms as one sees them from the door, each papered in the colour of its card.

A scene runs from -50 to 50 across and from 0 to 100 down. The wall meets the floor at 68.
"""

# ruff: noqa: E501 (an outline is one string)
# fmt: off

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
from clue_drawing.shapes import Disc, Shape

_FLAME, _GLASS, _STONE = "#f58a2a", "#cfe8e4", "#e6ddca"


def _wall(colour: str, panels: str = WALNUT) -> list[Shape]:
    return [
        flat(rect(-51, -1, 102, 70), light(colour, 0.25)),
        flat("".join(rect(x, 0, 4, 50) for x in range(-47, 50, 10)), light(colour, 0.36)),
        solid(rect(-52, -2, 104, 7), light(colour, 0.7)), solid(rect(-52, 50, 104, 18), panels),
        line("M-52 52.5H52" + "".join(rect(x, 55.5, 13, 9.5) for x in range(-49, 50, 17)), dark(panels, 0.35), 0.5),
    ]


def _boards(colour: str = OAK) -> list[Shape]:
    joints = "".join(f"M{x} 68L{x * 2} 101" for x in range(-48, 49, 8))
    return [solid(rect(-52, 68, 104, 34), colour), line(joints, dark(colour, 0.22), 0.45)]


def _tiles(pale: str, deep: str) -> list[Shape]:
    """A chequered floor, whose rows widen towards the eye."""
    rows, squares = (68, 73, 80, 89, 101), ""
    for row in range(4):
        far, near = rows[row : row + 2]
        back, front = (far - 35) / 3, (near - 35) / 3
        for n in range(row % 2 - 6, 6, 2):
            squares += f"M{n * back:.1f} {far}h{back:.1f}L{(n + 1) * front:.1f} {near}h{-front:.1f}z"
    return [flat(rect(-51, 68, 102, 33), pale), flat(squares, deep), line("M-51 68H51")]


def _rug(colour: str) -> list[Shape]:
    return [solid(oval(0, 87, 44, 11), colour), line(oval(0, 87, 39, 8.6), GOLD, 0.7)]


def _window(curtains: str) -> list[Shape]:
    """A moonlit night, 32 across, that hangs from (0, 0)."""
    return [
        solid(rect(-12, 1, 24, 37), NIGHT), Disc((4, 11), 3.4, IVORY), Disc((5.6, 10), 2.8, NIGHT),
        *(Disc(at, 0.45, IVORY) for at in ((-4, 8), (-3, 22), (5, 24), (3, 32))),
        line("M0 1V38M-12 17H12M-12 28H12", IVORY, 0.8), solid(rect(-14, 38, 28, 2.4), IVORY),
        solid(both("M5 0Q7 18 13 26Q10 34 11 44H17V0z"), curtains), line(both("M10 2Q11 16 14.5 25M14 29v13"), dark(curtains, 0.35), 0.5),
        line(both("M12.6 26.5H17"), GOLD, 1.3), solid(rect(-18.5, -1.5, 37, 2, 1), GOLD),
    ]


def _painting(width: float, height: float) -> list[Shape]:
    """Hills at sunset, round (0, 0)."""
    x, y = width / 2 - 2, height / 2 - 2
    return [
        solid(rect(-x - 2, -y - 2, width, height), GOLD), solid(rect(-x, -y, 2 * x, 2 * y), "#f3c9a0"), Disc((x / 3, -y / 4), y / 3, IVORY),
        flat(f"M{-x} {y}V0Q{-x / 2} {-y / 2} 0 {y / 4}T{x} 0V{y}z", "#5f8a68"),
    ]


def _ancestor() -> list[Shape]:
    """A silhouette in an oval frame, round (0, 0)."""
    profile = "M-4.4 7.6Q-4 4-1.4 3V1.6Q-4 .6-3.6-2.6Q-7-4-5-6Q-3.6-7-2.6-5.4Q1-7.4 2.6-4L2.8-2.6L4-.8L2.8-.4Q3.2 2 1.2 2V3.4Q4 4.6 4.4 7.6Q0 11.6-4.4 7.6z"
    return [solid(oval(0, 0, 9.4, 12), GOLD), solid(oval(0, 0, 7.4, 10), IVORY), flat(profile, IRON)]


def _shelf(x: float, y: float, width: float, first: int) -> list[Shape]:
    """A row of books that stand on a height. `first` says where in the run of colours it begins."""
    spines, bands, left, n = dict.fromkeys(BOOKS, ""), "", x, first
    while left + (thick := (2.6, 3.4, 2.2, 3)[n % 4]) <= x + width:
        tall = (9, 8, 9.6, 7.4, 8.6, 9.4, 8)[n % 7]
        spines[BOOKS[n // (1 + first % 2) % len(BOOKS)]] += rect(left, y - tall, thick, tall)
        bands += f"M{left + 0.8:g} {y - tall + 2:g}h{thick - 1.6:g}"
        left, n = left + thick, n + 1
    return [*(solid(path, colour) for colour, path in spines.items() if path), line(bands, GOLD, 0.6)]


def _bookcase(x: float, width: float, first: int) -> list[Shape]:
    case: list[Shape] = [solid(rect(x, 6, width, 64), WALNUT), solid(rect(x + 2, 9, width - 4, 57), dark(WALNUT, 0.6))]
    for n, y in enumerate((19.5, 31.5, 43.5, 55, 66)):
        case += [*_shelf(x + 2.4, y, width - 4.4, first + 3 * n), solid(rect(x + 2, y, width - 4, 1.4), OAK)]
    return case


def _armchair(colour: str) -> list[Shape]:
    """It is 30 across, and stands on (0, 0)."""
    return [
        solid(both("M9-5h3l-.6 5h-1.8z"), WALNUT), solid(both("M0-36Q9-36 11-32Q15-31 13-24L11-12H0"), colour),
        *(Disc(at, 0.6, dark(colour, 0.5)) for at in ((-5, -29), (0, -30), (5, -29), (-2.5, -24), (2.5, -24))),
        solid(rect(-12, -10, 24, 6, 1), dark(colour, 0.15)), solid(rect(-10, -15, 20, 6, 2.5), light(colour, 0.18)),
        solid(both("M9.4-4V-16Q9-21 12.6-21Q17-20.5 15.4-16L14-4z"), colour),
    ]


def _palm(pot: str = COPPER) -> list[Shape]:
    """It stands on (0, 0)."""
    frond = "M0 0C-5-8-5-18 0-26C5-18 5-8 0 0z"
    ribs = line("M0 0V-23" + both("M0-6l2.6-4M0-11l3-4M0-16l2-3.6"), dark(LEAF, 0.45), 0.4)
    fronds = ((-62, 0.75, 0), (62, 0.75, 0), (-18, 1.05, 0), (20, 1.1, 0), (-40, 0.9, 0.22), (42, 0.9, 0.22), (2, 0.8, 0.3))
    return [
        *(put(0, -9, [solid(frond, light(LEAF, tint)), ribs], size, turn) for turn, size, tint in fronds),
        solid("M-6-9H6L4.4 0H-4.4z", pot), solid(rect(-7, -11, 14, 2.8, 0.6), light(pot, 0.2)),
    ]


def _candle(x: float, y: float) -> list[Shape]:
    return [solid(rect(x - 0.9, y - 6, 1.8, 6), IVORY), flat(f"M{x} {y - 11}q3 4 0 4.6q-3-.6 0-4.6", _FLAME), solid(f"M{x - 2.2:g} {y}h4.4l-1.2 1.6h-2z", GOLD)]


def _branches(path: str) -> list[Shape]:
    return [line(path, INK, 1.8), line(path, GOLD, 0.9)]


def kitchen(colour: str) -> list[Shape]:
    grout = "".join(f"M-50 {y}H50" for y in range(36, 68, 8)) + "".join(f"M{x} 36V68" for x in range(-44, 50, 8))
    pans = [part for x, size in ((-42, 4), (-31.5, 5.4)) for part in (line(f"M{x} 14v10", INK, 1.5), dot(x, 22 + size, size, COPPER), Disc((x, 22 + size), size - 1.4, None, light(COPPER, 0.45), 0.5))]
    return [
        flat(rect(-51, -1, 102, 40), light(colour, 0.3)), flat(rect(-51, 36, 102, 33), light(colour, 0.85)), line(grout, light(colour, 0.3), 0.4), *_tiles(IVORY, dark(colour, 0.2)),
        solid(rect(-51, 12, 28, 2.4), WALNUT), *pans,
        solid(rect(24, 26, 28, 2), WALNUT), *(part for x in (31, 43) for part in (dot(x, 20.4, 5.4, IVORY), Disc((x, 20.4), 3.4, None, "#3f6fae", 1))),
        solid(rect(24, 44, 28, 2), WALNUT), solid(rect(28, 36, 6, 8, 1.4), WINE), solid(rect(36, 34, 6, 10, 1.4), GOLD), solid(rect(44, 37, 5, 7, 1.4), LEAF), line("M28.6 36h4.8M36.6 34h4.8M44.6 37h3.8", IVORY, 1.4),
        solid(both("M0-1H11V9L21 22H0"), COPPER), solid(rect(-22.5, 22, 45, 3.4, 1), light(COPPER, 0.25)), line("M-7 1v9L-14 20", light(COPPER, 0.45), 1),
        solid(both("M19 80h5l1 5h-4z"), IRON), solid(rect(-26, 54, 52, 27, 1), IRON), solid(rect(-28, 52, 56, 3.4, 1), light(IRON, 0.25)), line("M-24 58.5H24", GOLD, 1),
        solid(rect(-22.5, 62, 19, 15, 1.5) + rect(3.5, 62, 19, 15, 1.5), light(IRON, 0.15)), solid(rect(-19, 66, 12, 7, 1), _FLAME), line("M-16 66v7M-13 66v7M-10 66v7", INK, 1), line("M7 70h4", GOLD, 1.4),
        solid("M13 57.6h8v14h-8z", IVORY), line("M13.4 67h7.2M13.4 69h7.2", WINE, 0.7),
        line("M-23 44h22", INK, 1.6), solid("M-20.5 41h17v9q0 2-2 2h-13q-2 0-2-2z", "#b4bec8"), solid("M-21 41q9-5 18 0z", "#dfe5ea"), dot(-12, 37.6, 1.2, IRON),
        line("M8.4 44q5.6-11 11.2 0", INK, 1.2), solid("M8 49L2 42l2-1 5 4z", COPPER), solid("M6.4 52Q5.6 42 14 42T21.6 52z", COPPER), line("M2 38q-3-2 0-5t0-5M-15 35q-2-2 0-4t0-3", IVORY, 1.2),
        solid("M-48 74v20h3V74zM-52 70h21v4h-21zM-36 74v20h3V74z", OAK), solid("M-49 70q-1-7 7-7t7 7z", "#e0a75c"), line("M-46 65.6l1.6 2M-42.6 65l1.6 2M-39 65.6l1.4 2", IVORY, 0.7),
        solid("M33 91q-4-11 3-19l-2-4q6 2 11 0l-2 4q7 8 3 19z", "#e3cfa4"), line("M36 72h7", WALNUT, 0.9), line("M39.5 88V78M37 80l2.5 2.4 2.5-2.4M37 83.4l2.5 2.4 2.5-2.4", COPPER, 0.7),
    ]


def ballroom(colour: str) -> list[Shape]:
    arch = "M-9 58V26Q-9 15 0 15T9 26V58z"
    window: list[Shape] = [solid(arch, NIGHT), line(arch + "M0 15V58M-9 27H9M-9 42H9", IVORY, 0.9), Disc((-4, 34), 0.5, IVORY), Disc((4, 22), 0.5, IVORY), solid(both("M0 10H12V62H8Q10 44 9.6 28Q8 17 0 14"), WINE)]
    drops = "".join(f"M{x} {y}l1.3 2.4-1.3 2.6-1.3-2.6z" for x, y in ((-15, 27), (-8, 30), (0, 33), (8, 30), (15, 27)))
    keys = "".join(f"M{x} 70.4v2" for x in range(-22, 4, 2) if x % 14 not in (0, 6))
    note = [flat(oval(0, 0, 1.9, 1.4), INK), line("M1.6 0V-7q1 2 3 2.6", INK, 0.7)]
    return [
        *_wall(colour, light(colour, 0.65)), *_boards(light(OAK, 0.2)), put(-36, 0, window), put(36, 0, window),
        Disc((0, 21), 19, light(colour, 0.62)), *_branches("M0 0V30" + both("M0 24Q6 32 9 23M0 26Q14 32 17 21")), solid(oval(0, 22, 2.4, 4), GOLD),
        *(part for x, y in ((-17, 20), (-9, 22), (9, 22), (17, 20)) for part in _candle(x, y)), solid(drops, _GLASS),
        flat(oval(2, 91, 34, 3.6), dark(OAK, 0.12)),
        solid("M-24 76h4l-1 16h-2zM2 76h4l-1 16h-2zM25 74h4l-1 14h-2z", IRON),
        solid("M-20 61L17 40Q26 37 28 43Q24 52 12 61z", IRON), line("M-8 56.6L18 42.4", light(IRON, 0.4), 0.8), line("M22 50L25 62", INK, 1),
        solid("M-24 61H24Q32 61 32 66V73Q32 76 26 76H-24z", dark(IRON, 0.35)), line("M9 65H27", light(IRON, 0.35), 0.9),
        solid("M-24 69.6H6l1 5h-33z", IVORY), line(keys, INK, 1), solid(rect(-27, 74.6, 35, 2.4), IRON),
        solid("M-17 56l7 1 7-1v10l-7 1-7-1z", IVORY), line("M-10 57v10M-15.4 59.4h4M-15.4 62h4M-8.6 59.4h4M-8.6 62h4", INK, 0.4),
        solid("M-18 87h2v9h-2zM-4 87h2v9h-2z", IRON), solid(rect(-20, 83, 20, 5, 2), WINE), put(-18, 48, note, 0.9, -10), put(-9, 45, note, 0.7, 8),
    ]


def conservatory(colour: str) -> list[Shape]:
    frame = both("M0 0V60M17 60V30Q17 10 0 2M34 60V30Q34 8 0 2M50 30Q48 6 0 2M0 30H50M0 45H50M0 16Q22 16 38 13")
    flowers = ((-13, 63, "#ee7f9d"), (-7, 59, IVORY), (-1, 62, GOLD), (6, 58, "#ee7f9d"), (12, 63, IVORY))
    return [
        flat(rect(-51, -1, 102, 62), _GLASS), Disc((25, 22), 6, "#fff6cf"), flat("M-51 60V44q8-9 16-1q8-7 15 2q10-6 18 1q10-9 19-1q8-9 17-3q9-6 17 1V60z", light(colour, 0.4)),
        line(frame, dark(colour, 0.4), 1.9), line(frame, IVORY, 1), solid(rect(-52, 58, 104, 10), _STONE), *_tiles("#ecd7b8", "#cd8a62"),
        line("M-30 0L-36 17M-30 0L-24 17", INK, 0.4), solid("M-38 17q0-6 5-4q3-4 6 0q5-2 5 4z", LEAF), solid("M-37 17h14q-1 7-7 7t-7-7z", COPPER), line("M-37 17q-4 6-2 12M-23 17q3 4 2 9", LEAF, 1.5),
        solid("M-17 70q-4-9 3-11q1-7 8-5q6-6 11 0q8-1 9 6q7 2 3 10z", dark(LEAF, 0.12)), *(part for x, y, petals in flowers for part in (dot(x, y, 2.4, petals), Disc((x, y), 0.8, COPPER))),
        solid(both("M0 68H19Q18 78 4 80V85L10 88V91H0"), _STONE), solid(rect(-20.5, 66.5, 41, 3, 1), IVORY), line(both("M5 71l-2 6M12 71l-4 5"), dark(_STONE, 0.3)),
        put(-35, 88, _palm(), 1.4), put(36, 85, _palm("#3f6fae"), 1.25),
        line("M25 88q6-1 5 3t-5 4M17 93L10 87", INK, 1.6), solid("M16 86h10l1 11H15z", "#b4bec8"), solid("M8 88l3-3.6 1 4z", GOLD),
    ]


def billiard_room(colour: str) -> list[Shape]:
    balls = ((-14, 69, IVORY), (9, 63, WINE), (14, 64.6, GOLD), (7.6, 67, "#3f6fae"), (21, 71, "#d7263d"))
    shade = [solid("M-7 6Q-6 0 0-1Q6 0 7 6z", BAIZE), solid("M-3 6q3 4 6 0z", "#fff2b8")]
    return [
        *_wall(colour), *_boards(),
        solid(rect(-47, 42, 19, 3) + rect(-47, 19, 19, 2), WALNUT), line("M-44 12V42M-39.6 12V42M-35.4 12V42M-31 12V42", INK, 1.7), line("M-44 12V42M-39.6 12V42M-35.4 12V42M-31 12V42", "#efd39c", 0.8),
        solid(rect(28, 17, 19, 22), OAK), solid(rect(30, 19, 15, 18), IRON), line("M32.6 22v5M34.6 22v5M36.6 22v5M38.6 22v5M31.6 26l8.4-3M32.6 30v4M34.6 30v4", IVORY, 0.5),
        flat("M-18 32H18L27 57H-27z", light(colour, 0.58)), *_branches(both("M8 0V22M0 22H14v3")), *(put(x, 26, shade) for x in (-14, 0, 14)),
        solid(both("M31 82h9q2 5-2 9l1 5h-7l1-5q-4-4-2-9zM19 82h5v6h-5z"), WALNUT), solid(both("M0 77H45L43 85H0"), dark(WALNUT, 0.12)),
        solid(both("M0 55H28L45 77V79H0"), light(WALNUT, 0.15)), solid(both("M0 57.4H26L39 75H0"), BAIZE), line("M-25.4 58.6H25.4", dark(BAIZE), 1.3),
        flat("".join(oval(side * x, y, size, size / 2) for side in (-1, 1) for x, y, size in ((25.6, 57.8, 2.2), (32, 65.4, 2.2), (38.4, 74.6, 3))), INK),
        *(part for x, y, paint in balls for part in (dot(x, y, 2.3, paint), Disc((x - 0.7, y - 0.8), 0.55, IVORY))),
        line("M-18 70.4L-47 81", INK, 1.8), line("M-18 70.4L-37 77.3", "#efd39c", 0.9), line(both("M10 82h1M24 82h1"), GOLD, 1),
    ]


def library(colour: str) -> list[Shape]:
    ladder = "M-30 10L-42 84M-20 10L-30 84" + "".join(f"M{-31.3 - n * 1.62:g} {18 + n * 10}h{10.2 + n * 0.27:g}" for n in range(7))
    return [
        flat(rect(-51, -1, 102, 70), light(colour, 0.25)), *_boards(), *_bookcase(-51, 34, 0), *_bookcase(-17, 34, 5), *_bookcase(17, 34, 10), solid(rect(-52, 3, 104, 4), OAK),
        *_rug(dark(colour, 0.2)), line(ladder, INK, 2.5), line(ladder, light(OAK, 0.35), 1.5), put(22, 91, _armchair(BAIZE), 1.2),
        solid("M-11 75h2v14l5 3h-12l5-3z", WALNUT), solid(oval(-10, 74, 12, 2.4), OAK),
        solid("M-10 73q-4-3-10-1l2-9q5-2 8 1q3-3 8-1l2 9q-6-2-10 1z", IVORY), line("M-10 64v9M-16.6 65.4l4.6.2M-17 68l5 .2M-8 65.6l4.6-.2M-8 68.2l5-.2", INK, 0.4),
    ]


def study(colour: str) -> list[Shape]:
    globe = [
        solid("M-1 10h2v18l6 4H-7l6-4z", WALNUT), dot(0, 0, 8.6, "#79b4cf"), flat("M-6-4q3-4 6-2l-2 4 2 3-2 5-2-5zM3-3l3-2q3 4 1 8l-3 1z", "#d9c680"), *_branches("M5-9.4C16-1 8 14-5 9.4"),
    ]
    return [
        *_wall(colour), *_boards(), put(-28, 10, _window(dark(colour, 0.3))), put(31, 24, _painting(24, 18)), dot(4, 19, 6, WALNUT), dot(4, 19, 4.4, IVORY), line("M4 16v3l2.2 1.2"),
        *_rug(dark(colour, 0.15)), put(0, 73, _armchair(WINE), 1.05), put(38.5, 51, globe, 0.92),
        solid(rect(-15, 65, 26, 14), dark(WALNUT, 0.4)), solid(rect(-34, 65, 19, 25) + rect(11, 65, 19, 25), WALNUT), solid("M-31 59H27L33 64V67H-37V64z", OAK), line("M-37 64H33"),
        solid("".join(rect(x, y, 15, 5.6) for x in (-32, 13) for y in (69, 75.6, 82.2)), light(WALNUT, 0.15)), line("".join(f"M{x} {y}h3" for x in (-26, 19) for y in (71.8, 78.4, 85)), GOLD, 1.1),
        *_branches("M-24 60V49"), solid(oval(-24, 61, 4.4, 1.2), GOLD), solid("M-32 51q0-6 4-6h8q4 0 4 6z", BAIZE), line("M-29 47.4h6", light(BAIZE, 0.5), 0.8),
        solid(rect(-5.5, 46, 11, 9), IVORY), line("M-3.4 48.6h6.8M-3.4 50.6h4", INK, 0.4), solid(rect(-10, 53, 20, 2.6, 1), dark(IRON)), solid("M-7.6 55.6h15.2l2 7H-9.6z", IRON),
        line("".join(f"M{x + n * 2.6:g} {y}h.1" for x, y, count in ((-5.2, 58, 5), (-6.5, 60.4, 6)) for n in range(count)), IVORY, 1.3),
        solid("M20 58q-1-9 7-14q0 9-7 14z", IVORY), solid(rect(17, 57, 5.6, 5, 1.4), NIGHT),
    ]


def hall(colour: str) -> list[Shape]:
    steps = [(12 + 2.2 * n, 40 + 5 * n) for n in range(8)]
    stairs = [part for half, y in steps for part in (solid(rect(-half, y, 2 * half, 5), _STONE), solid(rect(-half * 0.6, y, half * 1.2, 5), WINE), line(f"M{-half * 0.6 + 0.6:g} {y + 1}h{half * 1.2 - 1.2:g}", light(WINE, 0.25), 0.9))]
    clock: list[Shape] = [solid(rect(-5, -38, 10, 30) + rect(-6.6, -8, 13.2, 8), WALNUT), solid("M-7-37V-49q7-8 14 0v12z", WALNUT), dot(0, -44, 4.8, IVORY), line("M0-47.4V-44l2 1.4"), solid(rect(-2.8, -34, 5.6, 22, 1), dark(WALNUT, 0.6)), line("M0-34v16", GOLD), dot(0, -17, 2.2, GOLD)]
    steel = "#c3ccd5"
    armour = [
        line("M9-2V-50", INK, 1), solid("M9-55l1.6 6q4 0 4 4l-5.6-1-1.6-4z", steel), solid(both("M.6-21h4.6l-.6 17 2 2H1z"), steel), solid(both("M5-36q4 0 4.4 5v11H6.4z"), steel), solid(both("M0-37H6L4.4-26L6.4-19H0"), steel),
        solid("M0-47q1-7 7-5q-4 1-4 6z", WINE), solid(rect(-3.8, -47.6, 7.6, 10.6, 3), steel), line("M-2.6-43.6h5.2M0-41.4v3M0-35v8M-4.4-26h8.8M-4.6-12h3.4M1.2-12h3.4", INK, 0.6), solid(rect(-8, -2, 18, 3), WALNUT),
    ]
    return [
        *_wall(colour), *_tiles(IVORY, light(IRON, 0.12)), solid(both("M0 8Q12 8 12 21V40H0"), IVORY), solid(both("M0 10.4Q9.6 10.4 9.6 21V37H0"), "#5d93c4"),
        solid(both("M0 14L6.4 24L0 34"), GOLD), dot(0, 24, 2.4, WINE), line(both("M6.4 24H9.6M0 10.4V14M0 34v3")),
        *stairs, solid("M-16.4 80h32.8L24 101H-24z", WINE), line(both("M14 80.6L20.6 101"), GOLD, 0.7),
        line(both("".join(f"M{half + 0.6:g} {y + 4}v-14" for half, y in steps)), IVORY, 1.3), line(both("M12 29L28 64"), INK, 2.8), line(both("M12 29L28 64"), WALNUT, 1.8),
        solid(both("M26 64h4.4v18H26z"), WALNUT), dot(-28.2, 62, 2.6, GOLD), dot(28.2, 62, 2.6, GOLD), put(-40.5, 76, clock), put(38, 78, armour, 0.8),
    ]


def lounge(colour: str) -> list[Shape]:
    lamp = [*_branches("M0 0V-44"), solid(oval(0, 0, 5, 1.4), GOLD), solid("M-4-55h8l5 12H-9z", "#fbe7ad"), line("".join(f"M{x} -43v2" for x in range(-8, 9, 2)), GOLD, 0.7)]
    return [
        *_wall(colour), *_boards(), solid(rect(-20, 5, 40, 63), light(colour, 0.5)), put(0, 21, _ancestor(), 1.1),
        solid(rect(-20, 42, 40, 29), _STONE), solid(rect(-23, 39, 46, 3.6, 1), IVORY), solid(both("M0 47Q13 47 13 56V71H0"), dark(IRON, 0.5)), line(both("M16.4 46V68"), dark(_STONE, 0.3)),
        flat("M-8 68Q-12 61-6 56Q-6 60-3 60Q-4 53 1 50Q1 56 5 58L7 55Q12 62 8 68z", _FLAME), flat("M-4 68Q-6 63-2 62L0 58Q6 64 4 68z", "#ffdf6b"), solid(rect(-10, 67, 20, 3.4, 1.6), WALNUT), solid("M-21 71h42l2 3h-46z", _STONE),
        *_candle(-18, 37.4), *_candle(18, 37.4), put(-40, 72, lamp), put(39, 68, _palm(GOLD), 1.05), *_rug(NIGHT),
        put(-32, 91, _armchair(dark(colour, 0.08)), 1.02), put(32, 91, _armchair(dark(colour, 0.08)), 1.02),
        solid("M-11 92q-1-9 8-9q10-1 11 9z", "#e8a04e"), solid("M3 86l.6-5.6 3 2.4h2l3-2.4.6 5.6q0 5-4.6 5T3 86z", "#e8a04e"), line("M4.8 86.4q1 1 2 0M8.6 86.4q1 1 2 0M-6 84v3M-3 83.4v3", dark(COPPER, 0.5), 0.6), line("M-11 91q1 3.4 11 2", "#e8a04e", 1.7),
    ]


def dining_room(colour: str) -> list[Shape]:
    chair = [solid("M-6 0V-19Q0-24 6-19V0z", WALNUT), solid("M-3.6 0V-17.4Q0-20.4 3.6-17.4V0z", WINE)]
    glass = [solid("M-1.8-8h3.6q.6 4.6-1.8 4.6T-1.8-8z", _GLASS), flat("M-1.5-6.2h3q0 2.4-1.5 2.4t-1.5-2.4", WINE), line("M0-3.4V0M-1.4 0h2.8", INK, 0.5)]
    plates = ((-27, 71), (0, 72), (27, 71), (-22, 63.4), (22, 63.4))
    return [
        *_wall(colour), *_boards(), put(0, 9, _window(WINE), 1.05), put(-36, 25, _ancestor()), put(36, 25, _painting(18, 14)), *_rug(dark(colour, 0.3)),
        *(put(x, 62, chair, 0.9) for x in (-23, 23)), solid(both("M48 93V52q-2-3-3.4 0V76H36V93h2.4V81h7.2V93z"), WALNUT), solid(both("M29 82h4l-.6 12h-2.8z"), WALNUT),
        solid(both("M0 60H30L40 75L41 86Q34 89 27 86Q20 89 13 86Q7 89 0 86.6"), IVORY), line("M-40 75H40" + both("M27 78v8M13 79v7"), dark(IVORY, 0.25), 0.5),
        *(part for x, y in plates for part in (solid(oval(x, y, 6, 1.9), IVORY), line(oval(x, y, 3.6, 0.9), colour, 0.6))), *(put(x, 72, glass) for x in (-17.6, 17.6)),
        *_branches("M0 66V48" + both("M0 56Q8 58 8 50")), solid(oval(0, 66, 4, 1.3), GOLD), *_candle(-8, 49), *_candle(0, 46), *_candle(8, 49),
        solid("M-15 66q0-6 5-6t5 6z", "#c3ccd5"), dot(-10, 59.4, 0.9, GOLD), dot(8.4, 62.4, 1.9, "#d7263d"), dot(12, 62.4, 1.9, LEAF), dot(10.2, 60, 1.9, _FLAME), solid("M5.6 63.4h9.2q-1 3.4-4.6 3.4t-4.6-3.4z", GOLD),
    ]
