"""Drawings of classic's six weapons. Each lies within 10 of (0, 0)."""

from clue_drawing.shapes import Area, Box, Disc, Group, Line, Shape, Strokes, arc, mirrored

_EDGE, _WEIGHT = "#221a14", 0.42
_BRASS, _STEEL, _GLINT, _LEAD, _GUN = "#dba935", "#b4bec8", "#eef2f5", "#7b8794", "#566270"
_WOOD, _HEMP, _WAX = "#8a4b26", "#d2a35c", "#fffaf0"


def _solid(outline: Line, fill: str) -> Area:
    return Area([outline], fill, _EDGE, _WEIGHT)


def candlestick() -> list[Shape]:
    stick = [
        (1.9, -2.2), (1.9, -0.9), (3.3, -0.7), (3.3, 0), (0.9, 0.7), (0.7, 1.6), (1.7, 2.6),
        (1.8, 3.4), (0.8, 4.6), (0.7, 6), (1.6, 7), (4.2, 8), (4.6, 8.5), (4.6, 9.4),
    ]  # fmt: skip
    flame = [(0, -10), (0.6, -8.9), (1.15, -7.9), (1.05, -7.1), (0.4, -6.6)]
    return [
        _solid(Box(-1.2, -6.2, 2.4, 4.2).outline(), _WAX),
        Strokes([[(0.4, -6.1), (0.4, -4.6)]], "#d9cdb4", 0.5, rounded=True),
        Area([mirrored(flame)], "#ffb627", "#c4471b", 0.35),
        _solid(mirrored(stick), _BRASS),
        Strokes([[(-0.8, 2.7), (-0.8, 3.3)], [(-3, 8.4), (-1, 7.6)]], "#fbe9a6", 0.5, rounded=True),
    ]


def knife() -> list[Shape]:
    blade = [(-1.7, 2), (-1.8, -6), (-1.1, -9.2), (0, -11.6), (1.1, -9.2), (1.8, -6), (1.7, 2)]
    parts: list[Shape] = [
        _solid(blade, _STEEL),
        Area([[(0, -10.8), (-0.9, -9), (-1.55, -6), (-1.45, 1.8), (0, 1.8)]], _GLINT),
        _solid(mirrored([(1.05, 3), (1.4, 6), (1, 9.2)]), _WOOD),
        Strokes([[(-1.1, y + 0.4), (1.1, y - 0.4)] for y in (4.7, 6.1, 7.5)], _EDGE, 0.25),
        _solid(Box(-3.9, 1.8, 7.8, 1.4).outline(0.45), _BRASS),
        Disc((0, 10), 1.4, _BRASS, _EDGE, _WEIGHT),
    ]
    return [Group(parts, turn=45)]


def pipe() -> list[Shape]:
    run = [(-1.5, 9.6), *arc((2, -5.4), 3.5, 3.5, 180, 270), (3.6, -8.9)]
    shine = [(-2.2, 7), *arc((2, -5.4), 4.2, 4.2, 180, 255)]
    parts: list[Shape] = [
        Strokes([run], _EDGE, 3.2 + _WEIGHT, rounded=True),
        Strokes([run], _LEAD, 3.2 - _WEIGHT, rounded=True),
        Strokes([shine], _STEEL, 0.55, rounded=True),
        _solid(Box(-3.8, 8.4, 4.6, 3.1).outline(0.3), _GUN),
        _solid(Box(-3.6, -4.6, 4.2, 1.7).outline(0.3), _GUN),
        _solid(Box(2.9, -11.2, 2.7, 4.6).outline(0.3), _GUN),
    ]
    return [Group(parts, (0.3, 0.6), 0.9, 38)]


def revolver() -> list[Shape]:
    frame = [
        (-5.2, -3.7), (-3.6, -4.7), (1.8, -4.7), (1.8, -0.6), (0.6, 0.6), (-4, 0.6), (-7, -0.6),
    ]  # fmt: skip
    grip = [(-7, -0.8), (-3.9, 0.4), (-4.9, 2.6), (-4.9, 6.2), (-9.3, 6.2), (-9.1, 2.6)]
    return [
        Strokes([arc((-1.9, 0.8), 1.9, 2.1, 0, 180)], _EDGE, 0.6),
        Strokes([[(-2.2, 0.6), (-2.3, 1.4), (-1.7, 2)]], _EDGE, 0.55, rounded=True),
        _solid([(-4.9, -3.6), (-6.9, -5), (-6.2, -5.7), (-3.9, -4.4)], _GUN),
        _solid([(7.6, -4.3), (8.8, -5.4), (9.2, -4.3)], _GUN),
        _solid(Box(1.5, -2.4, 4.2, 0.9).outline(), _GUN),
        _solid(Box(1.5, -4.3, 8, 1.9).outline(), _LEAD),
        _solid(frame, _GUN),
        _solid(Box(-3.2, -4, 4.2, 3.4).outline(0.5), _STEEL),
        Strokes([[(-1.8, y), (0.7, y)] for y in (-2.9, -1.7)], _EDGE, 0.4, rounded=True),
        _solid(grip, _WOOD),
        Disc((-6.9, 2.7), 0.55, _BRASS),
    ]


def rope() -> list[Shape]:
    def cord(line: Line) -> list[Shape]:
        return [
            Strokes([line], _EDGE, 1.5 + _WEIGHT, rounded=True),
            Strokes([line], _HEMP, 1.5 - _WEIGHT, rounded=True),
            Strokes([line], "#a0702f", 1.5 - _WEIGHT, dash=0.42),
        ]

    loops = (arc((0, -1.4), across, across * 0.86) for across in (7.6, 6.1, 4.6))
    ends = [(0, 5), (1.2, 7.4), (3.4, 8.5), (6.6, 8.2)], [(0, 5), (-1.4, 7.5), (-3.6, 8.7)]
    turns = ([(x, 1.6), (x, 6)] for x in (-1.45, 0, 1.45))
    return [shape for line in (*ends, *loops, *turns) for shape in cord(line)]


def wrench() -> list[Shape]:
    half = [(0, -6.3), (1.5, -7.2), (1.5, -11), *arc((0, -7.4), 3.9, 3.9, -64, 68), (1.25, 6)]
    parts: list[Shape] = [
        _solid(mirrored([*half, *arc((0, 8.4), 2.7, 2.7, -60, 90)]), _STEEL),
        Strokes([[(0, -2.4), (0, 4.6)]], _LEAD, 0.9, rounded=True),
        Area([arc((0, 8.4), 1.4, 1.4)[::5]], _GUN, _EDGE, 0.3),
    ]
    return [Group(parts, turn=-45)]
