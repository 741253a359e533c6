"""The file that `--csv` writes: a row for each game."""

import csv
from collections.abc import Sequence
from typing import TextIO

from clue_lab.row import Row, room_column
from clue_lab.variants import Variant

_FORMULA = tuple("=+-@\t\r")


class Sheet:
    """Writes rows as they come. No cell can be taken for a formula."""

    def __init__(self, file: TextIO, variants: Sequence[Variant]) -> None:
        layouts = filter(None, (variant.ruleset.layout for variant in variants))
        self._rooms = {room_column(room): None for layout in layouts for room in layout.rooms}
        self._file = file
        self._writer: csv.DictWriter[str] | None = None

    def add(self, row: Row) -> None:
        """Write one game."""
        cells = row.to_dict()
        if self._writer is None:
            self._writer = csv.DictWriter(self._file, list(cells | self._rooms))
            self._writer.writeheader()
        for column, cell in cells.items():
            if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA):
                # `--players` skips an empty entry, so behind a comma the cell still pastes.
                cells[column] = ("," if column == "players" else "'") + cell
        self._writer.writerow(cells)
