"""Things to cut and fold: tokens that stand, weapon counters and the envelope."""

from collections.abc import Iterator

from clue_core import Wording
from clue_drawing.palette import DARK, GOLD, GROUND, PAPER, blend, colour_of, ink_on
from clue_drawing.pieces import piece_face
from clue_drawing.printing.cards import CARD
from clue_drawing.printing.edition import GREY, Edition, Page
from clue_drawing.printing.emblems import magnifier, seal, sunburst
from clue_drawing.shapes import Area, Box, Group, Label, Shape, Strokes

_WIDE, _TALL, _FOOT = 16, 30, 15  # A token's footprint fits the smallest cell.
_COUNTER = 26
_GAP = 3
_HEADING = 22


def _heading(edition: Edition, title: str, how: str) -> list[Label]:
    x, y, width, _ = edition.area
    return [
        *edition.text(title, Box(x, y, width, 9), 7, GROUND, left=True),
        *edition.text(how, Box(x, y + 9, width, 9), 3.4, bold=False, left=True),
    ]


def token_pages(edition: Edition) -> Iterator[Page]:
    """Pieces in rows, for as many pages as they need; none without a board."""
    cards, area = edition.ruleset.cards, edition.area
    if not edition.art:
        return
    how = "Cut along solid lines and fold along dashed ones. Each strip folds into a tent: "
    heading = _heading(edition, "Tokens", how + "glue one foot over the other.")
    rows: list[tuple[float, list[Shape]]] = []
    for names, draw, width, height in (
        (cards.suspects, _token, _WIDE, 2 * (_TALL + _FOOT)),
        (cards.weapons, _counter, _COUNTER, _COUNTER),
    ):
        across = int((area.width + _GAP) // (width + _GAP))
        for first in range(0, len(names), across):
            row = enumerate(names[first : first + across])
            rows.append(
                (height, [Group(draw(edition, name), (n * (width + _GAP), 0)) for n, name in row])
            )
    shapes: list[Shape] = [*heading]
    y = area.y + _HEADING
    for depth, pieces in rows:
        if y + depth > area.bottom:
            yield Page("Tokens", shapes)
            shapes, y = [*heading], area.y + _HEADING
        shapes.append(Group(pieces, (area.x, y)))
        y += depth + 2 * _GAP
    yield Page("Tokens", shapes)


def _face(edition: Edition, name: str) -> list[Shape]:
    label, pictured = edition.initials[name], name in edition.pictures
    return piece_face(edition.ruleset, name, label, pictured, edition.typeface.bold)


def _token(edition: Edition, suspect: str) -> list[Shape]:
    colour = colour_of(edition.ruleset, suspect)
    side: list[Shape] = [
        Area([Box(-_WIDE / 2, 0, _WIDE, _TALL).outline()], colour),
        Group(_face(edition, suspect), (0, 9.5), 15.5),
        *edition.text(suspect, Box.around((0, 23.4), _WIDE - 2, 11), 2.9, ink_on(colour)),
        Strokes([((-_WIDE / 2, y), (_WIDE / 2, y)) for y in (0, _TALL)], DARK, 0.2, dash=1),
    ]
    ridge = _WIDE / 2, _TALL + _FOOT
    strip = Area([Box.around(ridge, _WIDE, 2 * ridge[1]).outline()], None, DARK, 0.2)
    return [Group(side, ridge), Group(side, ridge, turn=180), strip]


def _counter(edition: Edition, weapon: str) -> list[Shape]:
    tint = blend(colour_of(edition.ruleset, weapon), PAPER, 0.75)
    return [
        Area([Box(0, 0, _COUNTER, _COUNTER).outline()], tint, DARK, 0.2),
        Group(_face(edition, weapon), (_COUNTER / 2, 9), 18),
        *edition.text(weapon, Box(1.5, 16.5, _COUNTER - 3, 8.5), 3.3),
    ]


def envelope_page(edition: Edition) -> Page:
    """One piece, front in the middle: the back folds up onto two glued flaps."""
    width, height, flap, lid = CARD.width + 10, CARD.height + 8, 12, 28
    front = Box(-width / 2, 0, width, height)
    half = [
        (width / 2 - 12, -lid), (width / 2, 0), (width / 2 + flap, 10),
        (width / 2 + flap, height - 6), (width / 2, height), (width / 2, 2 * height - 8),
    ]  # fmt: skip
    case = Wording(edition.ruleset).case
    plate = Box(-27, 56, 54, 27)
    parts: list[Shape] = [
        Area([[*half, *((-x, y) for x, y in reversed(half))]], "#ecd9a8", DARK, 0.25),
        Area([front.outline()], "#ecd9a8"),
        Strokes([[*front.outline(), front[:2]]], DARK, 0.25, dash=1.5),
        *sunburst(front.inset(4), GROUND),
        Area([front.inset(6).outline(2)], None, GOLD, 0.4),
        *edition.text(edition.ruleset.name, Box(-26, 8, 52, 13), 7, GOLD),
        magnifier((-1, 35), 1),
        Area([plate.outline(1.5)], PAPER, GOLD, 0.5),
        *edition.text(f"The answer to {case}", plate.inset(2.5), 5.2),
        *seal((0, -lid / 2), 9),
    ]
    glue = edition.text("glue", Box.around((0, 0), 30, 6), 3.4, GREY, bold=False)
    parts += [Group(glue, (s * (width + flap) / 2, height / 2), turn=90 * s) for s in (-1, 1)]
    warning = edition.text("Open only to accuse", Box.around((0, 0), 56, 14), 5, GROUND)
    parts.append(Group(warning, (0, height * 1.4), turn=180))
    how = "Cut along the solid line. Fold the side flaps back, then the long panel, and glue it "
    heading = _heading(edition, "The envelope", how + "to the flaps. The sealed lid tucks in.")
    at = edition.area.centre[0], edition.area.y + _HEADING + lid + 4
    return Page("The envelope", [*heading, Group(parts, at)])
