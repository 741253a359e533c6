"""Artwork for cards with no picture, made from a card's kind, colour and name."""

from collections.abc import Iterator

from clue_drawing.board_art import bare_room
from clue_drawing.illustrations.by_name import portrait_of, scene_of, weapon_drawing
from clue_drawing.illustrations.ink import in_outline
from clue_drawing.palette import DARK, LIGHT, blend, ink_on
from clue_drawing.pen import Pen
from clue_drawing.shapes import (
    Area,
    Box,
    Disc,
    Group,
    Label,
    Point,
    Shape,
    Strokes,
    arc,
    bounds,
    mirrored,
    star,
)
from clue_drawing.walls import outlines

# The right halves of a pawn, from its neck down to its foot, and of a shield.
_PAWN = ((3, -7), (6, -6), (6, -4), (3.4, -3), (4.2, 2), (6.2, 7), (9, 10.5), (10, 12), (10, 14.5))
_SHIELD = ((0, -14.5), (6, -12.4), (12, -12), (12, 1), (10.6, 6.4), (6.6, 11.6), (0, 16))


def sunburst(pen: Pen, box: Box, colour: str) -> Iterator[Shape]:
    """Rays from the centre of a box to its edges."""
    if pen.low_ink:
        return
    corners = box.outline()
    rim = [
        (x + (to_x - x) * n / 8, y + (to_y - y) * n / 8)
        for (x, y), (to_x, to_y) in zip(corners, (*corners[1:], corners[0]), strict=True)
        for n in range(8)
    ]
    yield Area([corners], blend(colour, DARK, 0.12))
    rays = [(box.centre, *ends) for ends in zip(rim[::2], rim[1::2], strict=True)]
    yield Area(rays, blend(colour, LIGHT, 0.1))


def magnifier(pen: Pen, at: Point, scale: float) -> Group:
    """The game's sign, to go on the ground: a lens 20 across, with a question in it."""
    trim = pen.theme.trim
    parts: list[Shape] = [
        Strokes([((7, 7), (9, 9))], trim, 1.6),
        Strokes([((9.5, 9.5), (15, 15))], trim, 3),
        Disc((0, 0), 10, pen.theme.ground, trim, 1.6),
        Disc((0, 0), 8.2, None, trim, 0.3),
        Label((0, 4.6), "?", 13, pen.theme.on_ground),
    ]
    return Group(parts, at, scale)


def seal(at: Point, radius: float, colour: str) -> Iterator[Shape]:
    """A blob of sealing wax."""
    yield Area([star(at, radius, radius * 0.92, 20)], colour, blend(colour, DARK, 0.4), radius / 40)
    yield Disc(at, radius * 0.74, None, blend(colour, ink_on(colour), 0.45), radius / 26)


def emblem(pen: Pen, name: str, box: Box) -> Iterator[Shape]:
    """Its picture, or our drawing of it, or else a pawn, a room's plan, a shield or a seal."""
    colour, layout = pen.colour(name), pen.ruleset.layout
    if name in pen.pictures:
        yield Area([box.outline()], pen.wash(colour))
        yield pen.picture(name, [box.outline()])
    elif portrait := portrait_of(pen.ruleset, name):
        halo = Disc((0, 47), 41, blend(colour, LIGHT, 0.62), pen.theme.accent, 0.9)
        yield from sunburst(pen, box, blend(colour, DARK, 0.4))
        yield _illustration(pen, [halo, *portrait.whole()], box, white=0.72)
    elif scene := scene_of(pen.ruleset, name):
        yield _illustration(pen, scene, box, white=0.92)
    elif layout and name in layout.rooms:
        yield from sunburst(pen, box, blend(colour, LIGHT, 0.7))
        room = bounds(outlines(layout.rooms[name]))
        plan = Group(bare_room(pen, name), (-room.centre[0], -room.centre[1]))
        scale = min((box.width - 9) / room.width, (box.height - 9) / room.height, 9)
        yield Group([plan], box.centre, scale)
    else:
        yield from sunburst(pen, box, colour)
        yield Group(_medal(pen, name), box.centre, min(box.width, box.height) / 46)


def _illustration(pen: Pen, shapes: list[Shape], box: Box, white: float) -> Shape:
    """A portrait or a scene that fills a box, with a share of `white` in it to save ink."""
    scale = max(box.width, box.height) / 100
    top = box.y - (100 * scale - box.height) * 0.3  # A wide box takes more off the foot.
    drawn = Group([Group(shapes, (box.centre[0], top), scale)], window=box)
    return in_outline(drawn, white) if pen.low_ink else drawn


def _medal(pen: Pen, name: str) -> list[Shape]:
    colour, category = pen.colour(name), pen.ruleset.cards.category_of.get(name, "suspects")
    edge, letters = blend(colour, DARK, 0.7), Box.around((0, 0), 17, 15)
    paper = blend(pen.theme.paper, LIGHT, 0.8 if pen.theme.on_paper == LIGHT else 0)
    parts: list[Shape] = [
        Disc((0, 0), 20.5, paper, edge, 0.5),
        Disc((0, 0), 19.2, None, pen.theme.accent, 0.5),
    ]
    if category == "weapons" and (drawing := weapon_drawing(pen.ruleset, name)):
        return [*parts, Group(drawing, scale=1.55)]
    if category == "suspects":
        parts += [Area([mirrored(_PAWN)], colour, edge, 0.6)]
        parts += [Disc((0, -11.4), 5.4, colour, edge, 0.6)]
        letters = Box.around((0, 9.3), 10, 7)
    elif category == "weapons":
        colour = pen.wash(colour)
        parts += [Area([mirrored(_SHIELD)], colour, edge, 0.6)]
        parts += [Group([Area([mirrored(_SHIELD)], None, ink_on(colour), 0.35)], scale=0.87)]
    elif category == "rooms":
        colour = pen.wash(colour)
        door = [*arc((0, -5), 10, 10, 180, 360), (10, 14), (-10, 14)]
        parts += [Area([door], colour, edge, 0.6), Disc((7, 7), 1, pen.theme.accent)]
    else:
        colour = pen.wash(colour)
        parts += seal((0, 0), 16, colour)
    monogram = pen.initials.get(name) or next(filter(str.isalnum, name), name[0])
    return [*parts, *pen.text(monogram.capitalize(), letters, 13, ink_on(colour))]
