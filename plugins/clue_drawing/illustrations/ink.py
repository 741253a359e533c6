"""The strokes that portraits and rooms share: flat colours inside a dark outline.

An outline is written as the `d` of an SVG path, so it can be pasted to and from a vector editor.
"""

import re
from collections.abc import Sequence

from attrs import evolve

from clue_drawing.palette import DARK, LIGHT, blend
from clue_drawing.shapes import Area, Curve, Disc, Group, Shape

INK, WEIGHT = "#221a14", 0.6
GOLD, IVORY, OAK, WALNUT, IRON = "#e2b74e", "#fffaf0", "#c08d55", "#74432a", "#3c4048"
LEAF, WINE, NIGHT, COPPER, BAIZE = "#4c9152", "#9e2f3a", "#22355c", "#d27b42", "#2f9461"
BOOKS = WINE, "#3f6fae", "#d9b36a", BAIZE, "#b5622f"

_FINE = 1.8  # No dot's radius or line's weight up to this costs much ink.


def solid(path: str, fill: str) -> Curve:
    """A colour with an outline."""
    return Curve(path, fill, INK, WEIGHT)


def flat(path: str, fill: str) -> Curve:
    """A colour with no outline."""
    return Curve(path, fill)


def line(path: str, colour: str = INK, weight: float = WEIGHT) -> Curve:
    return Curve(path, None, colour, weight)


def dot(x: float, y: float, radius: float, fill: str) -> Disc:
    """A disc with a thin outline."""
    return Disc((x, y), radius, fill, INK, min(WEIGHT, radius / 4))


def put(x: float, y: float, parts: Sequence[Shape], scale: float = 1, turn: float = 0) -> Group:
    return Group(parts, (x, y), scale, turn)


def rect(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    if not corner:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"
    r, across, down = f"{corner:g}", f"{width - 2 * corner:g}", f"{height - 2 * corner:g}"
    return (
        f"M{x + corner:g} {y:g}h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}"
        f"h-{across}q-{r} 0 -{r} -{r}v-{down}q0 -{r} {r} -{r}z"
    )


def oval(x: float, y: float, across: float, down: float) -> str:
    half = f"a{across:g} {down:g} 0 0 0"
    return f"M{x - across:g} {y:g}{half} {2 * across:g} 0{half} {-2 * across:g} 0z"


def both(path: str) -> str:
    """A path with no arcs, and its mirror image in x = 0.

    An open path that begins and ends on that line makes one symmetrical outline.
    """
    mirror = ""
    for command, given in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", given)]
        if command not in "Vv":
            xs = slice(0, None, 1 if command in "Hh" else 2)
            numbers[xs] = [0 - x for x in numbers[xs]]
        mirror += command + " ".join(f"{number:g}" for number in numbers)
    return path + mirror


def dark(colour: str, share: float = 0.25) -> str:
    return blend(colour, DARK, share)


def light(colour: str, share: float = 0.3) -> str:
    return blend(colour, LIGHT, share)


def faded(shape: Shape, colour: str, share: float) -> Shape:
    """A drawing with a share of one colour mixed into all of its own."""
    match shape:
        case Group(parts):
            return evolve(shape, parts=[faded(part, colour, share) for part in parts])
        case Area() | Curve() | Disc():
            fill, stroke = (it and blend(it, colour, share) for it in (shape.fill, shape.stroke))
            return evolve(shape, fill=fill, stroke=stroke)
    return shape


def in_outline(shape: Shape, white: float) -> Shape:
    """For little ink: a drawing's lines and dots, and its colours with a share of white."""
    match shape:
        case Group(parts):
            return evolve(shape, parts=[in_outline(part, white) for part in parts])
        case Curve(fill=None, stroke=str(stroke)) if shape.weight > _FINE:
            return evolve(shape, stroke=light(stroke, 0.6))
        case Curve(fill=str(fill)) | Disc(fill=str(fill)):
            if isinstance(shape, Disc) and shape.radius <= _FINE:
                return shape
            return evolve(shape, fill=light(fill, white))
    return shape
