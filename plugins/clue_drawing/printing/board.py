"""The board, tiled over as few pages as leave each cell room for a pawn."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from clue_drawing.printing.edition import Edition, Page, Tile, cut_marks
from clue_drawing.shapes import Box

SMALLEST_CELL, LARGEST_CELL = 18, 26


class Tiling(NamedTuple):
    """Pages down and across, and the side of a cell in millimetres."""

    rows: int
    columns: int
    cell: float


def tiling(board: Box, area: Box) -> Tiling:
    """Cells grow to use the pages that the smallest cells would need."""
    rows = math.ceil(board.height * SMALLEST_CELL / area.height)
    columns = math.ceil(board.width * SMALLEST_CELL / area.width)
    fits = min(rows * area.height / board.height, columns * area.width / board.width)
    return Tiling(rows, columns, min(fits, LARGEST_CELL))


def board_pages(edition: Edition) -> Iterator[Page]:
    """Equal tiles, row by row, that meet edge to edge."""
    if not edition.art:
        return
    board = edition.art.box
    rows, columns, cell = tiling(board, edition.area)
    width, height = board.width / columns, board.height / rows
    window = Box.around(edition.area.centre, width * cell, height * cell)
    marks = cut_marks(window, (window.x, window.right), (window.y, window.bottom))
    for row, column in product(range(rows), range(columns)):
        part = Box(board.x + column * width, board.y + row * height, width, height)
        caption = f"Board, row {row + 1} of {rows}, column {column + 1} of {columns}"
        yield Page(caption, [marks], Tile(edition.board, part, window))
