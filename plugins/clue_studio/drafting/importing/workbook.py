"""The cells of an .xlsx or .ods workbook, as text."""

import re
import zlib
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from clue_core import MAX_SIDE, BadFile, needs_extra

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_UNPACKED = 10 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 1200, 256
MAX_SHEETS = 12
MAX_TEXT = 50_000_000  # The number of cells, times the characters of the longest.

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SHARED = ("{*}si", f"{_ODS}table-cell")  # What may stand for many cells.
_EMPTY_CELL = 32  # What any cell takes of memory.
_DAMAGED = (BadZipFile, ParseError, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def read_workbook(path: Path, raw: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is not hidden, by the sheet's name."""
    with needs_extra("studio"):
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    try:
        _refuse_vast(path, raw)
        with CalamineWorkbook.from_filelike(BytesIO(raw)) as book:
            shown = [it for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
            return {it.name: _rows(book.get_sheet_by_name(it.name)) for it in shown[:MAX_SHEETS]}
    except (CalamineError, *_DAMAGED):
        fix = "In the spreadsheet, save it again as .xlsx or .ods, with no password."
        raise BadFile.at(path, None, f"is not a workbook that can be read. {fix}") from None


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
    rows = [
        [str(it).removesuffix(".0") if isinstance(it, float) else str(it) for it in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    # People merge the cells of a room, and only the first of them has its letter.
    merged: dict[tuple[int, int], str] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        letter = rows[top][left] if top < len(rows) and left < len(rows[top]) else ""
        if len(letter) == 1 and max(bottom, right) < MAX_SIDE and (top, left) not in merged:
            merged |= dict.fromkeys(product(range(top, bottom + 1), range(left, right + 1)), letter)
    if merged:
        height, width = (1 + max(it) for it in zip(*merged, strict=True))
        rows += ([] for _ in range(len(rows), height))
        rows = [row + [""] * (width - len(row)) for row in rows]
    for (row, column), letter in merged.items():
        rows[row][column] = letter
    return rows


def _refuse_vast(path: Path, raw: bytes) -> None:
    """The reader makes room for every cell up to the farthest, which one stray cell can put
    billions of cells away, and it copies a text for each cell that shares it. So measure first."""
    with ZipFile(BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            limit = f"the limit of {MAX_UNPACKED >> 20} MB"
            raise BadFile.at(path, None, f"unpacks to more than {limit}")
        parts = [fromstring(archive.read(it)) for it in archive.namelist() if it.endswith(".xml")]
    filled = [it for part in parts for it in part.iterfind(".//{*}c") if len(it)]
    corners = [_ods_corner(sheet) for part in parts for sheet in part.iter(f"{_ODS}table")]
    farthest = [*corners, *(_xlsx_cell(it) for it in filled if "r" in it.attrib)]
    if any(row > MAX_ROWS or column > MAX_COLUMNS for row, column in farthest):
        limit = f"the limit of {MAX_ROWS:,} rows by {MAX_COLUMNS} columns"
        raise BadFile.at(path, None, f"has a cell beyond {limit}: Ctrl+End finds it")
    shared = (it for part in parts for tag in _SHARED for it in part.iterfind(f".//{tag}"))
    longest = max([_EMPTY_CELL, *map(_length, shared)])
    if (len(filled) + sum(rows * columns for rows, columns in corners)) * longest > MAX_TEXT:
        fix = "Save the board and its setup in a workbook of their own."
        raise BadFile.at(path, None, f"has too many cells, or too long a text in one. {fix}")


def _length(cell: Element) -> int:
    return sum(map(len, (*cell.itertext(), *cell.attrib.values())))


def _xlsx_cell(cell: Element) -> tuple[int, int]:
    letters, digits, _ = re.split("([0-9]+)", cell.attrib["r"].upper())
    return int(digits), sum((ord(it) - 64) * 26**n for n, it in enumerate(letters[::-1][:9]))


def _ods_corner(sheet: Element) -> tuple[int, int]:
    """The last row and column that have a value. A row or a cell may stand for many alike."""
    row = last_row = last_column = 0
    for line in sheet.iter(f"{_ODS}table-row"):
        row += int(line.get(f"{_ODS}number-rows-repeated", 1))
        column = 0
        for cell in line:
            column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            if len(cell) or any("value" in key or "formula" in key for key in cell.attrib):
                last_row, last_column = row, max(last_column, column)
    return last_row, last_column
