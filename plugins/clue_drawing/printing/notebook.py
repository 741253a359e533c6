"""Notebook sheets, two to a page: a row for each card and a column for each player."""

import math
from collections.abc import Iterator, Sequence

from clue_drawing.palette import DARK, GROUND, PAPER, colour_of
from clue_drawing.printing.edition import GREY, Edition, Page
from clue_drawing.shapes import Area, Box, Disc, Shape, Strokes

_MOST_PLAYERS = 12  # Columns on a sheet, and sheets printed.
_MOST_ROWS = 44
_HEAD = 32

_Row = tuple[str, bool]  # A card, or with True a category's heading.


def notebook_pages(edition: Edition) -> Iterator[Page]:
    """A notebook for each seat. One with many cards runs over several sheets."""
    rows: list[_Row] = []
    for category, cards in edition.ruleset.cards.categories.items():
        rows += [(edition.noun(category), True), *((card, False) for card in cards)]
    players = min(edition.ruleset.player_counts[-1], _MOST_PLAYERS)
    each = math.ceil(len(rows) / math.ceil(len(rows) / _MOST_ROWS))
    sheets = [rows[first : first + each] for first in range(0, len(rows), each)] * players
    x, y, width, height = edition.area
    halves = [Box(left, y, width / 2 - 4, height) for left in (x, x + width / 2 + 4)]
    cut = Strokes([((x + width / 2, y), (x + width / 2, y + height))], GREY, 0.15)
    for first in range(0, len(sheets), 2):
        pair = zip(halves, (sheets * 2)[first : first + 2], strict=True)
        drawn = [shape for box, part in pair for shape in _sheet(edition, box, part, players)]
        yield Page("Notebook sheets", [cut, *drawn])


def _sheet(edition: Edition, box: Box, rows: Sequence[_Row], players: int) -> Iterator[Shape]:
    column = min(8, box.width * 0.62 / players)
    names = box.width - column * players
    step = min(9, (box.height - _HEAD) / len(rows))
    top = box.y + _HEAD
    foot = top + step * len(rows)
    yield from edition.text(edition.ruleset.name, Box(*box[:3], 10), 6, GROUND, left=True)
    hint = "Write the players’ names at the top. Tick who holds a card, and cross who cannot."
    yield from edition.text(
        hint, Box(box.x, top - 20, names - 2, 19), 2.7, GREY, bold=False, left=True
    )
    lines = [
        ((x, top - 20), (x, foot)) for x in (box.right - n * column for n in range(players + 1))
    ]
    lines += [((box.right - column * players, top - 20), (box.right, top - 20))]
    lines += [((box.x, y), (box.right, y)) for y in (top + n * step for n in range(len(rows) + 1))]
    yield Strokes([*lines, ((box.x, top), (box.x, foot))], GREY, 0.15)
    for n, (text, heading) in enumerate(rows):
        row = Box(box.x, top + n * step, box.width, step)
        if heading:
            yield Area([row.outline()], GROUND)
            yield from edition.text(
                text, Box(row.x + 2, row.y, row.width - 4, step), 3.2, PAPER, left=True
            )
        else:
            yield Disc(
                (row.x + 2.8, row.centre[1]), 1.3, colour_of(edition.ruleset, text), DARK, 0.15
            )
            space = Box(row.x + 5.2, row.y + 0.2, names - 6, step - 0.4)
            yield from edition.text(text, space, 3.6, bold=False, left=True)
    if box.bottom - foot > 14:
        yield from edition.text("Notes", Box(box.x, foot + 3, 30, 5), 3.2, GROUND, left=True)
        ruled = range(int(foot) + 13, int(box.bottom) + 1, 7)
        yield Strokes([((box.x, y), (box.right, y)) for y in ruled], "#bbb5ad", 0.15)
