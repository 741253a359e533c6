"""The small signs on a board and in its key: starts, marks, stairs, passages and shut doors."""

from clue_drawing.monograms import STAR
from clue_drawing.palette import DARK, LIGHT, blend
from clue_drawing.pen import Pen
from clue_drawing.shapes import Area, Box, Disc, Group, Line, Shape, arc, star

SHUT = "#c0262d"
_MARKS = ("#27507f", "#8a2640", "#5b3a86", "#8a4d0f", "#1f6a6a")


def start_sign(pen: Pen, who: str) -> list[Shape]:
    """Where a token starts, round (0, 0). It is hollow, so as not to be taken for the token."""
    colour, box = pen.colour(who), Box.around((0, 0), 0.76, 0.76)
    return [
        Area([box.outline(0.1)], colour, blend(colour, DARK, 0.5), 0.025),
        Area([box.inset(0.1).outline(0.05)], blend(colour, LIGHT, 0.85)),
        *pen.text(pen.initials[who], box.inset(0.13), 0.3, DARK),
    ]


def mark_art(pen: Pen, name: str) -> list[Shape]:
    """A mark, round (0, 0)."""
    sign, place = pen.mark_signs[name], list(pen.mark_signs).index(name)
    colour = _MARKS[place % len(_MARKS) - 1] if place else pen.heading
    disc = Disc((0, 0), 0.32, colour, LIGHT, 0.04)
    if sign == STAR:
        return [disc, Area([star((0, 0), 0.25, 0.11, 5)], LIGHT)]
    return [disc, *pen.text(sign, Box.around((0, 0), 0.5, 0.52), 0.42, LIGHT)]


def stairs_art(pen: Pen, letter: str) -> list[Shape]:
    """One end of a staircase, round (0, 0)."""
    theme, box = pen.theme, Box.around((0, 0), 0.8, 0.8)
    return [
        Area([box.outline()], theme.paper, theme.heading, 0.03),
        Area([_steps(Box(-0.28, -0.28, 0.68, 0.68))], theme.heading),
        *pen.text(letter, Box(-0.38, -0.38, 0.38, 0.42), 0.34, theme.on_paper),
    ]


def passage_art(colour: str) -> list[Shape]:
    """A low door with a keyhole, one cell across, round (0, 0)."""
    door = [(-0.42, 0.5), *arc((0, -0.08), 0.42, 0.42, 180, 360), (0.42, 0.5)]
    keyhole = [(-0.13, 0.32), *arc((0, -0.08), 0.14, 0.14, 115, 425), (0.13, 0.32)]
    return [Area([door, keyhole], colour)]


def shut_sign(x: float, y: float) -> Group:
    """No entry."""
    bar = Area([Box.around((0, 0), 0.36, 0.11).outline()], LIGHT)
    return Group([Disc((0, 0), 0.29, SHUT, LIGHT, 0.045), bar], (x, y))


def _steps(box: Box) -> Line:
    """A flight of stairs from the side, rising to the right."""
    count = 4
    run, rise = box.width / count, box.height / count
    treads = range(2 * count + 1)
    flight = [(box.x + run * (n // 2), box.bottom - rise * ((n + 1) // 2)) for n in treads]
    return [*flight, (box.right, box.bottom)]
