"""A text file of rows and fields, as a spreadsheet or an editor saves it."""

import csv
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from attrs import define, field

from clue_core import BadFile, Cell, Problem, place_name, plural, quoted

MAX_BYTES = 512 * 1024
MAX_SIDE = 100
MAX_PROBLEMS = 20
STRAY = "\N{REPLACEMENT CHARACTER}"

# What may lie around a field. A stray byte there is most often a no-break space.
_PADDING = f" \t\x0b\x0c\x1a\N{NO-BREAK SPACE}\u2007\u202f\u200b\ufeff{STRAY}"


class Row(NamedTuple):
    """A line that is not blank."""

    line: int
    fields: list[str]
    stray: bool  # It has a byte that is not UTF-8.

    @property
    def filled(self) -> list[str]:
        """The fields that are not empty."""
        return [text for text in self.fields if text]

    @property
    def is_comment(self) -> bool:
        return self.filled[0].startswith(("//", "# "))


@define
class Sheet:
    """A file's rows, and what is found to say about them."""

    name: str
    rows: list[Row]
    problems: list[Problem] = field(factory=list)

    def warn(self, line: int | None, message: str) -> None:
        """Note something that was left out or changed."""
        self.problems.append(Problem(self.name, line, message, warning=True))

    def refuse(self, line: int | None, message: str) -> None:
        """Note something that stops the import."""
        self.problems.append(Problem(self.name, line, message))


def stop_on_errors(*sheets: Sheet) -> None:
    """Raise the errors so far, with the warnings that may explain them."""
    problems = [problem for sheet in sheets for problem in sheet.problems]
    errors = [problem for problem in problems if not problem.warning]
    if errors:
        warnings = [problem for problem in problems if problem.warning]
        more = len(errors) - MAX_PROBLEMS
        rest = [Problem(errors[-1].file, None, f"has {more:,} more problems")] if more > 0 else []
        raise BadFile([*warnings[:MAX_PROBLEMS], *errors[:MAX_PROBLEMS], *rest])


def read_sheet(path: Path) -> Sheet:
    """Rows of fields, split at whichever of comma, semicolon and tab splits most lines."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile.at(path, None, f"cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise BadFile.at(path, 1, f"is larger than the limit of {MAX_BYTES // 1024} kB")
    if b"\0" in raw:
        fix = 'In the spreadsheet, save it as "CSV UTF-8".'
        raise BadFile.at(path, 1, f"is not UTF-8 text: it may be a workbook, or UTF-16. {fix}")
    lines = re.split("\r\n?|\n", raw.decode("utf-8-sig", errors="replace"))
    readings = [_split(path, lines, separator) for separator in ",;\t"]
    rows = max(readings, key=lambda rows: sum(len(r.filled) > 1 for r in rows if not r.is_comment))
    return Sheet(str(path), rows)


def _split(path: Path, lines: list[str], separator: str) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        if not line or re.fullmatch(r'"?sep=.?"?[,;\s]*', line):  # Excel's hint is no row.
            continue
        try:
            # A line at a time, so that a stray quote cannot swallow the lines after it.
            fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise BadFile.at(path, number, f"cannot be read: {error}") from None
        row = Row(number, [text.strip(_PADDING) for text in fields], STRAY in line)
        if row.filled:
            rows.append(row)
    return rows


@define
class Drawing:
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


def read_drawing(sheet: Sheet) -> Drawing:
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
    drawing = Drawing(sheet, [row.line for row in rows], max(lengths), cells)
    if any(len(row.fields) < drawing.width for row in rows):
        _refuse_ragged(sheet, rows, lengths)
    elif gaps := [
        (r, c) for r in range(len(rows)) for c in range(drawing.width) if (r, c) not in cells
    ]:
        more = f", like {plural(len(gaps) - 1, 'other cell')}" if gaps[1:] else ""
        message = f"{place_name(gaps[0])} is empty{more}: an empty cell is no part of the board"
        sheet.warn(drawing.lines[gaps[0][0]], message)
    return drawing


def _refuse_ragged(sheet: Sheet, rows: list[Row], lengths: list[int]) -> None:
    """A cell too few or too many moves all those after it, and nothing tells which it is."""
    usual = Counter(lengths).most_common(1)[0][0]
    for r, (row, length) in enumerate(zip(rows, lengths, strict=True)):
        if length > usual or len(row.fields) < usual:
            where, what = (r, min(length, usual)), "extra" if length > usual else "missing"
            why = f"this row has {plural(length, 'cell')}, and most have {usual}"
            sheet.refuse(row.line, f"{place_name(where)} is {what}: {why}")


def _without_rows(sheet: Sheet, rows: list[Row]) -> list[Row]:
    def is_prose(row: Row) -> bool:
        return sum(len(text) > 3 for text in row.filled) * 2 >= len(row.filled)

    kept = [n for n, row in enumerate(rows) if not is_prose(row) and not _counts(row.filled)]
    if not kept:
        return []
    for row in rows[: kept[0]] + rows[kept[-1] + 1 :]:
        sheet.warn(row.line, f"left out {quoted(' '.join(row.filled))}, which is no row of cells")
    return rows[kept[0] : kept[-1] + 1]


def _without_columns(rows: list[Row]) -> list[Row]:
    margin = min((row.fields.index(row.filled[0]) for row in rows), default=0)
    rows = [row._replace(fields=row.fields[margin:]) for row in rows]
    if any(len(row.filled) < 2 for row in rows):
        return rows
    if _counts([row.fields[0] for row in rows]):
        rows = [row._replace(fields=row.fields[1:]) for row in rows]
    if _counts([row.filled[-1] for row in rows]) and all(row.filled[1:] for row in rows):
        rows = [row._replace(fields=row.fields[: row.fields.index(row.filled[-1])]) for row in rows]
    return rows


def _counts(texts: list[str]) -> bool:
    """Whether some cells number the rows or the columns."""
    return len(texts) > 2 and any(
        texts == [str(first + n) for n in range(len(texts))] for first in (0, 1)
    )
