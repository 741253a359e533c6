"""The board as rows of text: whole or in part, with a legend or the notebook beside it."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from clue_core import Place
from clue_drawing import board_text
from clue_seat import SeatView
from clue_terminal.notebook_grid import SHORTEST_NAME, NotebookGrid
from clue_terminal.printer import Printer
from clue_terminal.styles import flowed

_LEGEND_WIDTH = 20
_FEWEST_ROWS = 5


class BoardRows:
    """Keeps its last drawing, since most events move nothing."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._rows: list[Text] = []
        self._drawn: object = None  # What `_rows` is a drawing of.

    def whole(self, seat: SeatView, only: Place | None = None) -> list[Text]:
        """The board, with every place in reach lit, or `only` one of them."""
        # In a crowd the first tokens are drawn, and the player's own must be one of them.
        tokens = dict(sorted(seat.notebook.tokens.items(), key=lambda it: it[0] != seat.you))
        weapons, width, shut = dict(seat.notebook.weapons), self._printer.width, seat.shut
        lit = list(seat.menu.moves if seat.menu else ())
        if only and only in lit:
            lit = [only]
        position = list(tokens.items()), weapons, lit, width, shut
        if position != self._drawn:
            board = board_text(seat.ruleset, tokens, weapons, lit=lit, width=width, shut=shut)
            self._drawn, self._rows = position, list(board.split("\n")) if board else []
        return self._rows

    def with_legend(self, seat: SeatView, legend: Sequence[Text]) -> list[Text]:
        """The board, with a legend beside it if there is room, and otherwise below."""
        board, printer = self.whole(seat), self._printer
        if (room := printer.width - width_of(board) - 2) < _LEGEND_WIDTH:
            return [*board, *printer.rows(*flowed(legend, printer.width))]
        return beside(board, [Text(), *printer.rows(*legend, width=room)], gap=2)

    def within(self, seat: SeatView, height: int) -> list[Text]:
        """The board, or as many of its rows round a player's move as fit, with a note."""
        board = self.whole(seat)
        layout, here = seat.ruleset.layout, seat.places.get(seat.you or "")
        if len(board) <= height or not (layout and here):
            return board
        if 2 * layout.width + 3 > self._printer.width:
            return board  # It is drawn in strips.
        if height > layout.height:
            return board[: layout.height + 1]  # Only the words below it are left out.
        lit = seat.menu.moves if seat.menu else ()
        own = [row for row, _ in (layout.rooms[here] if isinstance(here, str) else [here])]
        near = [*own, *(square[0] for square in lit if isinstance(square, tuple))]
        count = max(height - 2, _FEWEST_ROWS)
        first = (min(near) + max(near) + 1) // 2 - count // 2
        first = max(min(first, min(own)), max(own) + 1 - count)  # The token before all else.
        first = max(min(first, layout.height - count), 0)
        note = Text.assemble("   ", (self._printer.styles.plain("terminal.board.cut"), "dim"))
        return [board[0], *board[1 + first : 1 + min(first + count, layout.height)], note]


def with_grid(board: list[Text], grid: NotebookGrid, width: int, spare: int) -> list[Text] | None:
    """The notebook beside the board, leaving `spare` columns if it can; None if too wide."""
    room = width - width_of(board)
    least = grid.grid_width + SHORTEST_NAME + 1
    if room < least:
        return None
    room -= spare if room - spare >= least else 0
    gap = 0 if not board else 2 if room > least + 4 else 1
    rows = grid.tall(room - gap)
    key = grid.key(width_of(rows))
    return beside(board, [*rows, *key][: max(len(board), len(rows) + 3)], gap)


def width_of(rows: Sequence[Text]) -> int:
    """The width of the widest row."""
    return max((row.cell_len for row in rows), default=0)


def beside(left: Sequence[Text], right: Sequence[Text], gap: int) -> list[Text]:
    """Two blocks of rows as one."""
    edge = width_of(left) + gap
    return [
        Text.assemble(one, " " * (edge - one.cell_len) if other else "", other)
        for one, other in zip_longest(left, right, fillvalue=Text())
    ]
