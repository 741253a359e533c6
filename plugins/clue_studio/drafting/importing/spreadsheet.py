"""Rows and fields, from a workbook or from text as a spreadsheet or an editor saves it."""

import codecs
import csv
import re
from pathlib import Path
from typing import NamedTuple

import webencodings
from attrs import define, field

from clue_core import BadFile, Fault, Problem, read_bytes
from clue_studio.drafting.importing.workbook import MAX_ROWS, read_workbook

MAX_BYTES = 512 * 1024
MAX_PROBLEMS = 20

OTHER_ENCODING = Fault(
    "sheet-other-encoding",
    'is not {encoding} text. Save it again as "CSV UTF-8" or .xlsx, or give `clue import` its'
    " encoding, such as --encoding windows-1252 (western European) or --encoding windows-1251"
    " (Cyrillic).",
)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"  # A workbook with a password begins so too.
_LINE_END = re.compile("\r\n?|\n")
_SPACES = "".join(filter(str.isspace, map(chr, range(ord("\N{IDEOGRAPHIC SPACE}") + 1))))
_PADDING = _SPACES + "\x1a\N{ZERO WIDTH SPACE}\N{BYTE ORDER MARK}"


class SheetRow(NamedTuple):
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
    rows: list[SheetRow]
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


def read_sheets(path: Path, encoding: str) -> list[Sheet]:
    """A text file as one sheet, or each sheet of a workbook that has something in it."""
    raw = read_bytes(path, MAX_BYTES)
    if raw.startswith(_OLD_EXCEL):
        fix = 'In the spreadsheet, save it as .xlsx, .ods or "CSV UTF-8", with no password.'
        raise BadFile.at(path, None, f"is an old .xls file, or has a password. {fix}")
    if not raw.startswith(b"PK\3\4"):
        return [_text_sheet(path, _decoded(path, raw, encoding))]
    sheets = []
    for name, lines in read_workbook(path, raw).items():
        rows = (_row(number, fields) for number, fields in enumerate(lines, 1))
        sheets.append(Sheet(f"{path} ({name})", [row for row in rows if row.filled]))
    return [sheet for sheet in sheets if sheet.rows] or [Sheet(str(path), [])]


def _decoded(path: Path, raw: bytes, encoding: str) -> str:
    """A mark of UTF-8 or UTF-16 at the start of the file overrules `encoding`."""
    codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
    try:
        text: str = webencodings.decode(raw, codec, errors="strict")[0]
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, errors="replace")
        line = len(_LINE_END.split(before))
        raise OTHER_ENCODING.error(path, line, encoding=encoding) from None
    if "\0" in text:
        raise OTHER_ENCODING.error(path, 1, encoding=encoding)
    return text


def _text_sheet(path: Path, text: str) -> Sheet:
    """Lines, split at whichever of comma, semicolon and tab splits most of them."""
    numbered = enumerate(_LINE_END.split(text), 1)
    lines = {number: line for number, line in numbered if line.strip(" \t,;")}
    if len(lines) > MAX_ROWS:
        raise BadFile.at(path, None, f"has more than the limit of {MAX_ROWS:,} lines")
    for number, line in lines.items():
        if "\N{REPLACEMENT CHARACTER}" in line:
            raise BadFile.at(path, number, "has a letter that was lost in saving: type it again")
    readings = [_split(path, lines, separator) for separator in ",;\t"]
    rows = max(readings, key=lambda it: sum(len(r.filled) > 1 for r in it if not r.is_comment))
    return Sheet(str(path), rows)


def _row(number: int, fields: list[str]) -> SheetRow:
    return SheetRow(number, [text.strip(_PADDING) for text in fields])


def _split(path: Path, lines: dict[int, str], separator: str) -> list[SheetRow]:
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
