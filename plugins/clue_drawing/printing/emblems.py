"""Artwork for cards with no picture, made from a card's kind, colour and name."""

import math
from collections.abc import Iterator

from clue_drawing.palette import DARK, GOLD, GROUND, PAPER, blend, colour_of, ink_on
from clue_drawing.printing.edition import RED, Edition
from clue_drawing.shapes import Area, Box, Disc, Group, Label, Line, Point, Shape, Strokes

# The right half of a pawn, from its neck down to its foot.
_PAWN = ((3, -7), (6, -6), (6, -4), (3.4, -3), (4.2, 2), (6.2, 7), (9, 10.5), (10, 12), (10, 14.5))


def star(centre: Point, outer: float, inner: float, points: int) -> Line:
    """A star, or with radii close together the edge of a seal."""
    turns = ((n * math.pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return [(centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in turns]


def sunburst(box: Box, colour: str) -> Iterator[Shape]:
    """Rays from the centre of a box to its edges."""
    corners = box.outline()
    rim = [
        (x + (to_x - x) * n / 8, y + (to_y - y) * n / 8)
        for (x, y), (to_x, to_y) in zip(corners, (*corners[1:], corners[0]), strict=True)
        for n in range(8)
    ]
    yield Area([corners], blend(colour, DARK, 0.12))
    rays = [(box.centre, *ends) for ends in zip(rim[::2], rim[1::2], strict=True)]
    yield Area(rays, blend(colour, PAPER, 0.1))


def magnifier(at: Point, scale: float) -> Group:
    """The game's sign: a lens 20 across, with a question in it."""
    handle: Line = (8.5, 8.5), (15, 15)
    parts: list[Shape] = [Strokes([((7, 7), (9, 9))], GOLD, 1.6), Strokes([handle], GOLD, 3)]
    parts += [Disc((0, 0), 10, GROUND, GOLD, 1.6), Disc((0, 0), 8.2, None, GOLD, 0.3)]
    return Group([*parts, Label((0, 4.6), "?", 13, PAPER)], at, scale)


def seal(at: Point, radius: float, colour: str = RED) -> Iterator[Shape]:
    """A blob of sealing wax."""
    yield Area([star(at, radius, radius * 0.92, 20)], colour, blend(colour, DARK, 0.4), radius / 40)
    yield Disc(at, radius * 0.74, None, blend(colour, ink_on(colour), 0.45), radius / 26)


def emblem(edition: Edition, card: str, box: Box) -> Iterator[Shape]:
    """A pawn for a suspect, a floor plan for a room, a shield for a weapon, and else a seal."""
    ruleset = edition.ruleset
    colour, category = colour_of(ruleset, card), ruleset.cards.category_of[card]
    edge = blend(colour, DARK, 0.7)
    if category == "rooms" and edition.art and ruleset.layout:
        yield from sunburst(box, blend(colour, PAPER, 0.7))
        rows, columns = zip(*ruleset.layout.rooms[card], strict=True)
        top, left = min(rows), min(columns)
        width, height = max(columns) + 1 - left, max(rows) + 1 - top
        plan = Group(edition.art.bare_room(card), (-left - width / 2, -top - height / 2))
        yield Group([plan], box.centre, min((box.width - 9) / width, (box.height - 9) / height, 9))
        return
    yield from sunburst(box, colour)
    parts: list[Shape] = [Disc((0, 0), 20.5, PAPER, edge, 0.5), Disc((0, 0), 19.2, None, GOLD, 0.5)]
    letters = Box.around((0, 0), 17, 15)
    if category == "suspects":
        body = [*_PAWN, *((-x, y) for x, y in reversed(_PAWN))]
        parts += [Area([body], colour, edge, 0.6), Disc((0, -11.4), 5.4, colour, edge, 0.6)]
        letters = Box.around((0, 9.3), 10, 7)
    elif category == "weapons":
        half = (0, -14.5), (6, -12.4), (12, -12), (12, 1), (10.6, 6.4), (6.6, 11.6), (0, 16)
        shield = [*half, *((-x, y) for x, y in reversed(half[1:-1]))]
        parts.append(Area([shield], colour, edge, 0.6))
        parts.append(Group([Area([shield], None, ink_on(colour), 0.35)], scale=0.87))
    elif category == "rooms":
        arch = [
            (10 * math.cos(n * math.pi / 12), -5 - 10 * math.sin(n * math.pi / 12))
            for n in range(13)
        ]
        parts += [Area([[*arch, (-10, 14), (10, 14)]], colour, edge, 0.6), Disc((7, 7), 1, GOLD)]
    else:
        parts += seal((0, 0), 16, colour)
    monogram = edition.initials.get(card) or next(filter(str.isalnum, card), card[0])
    parts += edition.text(monogram.capitalize(), letters, 13, ink_on(colour))
    yield Group(parts, box.centre, min(box.width, box.height) / 46)
