"""Finds the rectangle of cells in a spreadsheet, among its titles and headings."""

from collections import Counter
from itertools import product
from string import ascii_uppercase

from attrs import define

from clue_core import MAX_SIDE, BadFile, Cell, place_name, plural, quoted
from clue_studio.drafting.importing.spreadsheet import Sheet, SheetRow

_LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]


@define
class DrawnCells:
    """The rectangle of cells in a layout file."""

    sheet: Sheet
    lines: list[int]  # The line of each row.
    width: int
    cells: dict[Cell, str]  # Those that are not empty, row by row.

    def warn(self, cell: Cell, message: str) -> None:
        """Note something about a cell."""
        self.sheet.warn(self.lines[cell[0]], f"{self._named(cell)} {message}")

    def refuse(self, cell: Cell, message: str) -> None:
        """Note a cell that cannot be understood."""
        self.sheet.refuse(self.lines[cell[0]], f"{self._named(cell)} {message}")

    def _named(self, cell: Cell) -> str:
        return f"{quoted(self.cells.get(cell, ''))} at {place_name(cell)}"


def read_drawing(sheet: Sheet) -> DrawnCells:
    """A layout's cells, without any title, empty margin or numbering that lies around them."""
    rows = [row for row in sheet.rows if not row.is_comment]
    if rows and rows[0].filled[0].casefold() in ("room", "space"):
        raise BadFile.at(sheet.name, rows[0].line, "looks like a setup file: give the layout first")
    rows = _without_columns(_without_rows(sheet, rows))
    if not rows:
        fix = "expected rows of cells with a letter in each, parted by commas, semicolons or tabs"
        raise BadFile.at(sheet.name, 1, f"has no board: {fix}")
    lengths = [max(n for n, text in enumerate(row.fields, 1) if text) for row in rows]
    if max(len(rows), *lengths) > MAX_SIDE:
        limit = f"the limit of {MAX_SIDE} rows by {MAX_SIDE} columns"
        raise BadFile.at(sheet.name, rows[0].line, f"is larger than {limit}")
    cells = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row.fields) if it}
    drawing = DrawnCells(sheet, [row.line for row in rows], max(lengths), cells)
    if any(len(row.fields) < drawing.width for row in rows):
        _refuse_ragged(sheet, rows, lengths)
    elif gaps := [
        (r, c) for r in range(len(rows)) for c in range(drawing.width) if (r, c) not in cells
    ]:
        more = f", like {plural(len(gaps) - 1, 'other cell')}" if gaps[1:] else ""
        message = f"{place_name(gaps[0])} is empty{more}: an empty cell is no part of the board"
        sheet.warn(drawing.lines[gaps[0][0]], message)
    return drawing


def _refuse_ragged(sheet: Sheet, rows: list[SheetRow], lengths: list[int]) -> None:
    """A cell too few or too many moves all those after it, and nothing tells which it is."""
    usual = Counter(lengths).most_common(1)[0][0]
    for r, (row, length) in enumerate(zip(rows, lengths, strict=True)):
        if length > usual or len(row.fields) < usual:
            where, what = (r, min(length, usual)), "extra" if length > usual else "missing"
            why = f"this row has {plural(length, 'cell')}, and most have {usual}"
            sheet.refuse(row.line, f"{place_name(where)} is {what}: {why}")


def _without_rows(sheet: Sheet, rows: list[SheetRow]) -> list[SheetRow]:
    def is_prose(row: SheetRow) -> bool:
        # A short title, such as "Map", stands nearly alone on its line.
        words = [it for it in row.filled if len(it) > 3 or (len(row.filled) < 3 and _is_word(it))]
        return len(words) * 2 >= len(row.filled)

    def is_heading(row: SheetRow) -> bool:
        # The corner above the rows' numbers may have a word of its own.
        cells = (row.filled, row.filled[1:])
        return any(_counts(it) or (len(it) > 3 and _letters(it)) for it in cells)

    kept = [n for n, row in enumerate(rows) if not is_prose(row) and not is_heading(row)]
    if not kept:
        return []
    for row in rows[: kept[0]] + rows[kept[-1] + 1 :]:
        sheet.warn(row.line, f"left out {quoted(' '.join(row.filled))}, which is no row of cells")
    return rows[kept[0] : kept[-1] + 1]


def _without_columns(rows: list[SheetRow]) -> list[SheetRow]:
    margin = min((row.fields.index(row.filled[0]) for row in rows), default=0)
    rows = [row._replace(fields=row.fields[margin:]) for row in rows]
    if not rows or any(len(row.filled) < 2 for row in rows):
        return rows
    if _counts([row.fields[0] for row in rows], rows[0].line):
        rows = [row._replace(fields=row.fields[1:]) for row in rows]
    if _counts([row.filled[-1] for row in rows]) and all(row.filled[1:] for row in rows):
        rows = [row._replace(fields=row.fields[: row.fields.index(row.filled[-1])]) for row in rows]
    return rows


def _is_word(text: str) -> bool:
    return len(text) > 2 and text.isalpha()


def _letters(texts: list[str]) -> bool:
    """Whether some cells are a spreadsheet's own headings: A, B, C."""
    return [text.upper() for text in texts] == _LETTERS[: len(texts)]


def _counts(texts: list[str], line: int = 1) -> bool:
    """Whether some cells number the rows or the columns: from 0, from 1, or by their line."""
    return len(texts) > 2 and any(
        texts == [str(first + n) for n in range(len(texts))] for first in (0, 1, line)
    )
