"""The few shapes that a drawing is made of. SVG and PDF each know how to show these.

x runs right and y runs down. A colour is `#rrggbb`, or None for no paint.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from attrs import Factory, frozen

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = Sequence[Point]
# A picture goes by the name of its card, room or detective, or by its key in `Ruleset.files`.
PictureKey: TypeAlias = str | tuple[str | int, ...]


class Box(NamedTuple):
    """An upright rectangle."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        """The box of this size with this centre."""
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        """The box with each side moved inwards; outwards if `by` is negative."""
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def fitting(self, width: float, height: float) -> "Box":
        """The largest box of these proportions in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)

    def overlaps(self, other: "Box") -> bool:
        """Whether two boxes share more than an edge."""
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def outline(self, cut: float = 0) -> Line:
        """The corners, clockwise, with `cut` taken off each."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        if not cut:
            return (left, top), (right, top), (right, bottom), (left, bottom)
        upper = (left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)
        return *upper, *((x, top + bottom - y) for x, y in reversed(upper))


@frozen
class Area:
    """Closed outlines. One that lies inside another is a hole."""

    outlines: Sequence[Line]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0
    opacity: float = 1  # Of the fill.


@frozen
class Strokes:
    """Open lines with square or round ends, dashed if `dash` is a length."""

    lines: Sequence[Line]
    stroke: str
    weight: float
    dash: float = 0
    rounded: bool = False


@frozen
class Curve:
    """An outline written as the `d` of an SVG path. Its stroke has round ends and corners."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0


@frozen
class Disc:
    """A circle."""

    centre: Point
    radius: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0


@frozen
class Label:
    """One line of text, centred on a point of its baseline, or starting there if `left`."""

    at: Point
    text: str
    size: float
    fill: str
    bold: bool = True
    left: bool = False


@frozen
class Picture:
    """A picture that covers a box, or is stretched to it, and is cut to some outlines."""

    key: PictureKey
    box: Box
    outlines: Sequence[Line]
    stretched: bool = False


@frozen
class Group:
    """Shapes that are scaled, turned clockwise by degrees and moved as one.

    `data` and `title` say what they stand for, on a screen, which may show a `hidden` group.
    Only what lies in `window`, measured as the parts are, is drawn.
    """

    parts: Sequence["Shape"]
    at: Point | None = None
    scale: float = 1
    turn: float = 0
    data: Mapping[str, str] = Factory(dict)
    title: str = ""
    hidden: bool = False
    window: Box | None = None


Shape: TypeAlias = Area | Strokes | Curve | Disc | Label | Picture | Group


def arc(centre: Point, across: float, down: float, start: float = 0, end: float = 360) -> Line:
    """Part of an ellipse with these radii, clockwise by degrees from the right."""
    steps = math.ceil(abs(end - start) / 12)
    turns = (math.radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in turns]


def star(centre: Point, outer: float, inner: float, points: int) -> Line:
    """A star, or with radii close together the edge of a seal."""
    turns = ((n * math.pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return [(centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in turns]


def mirrored(half: Line) -> Line:
    """The outline whose right half this is."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def bounds(lines: Sequence[Line]) -> Box:
    """The smallest box round some lines."""
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
