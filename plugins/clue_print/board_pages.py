"""The board, tiled over as few pages as leave each cell room for a pawn."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple

from clue_drawing import Box, Group, Shape
from clue_print.guides import cut_marks
from clue_print.print_job import Page, PrintJob

SMALLEST_CELL, LARGEST_CELL = 18, 26


class Tiling(NamedTuple):
    """The edges of the tiles, in cells, and the side of a cell in millimetres."""

    xs: Sequence[float]
    ys: Sequence[float]
    cell: float
    sideways: bool

    @property
    def pages(self) -> int:
        return (len(self.xs) - 1) * (len(self.ys) - 1)


def tiling(board: Box, area: Box, photos: Sequence[Box] = ()) -> Tiling:
    """Cells grow to use the pages that the smallest cells would need, either way up.

    Seams go round the rooms with `photos`, where that takes no more pages.
    """
    ways: list[Tiling] = []
    for width, height in ((area.width, area.height), (area.height, area.width)):
        xs, across = _edges(board.x, board.right, width, [(it.x, it.right) for it in photos])
        ys, down = _edges(board.y, board.bottom, height, [(it.y, it.bottom) for it in photos])
        ways.append(Tiling(xs, ys, min(across, down, LARGEST_CELL), sideways=bool(ways)))
    return min(ways, key=lambda way: way.pages)


def board_tiling(job: PrintJob) -> Tiling:
    """The tiling of an edition's board."""
    assert job.ruleset.layout
    photos = []
    for room, cells in job.ruleset.layout.rooms.items():
        if room in job.pictures:
            rows, columns = zip(*cells, strict=True)
            x, y = min(columns), min(rows)
            photos.append(Box(x, y, max(columns) + 1 - x, max(rows) + 1 - y))
    return tiling(job.board_box, job.area, photos)


def _edges(
    start: float, end: float, room: float, photos: Sequence[tuple[float, float]]
) -> tuple[list[float], float]:
    """Seams run between cells, so that none cuts through a start or a mark."""

    def cell_of(edges: Sequence[float]) -> float:
        return room / max(b - a for a, b in pairwise(edges))

    def lost_at(seam: float) -> float:
        """A photo keeps to the larger side of a seam."""
        return sum(min(seam - a, b - seam) / (b - a) for a, b in photos if a < seam < b)

    for tiles in count(1):
        seams = (round(start + (end - start) * n / tiles) for n in range(1, tiles))
        edges = [start, *seams, end]
        if cell_of(edges) >= SMALLEST_CELL:
            break
    for n in range(1, tiles):
        moved = ([*edges[:n], edges[n] + by, *edges[n + 1 :]] for by in (0, -1, 1, -2, 2, -3, 3))
        allowed = (it for it in moved if it[n - 1] < it[n] < it[n + 1])
        edges = min(
            (it for it in allowed if cell_of(it) >= SMALLEST_CELL), key=lambda it: lost_at(it[n])
        )
    return edges, cell_of(edges)


def seams_of(board: Box, tiles: Tiling) -> tuple[Box, ...]:
    """Where tiles meet."""
    upright = (Box(x, board.y, 0, board.height) for x in tiles.xs[1:-1])
    return *upright, *(Box(board.x, y, board.width, 0) for y in tiles.ys[1:-1])


def board_pages(job: PrintJob) -> Iterator[Page]:
    """Tiles, row by row, that meet edge to edge."""
    if not job.ruleset.layout:
        return
    xs, ys, cell, sideways = tiles = board_tiling(job)
    drawing = job.board(seams_of(job.board_box, tiles))
    rows, columns = len(ys) - 1, len(xs) - 1
    for row, column in product(range(1, rows + 1), range(1, columns + 1)):
        x, y = xs[column - 1], ys[row - 1]
        part = Box(x, y, xs[column] - x, ys[row] - y)
        size = part.width * cell, part.height * cell
        window = Box.around(job.area.centre, *(size[::-1] if sideways else size))
        marks = cut_marks(window, (window.x, window.right), (window.y, window.bottom))
        caption = job.say("print.board.tile", row=row, rows=rows, column=column, columns=columns)
        shown = [shape for shape in drawing if _may_show(job, shape, part)]
        tile = Group(shown, (-part.centre[0], -part.centre[1]), window=part)
        yield Page(caption, [marks, Group([tile], window.centre, cell, -90 if sideways else 0)])


def _may_show(job: PrintJob, shape: Shape, part: Box) -> bool:
    """Cells and rooms that lie on other tiles are left out, or a large board would take long."""
    assert job.ruleset.layout
    match shape:
        case Group(data={"cell": str(cell)}):
            row, column = map(int, cell.split(","))
            cells: Sequence[tuple[int, int]] = [(row, column)]
        case Group(data={"room": str(room)}):
            cells = job.ruleset.layout.rooms[room]
        case _:
            return True
    near = part.inset(-0.5)
    return any(near.overlaps(Box(column, row, 1, 1)) for row, column in cells)
