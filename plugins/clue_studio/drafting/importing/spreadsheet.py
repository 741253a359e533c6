"""Rows and fields, from a workbook or from text as a spreadsheet or an editor saves it."""

import codecs
import csv
import re
from pathlib import Path
from typing import NamedTuple

from attrs import define, field

from clue_core import BadFile, Problem, quoted, read_bytes
from clue_studio.drafting.importing.workbook import MAX_ROWS, read_workbook

MAX_BYTES = 512 * 1024
MAX_PROBLEMS = 20

_STRAY = re.compile("[\udc80-\udcff]")  # A byte that is not UTF-8, as Python keeps it.
_PADDING = " \t\x0b\x0c\x1a\N{NO-BREAK SPACE}\u2007\u202f\u200b\ufeff"


class Row(NamedTuple):
    """A line that is not blank."""

    line: int
    fields: list[str]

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


def read_sheets(path: Path) -> list[Sheet]:
    """A text file as one sheet, or each sheet of a workbook that has something in it."""
    raw = read_bytes(path, MAX_BYTES)
    if not raw.startswith(b"PK\3\4"):
        return [_text_sheet(path, raw)]
    sheets = []
    for name, lines in read_workbook(path, raw).items():
        rows = (_row(number, fields) for number, fields in enumerate(lines, 1))
        sheets.append(Sheet(f"{path} ({name})", [row for row in rows if row.filled]))
    return [sheet for sheet in sheets if sheet.rows] or [Sheet(str(path), [])]


def _text_sheet(path: Path, raw: bytes) -> Sheet:
    """Lines, split at whichever of comma, semicolon and tab splits most of them."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Excel's "Unicode Text".
        text = raw.decode("utf-16", errors="replace")
    else:
        text = raw.decode("utf-8-sig", errors="surrogateescape")
    if "\0" in text:
        fix = 'In the spreadsheet, save it as .xlsx, .ods or "CSV UTF-8".'
        raise BadFile.at(path, 1, f"is not UTF-8 text, or a workbook that can be read. {fix}")
    sheet = Sheet(str(path), [])
    numbered = [it for it in enumerate(re.split("\r\n?|\n", text), 1) if it[1].strip(" \t,;")]
    if len(numbered) > MAX_ROWS:
        raise BadFile.at(path, None, f"has more than the limit of {MAX_ROWS:,} lines")
    lines = {number: _western(sheet, number, line) for number, line in numbered}
    readings = [_split(path, lines, separator) for separator in ",;\t"]
    sheet.rows = max(
        readings, key=lambda it: sum(len(r.filled) > 1 for r in it if not r.is_comment)
    )
    return sheet


def _western(sheet: Sheet, number: int, line: str) -> str:
    """Excel's plain "CSV" is Windows-1252 in western Europe and the Americas. Say what was read."""
    read = _STRAY.sub(lambda it: bytes([ord(it[0]) - 0xDC00]).decode("cp1252", "replace"), line)
    fix = 'save the file as "CSV UTF-8"'
    if "\N{REPLACEMENT CHARACTER}" in read:
        sheet.refuse(number, f"has a letter that cannot be read: {fix}")
    elif read != line.replace("\udca0", "\N{NO-BREAK SPACE}"):
        sheet.warn(number, f"is not UTF-8, and was read as {quoted(read)}. If that is wrong, {fix}")
    return read


def _row(number: int, fields: list[str]) -> Row:
    return Row(number, [text.strip(_PADDING) for text in fields])


def _split(path: Path, lines: dict[int, str], separator: str) -> list[Row]:
    rows = []
    for number, line in lines.items():
        if re.fullmatch(r'"?sep=.?"?[,;\s]*', line):  # Excel's hint is no row.
            continue
        try:
            # A line at a time, so that a stray quote cannot swallow the lines after it.
            fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise BadFile.at(path, number, f"cannot be read: {error}") from None
        if (row := _row(number, fields)).filled:
            rows.append(row)
    return rows
