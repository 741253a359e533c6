"""An edition's cover as shapes, measured in millimetres."""

from clue_drawing.pen import Pen
from clue_drawing.pictures import COVER
from clue_drawing.shapes import Area, Box, Shape

BANNER = 62  # The depth of the part that has the title.


def cover_title(pen: Pen, banner: Box) -> list[Shape]:
    """The game's name over its description."""
    (x, y, width, height), line = banner.inset(10), pen.ruleset.description
    title = Box(x, y, width, height - 13 if line else height)
    below = Box(x, y + height - 12, width, 12)
    return [
        *pen.text(pen.ruleset.name, title, 20, pen.theme.trim, least=7),
        *pen.text(line, below, 4.6, pen.theme.on_ground, bold=False),
    ]


def picture_cover(pen: Pen, area: Box) -> list[Shape]:
    """The author's picture over the title."""
    window = area._replace(height=area.height - BANNER)
    banner = Box(area.x, window.bottom, area.width, BANNER)
    return [
        Area([area.outline()], pen.theme.ground),
        pen.picture(COVER, [window.outline()], window.inset(4)),
        Area([banner.inset(4).outline(2)], None, pen.theme.trim, 0.5),
        *cover_title(pen, banner),
    ]
