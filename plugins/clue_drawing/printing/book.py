"""The whole book in order, behind a cover that says what to do with each page."""

from collections.abc import Iterator, Sequence

from clue_drawing.palette import GOLD, GROUND, PAPER
from clue_drawing.printing.board import board_pages, tiling
from clue_drawing.printing.cards import card_pages
from clue_drawing.printing.cutouts import envelope_page, token_pages
from clue_drawing.printing.edition import GREY, Edition, Page, Tile
from clue_drawing.printing.emblems import magnifier, sunburst
from clue_drawing.printing.notebook import notebook_pages
from clue_drawing.printing.rule_sheet import rule_pages
from clue_drawing.shapes import Area, Box, Shape, Strokes

_Part = tuple[str, str, Sequence[Page]]  # Its name, what to do with it, and its pages.
_ROW = 9.5


def book(edition: Edition) -> list[Page]:
    """Every page of an edition."""
    two_sided = "Print these two-sided, turning on the long edge, on card. Cut at the marks."
    parts: list[_Part] = [
        ("Rules", "Read these first.", rule_pages(edition)),
        ("Cards", two_sided, list(card_pages(edition))),
        ("Board", _joining(edition), list(board_pages(edition))),
        ("Tokens", _tokens(edition), list(token_pages(edition))),
        ("Envelope", "Cut out, fold and glue.", [envelope_page(edition)]),
        (
            "Notebooks",
            "Cut down the middle. Everyone needs a pencil.",
            list(notebook_pages(edition)),
        ),
    ]
    parts = [part for part in parts if part[2]]
    return [_cover(edition, parts), *(page for _, _, pages in parts for page in pages)]


def _joining(edition: Edition) -> str:
    if not edition.art:
        return ""
    rows, columns, cell = tiling(edition.art.box, edition.area)
    taping = f", and tape edge to edge: {columns} across, {rows} down"
    return f"Trim{taping if rows * columns > 1 else ' at the marks'}. A square is {cell:.0f} mm."


def _tokens(edition: Edition) -> str:
    dice = edition.ruleset.movement.dice_sides[0] > 1
    return "Cut out and fold, or use pawns from another game." + " Bring your own dice." * dice


def _cover(edition: Edition, parts: Sequence[_Part]) -> Page:
    area, ruleset = edition.area, edition.ruleset
    banner = Box(*area[:3], 46)
    title = Box(area.x + 8, area.y + 5, area.width - 16, 25 if ruleset.description else 36)
    table = area.bottom - 12 - _ROW * len(parts)
    middle = Box(area.x, banner.bottom + 6, area.width, table - banner.bottom - 12)
    shapes: list[Shape] = [
        Area([banner.outline()], GROUND),
        Area([banner.inset(2.5).outline(2)], None, GOLD, 0.4),
        *edition.text(ruleset.name, title, 17, GOLD),
        *edition.text(
            ruleset.description,
            Box(area.x + 8, area.y + 30, area.width - 16, 11),
            4.2,
            PAPER,
            bold=False,
        ),
        *_contents(edition, parts, table),
    ]
    if not edition.art:
        return Page("Cover", [*shapes, *sunburst(middle, GROUND), magnifier(middle.centre, 3.2)])
    board = edition.art.box
    scale = min(middle.width / board.width, middle.height / board.height)
    window = Box.around(middle.centre, board.width * scale, board.height * scale)
    return Page("Cover", shapes, Tile(edition.board, board, window))


def _contents(edition: Edition, parts: Sequence[_Part], y: float) -> Iterator[Shape]:
    x, _, width, _ = edition.area
    first = 2
    for name, how, pages in parts:
        last = first + len(pages) - 1
        span = f"pages {first}–{last}" if last > first else f"page {first}"
        yield Strokes([((x, y), (x + width, y))], GOLD, 0.3)
        yield from edition.text(name, Box(x, y, 26, _ROW), 4, GROUND, left=True)
        yield from edition.text(span, Box(x + 28, y, 26, _ROW), 3.5, bold=False, left=True)
        yield from edition.text(how, Box(x + 56, y, width - 56, _ROW), 3.5, bold=False, left=True)
        first, y = last + 1, y + _ROW
    yield Strokes([((x, y), (x + width, y))], GOLD, 0.3)
    size = "Print at actual size, one-sided except for the cards. This line should be 50 mm long:"
    yield from edition.text(size, Box(x, y + 3, width - 54, 8), 3.2, GREY, bold=False, left=True)
    left, right = x + width - 50, x + width
    yield Strokes([((left, y + 5.5), (left, y + 8), (right, y + 8), (right, y + 5.5))], GREY, 0.25)
