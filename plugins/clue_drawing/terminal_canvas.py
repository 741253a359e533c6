"""A sheet of terminal cells to draw a board on."""

from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

Spot = tuple[int, int]  # A row, and a column of the terminal.


class TerminalCanvas:
    """Characters, each with an ink and a ground."""

    def __init__(self, height: int, width: int, cell: int) -> None:
        self.cell = cell  # How many characters wide one cell of the board is.
        self._chars = [[" "] * width * cell for _ in range(height)]
        self._inks = [[""] * width * cell for _ in range(height)]
        self._grounds = [[""] * width * cell for _ in range(height)]

    def put(self, at: Spot, text: str, ink: str = "", ground: str | None = None) -> None:
        """Write some text. With no ground given, it keeps the one that is there."""
        row, column = at
        chars = self._chars[row]
        for char in text:
            # A wide character leaves the next cell empty, and a combining one joins the last.
            if (size := cell_len(char)) == 0:
                chars[max(column - 1, 0)] += char
                continue
            if column + size > len(chars):
                return
            for part in [char, ""][:size]:
                chars[column], self._inks[row][column] = part, ink
                if ground is not None:
                    self._grounds[row][column] = ground
                column += 1

    def is_blank(self, at: Spot, size: int) -> bool:
        """Whether nothing has been drawn on a stretch of a row."""
        row, column = at
        if not 0 <= row < len(self._chars) or column < 0:
            return False
        part = slice(column, column + size)
        return self._chars[row][part] == [" "] * size and not any(self._grounds[row][part])

    def line(self, row: int, columns: range) -> Text:
        """Part of one row, by the board's columns."""
        part = slice(columns.start * self.cell, columns.stop * self.cell)
        cells = zip(
            self._chars[row][part], self._inks[row][part], self._grounds[row][part], strict=True
        )
        line = Text()
        for (ink, ground), alike in groupby(cells, key=lambda cell: cell[1:]):
            line.append("".join(cell[0] for cell in alike), f"{ink} on {ground}" if ground else ink)
        return line
