"""Notebook sheets, side by side: a row for each card and a column for each hand."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle

from clue_drawing import Area, Box, Disc, Shape, Strokes, ink_on
from clue_print.print_job import BLACK, GREY, MOST_PLAYERS, Page, PrintJob
from clue_print.sets import GameSet, sign_of

_MOST_ROWS = 44
_HEAD, _GAP = 32, 8

_Row = tuple[str, bool]  # A card, or with True a category's heading.


def notebook_pages(job: PrintJob) -> Iterator[Page]:
    """A notebook for each seat of each set. One with many cards runs over several sheets."""
    rows: list[_Row] = []
    for category, cards in job.ruleset.cards.categories.items():
        rows += [(job.words.noun(category).upper(), True), *((card, False) for card in cards)]
    each = math.ceil(len(rows) / math.ceil(len(rows) / _MOST_ROWS))
    notebook = [rows[first : first + each] for first in range(0, len(rows), each)]
    x, y, width, height = job.area
    across = round(width / 95)
    step = (width + _GAP) / across
    boxes = [Box(x + n * step, y, step - _GAP, height) for n in range(across)]
    cuts = Strokes(
        [((b.x - _GAP / 2, y), (b.x - _GAP / 2, b.bottom)) for b in boxes[1:]], BLACK, 0.25
    )
    for game_set in job.sets:
        sheets = cycle(notebook)
        for _ in range(0, len(notebook) * job.seats, across):
            drawn = [shape for box in boxes for shape in _sheet(job, box, next(sheets), game_set)]
            yield Page(job.caption(job.say("print.part.notebooks"), game_set), [cuts, *drawn])


def _sheet(
    job: PrintJob, box: Box, rows: Sequence[_Row], game_set: GameSet | None
) -> Iterator[Shape]:
    players = min(job.seats + job.ruleset.setup.dummies, 2 * MOST_PLAYERS)
    band = job.wash(job.heading)
    column = min(8, box.width * 0.62 / players)
    names = box.width - column * players
    step = min(9, (box.height - _HEAD) / len(rows))
    top = box.y + _HEAD
    foot = top + step * len(rows)
    title = Box(box.x, box.y, box.width - (12 if game_set else 0), 10)
    yield from job.text(job.ruleset.name, title, 6, job.heading, left=True)
    yield from sign_of(game_set, (box.right - 5.5, box.y + 5.5), 8)
    hint = Box(box.x, top - 20, names - 2, 19)
    yield from job.text(job.say("print.notebook"), hint, 2.7, GREY, bold=False, left=True)
    lines = [
        ((x, top - 20), (x, foot)) for x in (box.right - n * column for n in range(players + 1))
    ]
    lines += [((box.right - column * players, top - 20), (box.right, top - 20))]
    lines += [((box.x, y), (box.right, y)) for y in (top + n * step for n in range(len(rows) + 1))]
    yield Strokes([*lines, ((box.x, top), (box.x, foot))], GREY, 0.15)
    for n, (text, heading) in enumerate(rows):
        row = Box(box.x, top + n * step, box.width, step)
        if heading:
            yield Area([row.outline()], band)
            space = Box(row.x + 2, row.y, row.width - 4, step)
            yield from job.text(text, space, 3.2, ink_on(band), left=True)
        else:
            yield Disc((row.x + 2.8, row.centre[1]), 1.3, job.colour(text), BLACK, 0.15)
            space = Box(row.x + 5.2, row.y + 0.2, names - 6, step - 0.4)
            yield from job.text(text, space, 3.6, BLACK, bold=False, left=True, least=2.3)
    if box.bottom - foot > 14:
        space = Box(box.x, foot + 3, 30, 5)
        yield from job.text(job.say("print.notebook.notes"), space, 3.2, job.heading, left=True)
        ruled = range(int(foot) + 13, int(box.bottom) + 1, 7)
        yield Strokes([((box.x, y), (box.right, y)) for y in ruled], "#bbb5ad", 0.15)
