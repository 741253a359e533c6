"""The cells of an .xlsx or .ods workbook, as text."""

import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from clue_core import MAX_SIDE, BadFile, Cell, needs_extra

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MAX_UNPACKED = 10 * 1024 * 1024
MAX_ROWS, MAX_COLUMNS = 1200, 256
MAX_SHEETS = 12
MAX_TEXT = 50_000_000  # The number of cells, times the characters of the longest.

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SHARED = ("{*}si", f"{_ODS}table-cell")  # What may stand for many cells.
_EMPTY_CELL = 32  # What any cell takes of memory.
_DAMAGED = (
    BadZipFile,
    ParseError,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OSError,
    LookupError,
)


def read_workbook(path: Path, raw: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is not hidden, by the sheet's name."""
    with needs_extra("studio"):
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    try:
        parts = _xml_parts(path, raw)
        _refuse_vast(path, parts)
        # calamine gives the merged cells of an .xlsx, and refuses to look for those of an .ods.
        tables = {it.get(f"{_ODS}name"): it for it in _ods_sheets(parts)}
        sheets = {}
        with CalamineWorkbook.from_filelike(BytesIO(raw)) as book:
            shown = [it for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
            for name in (it.name for it in shown[:MAX_SHEETS]):
                sheet = book.get_sheet_by_name(name, load_merged_cells=not tables)
                merges = _ods_merges(tables[name]) if tables else sheet.merged_cell_ranges
                sheets[name] = _rows(sheet, merges)
        return sheets
    except (CalamineError, *_DAMAGED):
        fix = "In the spreadsheet, save it again as .xlsx or .ods, with no password."
        raise BadFile.at(path, None, f"is not a workbook that can be read. {fix}") from None


def _rows(sheet: "CalamineSheet", merges: Iterable[tuple[Cell, Cell]]) -> list[list[str]]:
    rows = [
        [str(it).removesuffix(".0") if isinstance(it, float) else str(it) for it in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    # People merge the cells of a room, and only the first of them has its letter.
    merged: dict[Cell, str] = {}
    for (top, left), (bottom, right) in merges:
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


def _xml_parts(path: Path, raw: bytes) -> list[Element]:
    with ZipFile(BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            limit = f"the limit of {MAX_UNPACKED >> 20} MB"
            raise BadFile.at(path, None, f"unpacks to more than {limit}")
        names = [it for it in archive.namelist() if it.endswith(".xml")]
        # LibreOffice has left empty files among its settings.
        return [fromstring(text) for text in map(archive.read, names) if text]


def _refuse_vast(path: Path, parts: list[Element]) -> None:
    """The reader makes room for every cell up to the farthest, which one stray cell can put
    billions of cells away, and it copies a text for each cell that shares it. So measure first."""
    filled = [it for part in parts for it in part.iterfind(".//{*}c") if len(it)]
    corners = [_ods_corner(sheet) for sheet in _ods_sheets(parts)]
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


def _ods_sheets(parts: list[Element]) -> list[Element]:
    return [sheet for part in parts for sheet in part.iter(f"{_ODS}table")]


def _ods_cells(sheet: Element) -> Iterator[tuple[Element, range, range]]:
    """Each cell that has a value, with its rows and columns: it may stand for many alike."""
    rows = range(0)
    for line in sheet.iter(f"{_ODS}table-row"):
        rows = range(rows.stop, rows.stop + int(line.get(f"{_ODS}number-rows-repeated", 1)))
        columns = range(0)
        for cell in line:
            repeated = int(cell.get(f"{_ODS}number-columns-repeated", 1))
            columns = range(columns.stop, columns.stop + repeated)
            if len(cell) or any("value" in key or "formula" in key for key in cell.attrib):
                yield cell, rows, columns


def _ods_corner(sheet: Element) -> tuple[int, int]:
    """The last row and column that have a value, counted from 1."""
    last_row = last_column = 0
    for _, rows, columns in _ods_cells(sheet):
        last_row, last_column = max(last_row, rows.stop), max(last_column, columns.stop)
    return last_row, last_column


def _ods_merges(sheet: Element) -> Iterator[tuple[Cell, Cell]]:
    """The first and the last cell of each merged range."""
    for cell, rows, columns in _ods_cells(sheet):
        height = int(cell.get(f"{_ODS}number-rows-spanned", 1))
        width = int(cell.get(f"{_ODS}number-columns-spanned", 1))
        if max(height, width) > 1:
            for top, left in product(rows, columns):
                yield (top, left), (top + height - 1, left + width - 1)
