"""The file that `--csv` writes: a row for each game."""

import csv
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from clue_core import begins, written_whole
from clue_lab.row import Row, room_column
from clue_lab.variants import Variant

_FORMULA = tuple("=+-@\t\r")

# It ends as we end it, so a sheet to which somebody has added a column is theirs.
is_our_csv = begins(rb"(\xef\xbb\xbf)?variant,game,seed,players,turns,[^\n]*(,minutes\r\n|\Z)")


class CsvFile:
    """Gathers rows in a file with no name, so that a run which is killed leaves nothing behind.

    No cell can be taken for a formula.
    """

    def __init__(self, variants: Sequence[Variant]) -> None:
        layouts = filter(None, (variant.ruleset.layout for variant in variants))
        self._rooms = {room_column(room): None for layout in layouts for room in layout.rooms}
        has_teams = any(variant.ruleset.setup.teams for variant in variants)
        self._team_column = ["winner_teams"] if has_teams else []
        self._rows = TemporaryFile("w+", encoding="utf-8", errors="backslashreplace", newline="")  # noqa: SIM115
        self._writer: csv.DictWriter[str] | None = None
        self._ascii = all(map(str.isascii, self._rooms))

    def add(self, row: Row) -> None:
        """Take one game."""
        cells = row.to_dict()
        if self._writer is None:
            last = ["winners", *self._team_column, "out", "questions", "minutes"]
            first = [column for column in cells if column not in last]
            self._writer = csv.DictWriter(
                self._rows, [*dict.fromkeys([*first, *self._rooms]), *last]
            )
            self._writer.writeheader()
        for column, cell in cells.items():
            if isinstance(cell, str):
                self._ascii &= cell.isascii()
                if cell.lstrip().startswith(_FORMULA):
                    # `--players` skips an empty entry, so behind a comma the cell still pastes.
                    cells[column] = ("," if column == "players" else "'") + cell
        self._writer.writerow(cells)

    def save(self, path: Path) -> None:
        """Write the rows so far. Excel needs a byte-order mark to read anything beyond ASCII."""
        self._rows.seek(0)
        encoding = "utf-8" if self._ascii else "utf-8-sig"
        with (
            written_whole(path, overwrite=is_our_csv) as scratch,
            scratch.open("w", encoding=encoding, newline="") as file,
        ):
            shutil.copyfileobj(self._rows, file)

    def close(self) -> None:
        """Forget the rows."""
        self._rows.close()
