"""Tokens and weapons as shapes, and where each stands on the board."""

import math
from collections.abc import Collection, Iterator, Mapping

from clue_core import Place, Ruleset
from clue_drawing.floor_plan import square
from clue_drawing.lettering import Measure, fit_text, screen_width
from clue_drawing.palette import DARK, LIGHT, colour_of, initials, ink_on
from clue_drawing.room_plan import RoomPlan
from clue_drawing.shapes import Area, Box, Disc, Group, Line, Picture, Point, Shape


def piece_face(
    ruleset: Ruleset, name: str, label: str, pictured: bool, measure: Measure = screen_width
) -> list[Shape]:
    """A piece that fills one cell, centred on (0, 0): a suspect is round, and a weapon is not."""
    colour = colour_of(ruleset, name)
    face: Line
    parts: list[Shape]
    if name in ruleset.cards.suspects:
        face = [
            (0.33 * math.cos(n * math.pi / 16), 0.33 * math.sin(n * math.pi / 16))
            for n in range(32)
        ]
        parts = [Disc((0, 0), 0.45, LIGHT, DARK, 0.04), Disc((0, 0), 0.39, colour)]
    else:
        face = Box.around((0, 0), 0.66, 0.56).outline(0.11)
        parts = [Area([Box.around((0, 0), 0.82, 0.72).outline(0.16)], colour, LIGHT, 0.04)]
    words = Box.around((0, 0), 0.62, 0.5)
    if pictured:  # The label stays, on a tag: it is how the start and the notebook name the piece.
        tag = Box.around((0, 0.31), 0.44, 0.27)
        parts.append(Picture(name, Box.around((0, 0), 0.66, 0.66), [face]))
        parts.append(Area([tag.outline(0.06)], colour, ink_on(colour), 0.02))
        words = tag.inset(0.015)
    lettering = fit_text(label, words.width, words.height, 0.38, measure)
    return [*parts, *lettering.labels(words.centre, ink_on(colour))]


def spots(
    ruleset: Ruleset, rooms: Mapping[str, RoomPlan], places: Mapping[str, Place]
) -> dict[str, tuple[Point, float]]:
    """Each piece's centre and size, in the order of the cards. Those in one place make room."""
    pieces = [name for name in (*ruleset.cards.suspects, *ruleset.cards.weapons) if name in places]
    found: dict[str, tuple[Point, float]] = {}
    for place in {places[name] for name in pieces}:
        here = [name for name in pieces if places[name] == place]
        centres, size = (
            rooms[place].spots(len(here))
            if isinstance(place, str)
            else _huddle(square(place), len(here))
        )
        found |= {name: (centre, size) for name, centre in zip(here, centres, strict=True)}
    return {name: found[name] for name in pieces}


def placed_pieces(
    ruleset: Ruleset,
    rooms: Mapping[str, RoomPlan],
    places: Mapping[str, Place],
    pictured: Collection[str],
) -> Iterator[Group]:
    """Each piece, drawn at its place."""
    labels = initials(ruleset)
    for name, (centre, size) in spots(ruleset, rooms, places).items():
        face = Group(piece_face(ruleset, name, labels[name], name in pictured), scale=size)
        kind = "token" if name in ruleset.cards.suspects else "weapon"
        yield Group([face], centre, data={kind: name}, title=name)


def _huddle(cell: Box, count: int) -> tuple[list[Point], float]:
    side = math.ceil(math.sqrt(count))
    top = cell.y + (side - math.ceil(count / side)) / side / 2
    centres = [
        (cell.x + (n % side + 0.5) / side, top + (n // side + 0.5) / side) for n in range(count)
    ]
    return centres, min(1, 1.15 / side)
