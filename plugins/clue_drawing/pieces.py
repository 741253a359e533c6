"""Tokens and weapons as shapes, and where each stands on the board."""

import math
from collections.abc import Iterator, Mapping

from clue_core import Place, Ruleset
from clue_drawing.illustrations.by_name import portrait_of, weapon_drawing
from clue_drawing.palette import DARK, LIGHT, ink_on
from clue_drawing.pen import Pen
from clue_drawing.room_plan import RoomPlan
from clue_drawing.shapes import Area, Box, Disc, Group, Point, Shape, arc
from clue_drawing.walls import square


def piece_face(pen: Pen, name: str) -> list[Shape]:
    """A piece that fills one cell, centred on (0, 0): a person is round, and a weapon is not."""
    colour, label = pen.colour(name), pen.initials[name]
    parts: list[Shape]
    if name in pen.ruleset.cards.weapons:
        face = Box.around((0, 0), 0.7, 0.7).outline(0.11)
        tile = [Box.around((0, 0), 0.86, 0.86).outline(0.16)]
        if name not in pen.pictures and (drawing := weapon_drawing(pen.ruleset, name)):
            return [Area(tile, "#fffdf6", colour, 0.045), Group(drawing, scale=0.039)]
        parts = [Area(tile, colour, LIGHT, 0.04)]
    else:
        face = arc((0, 0), 0.34, 0.34)
        parts = [Disc((0, 0), 0.45, LIGHT, DARK, 0.04), Disc((0, 0), 0.39, colour)]
    words = Box.around((0, 0), 0.62, 0.5)
    likeness: Shape | None = None
    if name in pen.pictures:
        likeness = pen.picture(name, [face])
    elif portrait := portrait_of(pen.ruleset, name):
        # At a phone's size it is the colour that tells, so there is more of it than round a photo.
        likeness = Group([Disc((0, 0), 0.41, colour), Group(portrait.head, (0, 0.01), 0.0118)])
    if likeness:
        # The label is how the start and the key name the piece. It sits on the rim, off the face.
        tag = Box.around((0, 0.405), 0.36, 0.2)
        parts += [likeness, Area([tag.outline(0.04)], colour, DARK, 0.015)]
        words = tag
    return [*parts, *pen.text(label, words, 0.38, ink_on(colour))]


def spots(
    ruleset: Ruleset, rooms: Mapping[str, RoomPlan], places: Mapping[str, Place]
) -> dict[str, tuple[Point, float]]:
    """Each piece's centre and size, in the order of the cards. Those in one place make room."""
    pieces = [name for name in (*ruleset.characters, *ruleset.cards.weapons) if name in places]
    found: dict[str, tuple[Point, float]] = {}
    for place in {places[name] for name in pieces}:
        here = [name for name in pieces if places[name] == place]
        centres, size = (
            rooms[place].spots(len(here))
            if isinstance(place, str)
            else huddle(square(place), len(here))
        )
        found |= {name: (centre, size) for name, centre in zip(here, centres, strict=True)}
    return {name: found[name] for name in pieces}


def placed_pieces(
    pen: Pen, rooms: Mapping[str, RoomPlan], places: Mapping[str, Place]
) -> Iterator[Group]:
    """Each piece, drawn at its place."""
    for name, (centre, size) in spots(pen.ruleset, rooms, places).items():
        kind = "weapon" if name in pen.ruleset.cards.weapons else "token"
        face = Group(piece_face(pen, name), scale=size)
        yield Group([face], centre, data={kind: name}, title=name)


def huddle(cell: Box, count: int) -> tuple[list[Point], float]:
    """Centres for some things that share a cell, and the size that they get."""
    side = math.ceil(math.sqrt(count))
    top = cell.y + (side - math.ceil(count / side)) / side / 2
    centres = [
        (cell.x + (n % side + 0.5) / side, top + (n // side + 0.5) / side) for n in range(count)
    ]
    return centres, min(1, 1.15 / side)
