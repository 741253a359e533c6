"""The lines that say where to cut and where to fold, and pages of things to cut out."""

from collections.abc import Iterable, Iterator, Sequence

from clue_drawing import Area, Box, Disc, Group, Shape, Strokes
from clue_print.print_job import BLACK, Page, PrintJob

HEADING = 27  # The depth of a page's heading.

_FOLD = "#1668c4"

_Point = tuple[float, float]
Row = tuple[float, Sequence[Shape]]  # A depth, and shapes measured from the row's top left corner.


def cut_marks(block: Box, xs: Iterable[float], ys: Iterable[float]) -> Strokes:
    """Ticks outside a block, in line with each cut through it."""
    ends = (block.y - 1, block.y - 4), (block.bottom + 1, block.bottom + 4)
    sides = (block.x - 1, block.x - 4), (block.right + 1, block.right + 4)
    ticks = [((x, a), (x, b)) for x in xs for a, b in ends]
    return Strokes(ticks + [((a, y), (b, y)) for y in ys for a, b in sides], BLACK, 0.15)


def cut_round(outline: Sequence[_Point]) -> Area:
    """A cut is always solid and black."""
    return Area([outline], None, BLACK, 0.25)


def fold_along(job: PrintJob, line: Sequence[_Point], at: _Point, turn: float = 0) -> list[Shape]:
    """A fold is always dashed and blue, and has the word at some point beside it."""
    word = job.text(job.say("print.fold"), Box.around((0, 0), 13, 4), 2.8, _FOLD)
    lines = Strokes([line], "#ffffff", 0.3), Strokes([line], _FOLD, 0.3, dash=1.2)
    return [*lines, Group(word, at, turn=turn)]


def heading(job: PrintJob, title: str, how: str, *, folds: bool = False) -> list[Shape]:
    """A page's title, what to do with it, and a sample of each kind of line."""
    x, y, width, _ = job.area
    left = x + width - 46
    shapes: list[Shape] = [
        *job.text(title, Box(x, y, width - 50, 9), 7, job.heading, left=True),
        *job.text(how, Box(x, y + 9, width - 50, 14), 3.4, BLACK, bold=False, left=True),
        Strokes([((left, y + 5), (left + 28, y + 5))], BLACK, 0.25),
        _scissors((left + 9, y + 5)),
        *job.text(job.say("print.cut"), Box(left + 30, y + 3, 16, 4), 2.8, BLACK),
    ]
    if folds:
        shapes += fold_along(job, ((left, y + 12), (left + 28, y + 12)), (left + 38, y + 12))
    return shapes


def row_pages(job: PrintJob, title: str, top: list[Shape], rows: Iterable[Row]) -> Iterator[Page]:
    """Rows under a heading, on as many pages as they need."""
    shapes: list[Shape] = []
    y = job.area.y + HEADING
    for depth, row in rows:
        if shapes and y + depth > job.area.bottom:
            yield Page(title, [*top, *shapes])
            shapes, y = [], job.area.y + HEADING
        shapes.append(Group(row, (job.area.x, y)))
        y += depth + 5
    if shapes:
        yield Page(title, [*top, *shapes])


def side_by_side(things: Sequence[Sequence[Shape]], size: Box, width: float) -> Iterator[Row]:
    """Things of one size, in rows of some width."""
    across = int((width + 3) // (size.width + 3))
    for first in range(0, len(things), across):
        row = enumerate(things[first : first + across])
        yield size.height, [Group(thing, (n * (size.width + 3), 0)) for n, thing in row]


def _scissors(at: _Point) -> Group:
    blades = Strokes([((-1.4, side), (3, -1.3 * side)) for side in (-1, 1)], BLACK, 0.4)
    return Group([blades, *(Disc((-2.2, y), 0.9, "#ffffff", BLACK, 0.35) for y in (-1.3, 1.3))], at)
