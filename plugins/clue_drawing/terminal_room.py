"""One room on a terminal: its walls, whatever its shape, and the writing inside them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from clue_core import Cell
from clue_drawing.terminal_canvas import Spot, TerminalCanvas

# By the ways that a wall goes on, as a sum of up 1, down 2, left 4 and right 8.
_WALLS = " │││─╯╮┤─╰╭├─┴┬┼"
_LIT_WALLS = " ║║║═╝╗╣═╚╔╠═╩╦╬"
_HEDGES = " ┊┊┊┈╯╮┤┈╰╭├┈┴┬┼"
_WAYS = {1: (-1, 0), 2: (1, 0), 4: (0, -1), 8: (0, 1)}
_LEGIBLE = 10  # A sign that is cut shorter than this is better said in words.
_TELLING = 3  # Letters, the fewest that may stand for a name.


class Word(NamedTuple):
    """Some text to write, with its colours."""

    text: str
    ink: str
    ground: str | None = None


class RowStretch(NamedTuple):
    """The widest stretch of a room in one row, its walls included."""

    row: int
    start: int
    size: int


class RoomSketch:
    """Draws a room, and hands out its rows from the top for writing."""

    def __init__(self, canvas: TerminalCanvas, cells: Iterable[Cell]) -> None:
        self._canvas = canvas
        self._spots = frozenset(spot for cell in cells for spot in self._spots_of(cell))
        self._walls = _walls(self._spots)
        self._rows = _runs(self._spots)
        self._inner = _runs(spot for spot, wall in self._walls.items() if not wall)
        self._free: list[tuple[RowStretch, RowStretch | None]] = []

    def paint(self, ink: str, ground: str, lit: bool, outdoors: bool) -> None:
        """The floor and the walls, which are double if it is lit, and dotted out of doors."""
        lines = _LIT_WALLS if lit else _HEDGES if outdoors else _WALLS
        for spot, wall in self._walls.items():
            self._canvas.put(spot, lines[wall], ink, ground)

    def open_towards(self, cells: Iterable[Cell], bar: Word | None) -> bool:
        """Leave a gap in the wall, or a bar, beside one of some cells. False if none is near."""
        around = (
            {
                (row + down, column + right)
                for row, column in self._spots_of(cell)
                for down, right in _WAYS.values()
            }
            for cell in sorted(cells)
        )
        beside = [gap for spots in around if (gap := spots & self._spots)]
        for spot in beside[len(beside) // 2] if beside else ():
            self._canvas.put(spot, *(bar or Word(" ", "")))
        return bool(beside)

    def name(self, name: str, ink: str, lines_below: int) -> bool:
        """Write the name, placed so that some more lines fit below. False if it was cut short."""
        inner = {run.row: run for run in self._inner}
        widest = max(run.size for run in self._rows)
        rows = [(run, inner.get(run.row)) for run in self._rows if run.size * 2 >= widest]
        inside = max((run.size for run in self._inner), default=widest)
        ways = [wrap(name, size, break_long_words=False) or [name] for size in (inside, widest)]

        def cost(lines: list[str], first: int) -> tuple[int, ...]:
            overhang = [
                cell_len(line) - run.size
                for line, (run, _) in zip(lines, rows[first:], strict=False)
            ]
            below = len(rows) - first - len(lines)
            cut = sum(max(over, 0) for over in overhang)
            on_walls = sum(over > -2 for over in overhang)
            return (
                cut,
                max(min(lines_below, 2) - below, 0),
                on_walls,
                abs(below - lines_below - first + 1),
            )

        placings = [
            (lines, first)
            for lines in [*ways, [name]]
            for first in range(len(rows) - len(lines) + 1)
        ]
        lines, first = min(placings, key=lambda placing: cost(*placing))
        self._free = rows[first:]
        whole = [self._write_cut(self._free.pop(0), Word(line, ink)) for line in lines]
        return all(whole)

    def footer(self, word: Word) -> bool:
        """Write at the foot: on the bottom wall, unless there are rows to spare above it."""
        if len(self._free) < 2:
            return False
        foot = -2 if len(self._free) > 3 else -1
        run, inner = self._free[foot]
        between = inner or RowStretch(run.row, run.start + 1, run.size - 2)
        if between.size < min(cell_len(word.text), _LEGIBLE):
            return False
        self._write_cut((between, None), word)
        del self._free[foot:]
        return True

    def short_footer(self, sign: str, word: Word, others: Iterable[str]) -> bool:
        """Write the start of a name on the bottom wall, if that tells it from some other names."""
        if len(self._free) < 2:
            return False
        run = self._free[-1][0]
        between = RowStretch(run.row, run.start + 1, run.size - 2)
        start = set_cell_size(word.text, max(between.size - len(sign) - 1, 0))
        if len(start) < _TELLING or any(name.startswith(start) for name in others):
            return False
        self._write_cut((between, None), word._replace(text=sign + word.text))
        del self._free[-1]
        return True

    def pieces(self, *ways: Sequence[Word]) -> bool:
        """Write some words, in the first of some ways that fits. False if none does."""
        for count in range(1, len(self._free) + 1):
            for words in ways:
                each = max(ceil(len(words) / count), 1)
                lines = [words[n : n + each] for n in range(0, len(words), each)]
                pairs = list(zip(self._free, lines, strict=False))
                if all(_size(line) <= (inner or run).size for (run, inner), line in pairs):
                    for _, line in pairs:
                        self._write(self._free.pop(0), line)
                    return True
        return not ways[0]

    def _write_cut(self, row: tuple[RowStretch, RowStretch | None], word: Word) -> bool:
        if self._write(row, [word]):
            return True
        self._write(row, [word._replace(text=set_cell_size(word.text, row[0].size - 1) + "…")])
        return False

    def _write(self, row: tuple[RowStretch, RowStretch | None], words: Sequence[Word]) -> bool:
        """Centre some words between the walls, or over them if they must."""
        size = _size(words)
        run = next((run for run in row[::-1] if run and run.size >= size), None)
        if run:
            column = run.start + (run.size - size) // 2
            for word in words:
                self._canvas.put((run.row, column), *word)
                column += cell_len(word.text) + 1
        return run is not None

    def _spots_of(self, cell: Cell) -> list[Spot]:
        return [(cell[0], cell[1] * self._canvas.cell + n) for n in range(self._canvas.cell)]


@lru_cache(maxsize=64)
def _walls(spots: frozenset[Spot]) -> Mapping[Spot, int]:
    """The ways that a wall leaves each spot. One joins two, unless the room is on both sides."""
    walls = dict.fromkeys(spots, 0)
    for row, column in spots:
        for way, (down, right) in _WAYS.items():
            pair = [(row, column), (row + down, column + right)]
            sides = {(r + right * n, c + down * n) for r, c in pair for n in (-1, 1)}
            if pair[1] in spots and not sides <= spots:
                walls[row, column] += way
    return walls


def _size(words: Sequence[Word]) -> int:
    return sum(cell_len(word.text) + 1 for word in words) - 1


def _runs(spots: Iterable[Spot]) -> list[RowStretch]:
    widest: dict[int, RowStretch] = {}
    stretches = groupby(enumerate(sorted(spots)), key=lambda it: (it[1][0], it[1][1] - it[0]))
    for (row, _), stretch in stretches:
        columns = [column for _, (_, column) in stretch]
        if row not in widest or len(columns) > widest[row].size:
            widest[row] = RowStretch(row, columns[0], len(columns))
    return list(widest.values())
