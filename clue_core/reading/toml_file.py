"""A TOML file as people save it, with the line of each key for messages."""

import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any

from clue_core.errors import Finding, KeyPath, Problem
from clue_core.reading import faults
from clue_core.reading.files import read_text
from clue_core.reading.names import fold

MAX_NESTING = 64

# Closing quotes are optional, so that a string with no end is one token and is scanned once.
_STRING = (
    r"""'''(?:[^']|'(?!''))*+'{0,5}|"{3}(?:[^"\\]|\\.|"(?!""))*+"{0,5}"""
    r"""|'[^'\n]*+'?|"(?:[^"\\\n]|\\.)*+"?"""
)
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[^\s\[\]{{}}=,.#'\"]+|[^ \t\r]", re.DOTALL)

# The likely slip and its fix for tomllib's commonest complaints, by their first words.
_SLIPS = {
    "Invalid value": ("bare_text", "Text needs straight quotes around it."),
    "Expected '=' after a key": (
        "bare_key",
        "A name with a space or an accent needs quotes around it.",
    ),
    "Cannot declare": ("heading_twice", "Put these lines under the first heading of that name."),
}


class TomlFile:
    """Parsed TOML that can say where a value was written."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._refuse_deep_nesting()
        try:
            self.data: dict[str, Any] = tomllib.loads(text)
        except ValueError as error:
            what, _, where = str(error).partition(" (at ")
            found = re.match(r"line (\d+)", where)
            line = int(found[1]) if found else text.rstrip().count("\n") + 1
            slip, fix = _likely_slip(what, "".join(text.split("\n")[line - 1 : line]))
            fix = fix and f" {fix}"
            raise faults.NOT_TOML.error(name, line, reason=what, fix=fix, slip=slip) from None

    @classmethod
    def read(cls, path: Path) -> "TomlFile":
        """Read a file, or raise `BadFile`."""
        return cls(str(path), read_text(path))

    def line(self, path: KeyPath) -> int:
        """The line of a key or an array's item, or else of the nearest table around it.

        A number after the key of a multi-line string counts that string's rows.
        """
        folded = tuple(_fold_key(part) if isinstance(part, str) else part for part in path)
        while folded and folded not in self._lines:
            folded = folded[:-1]
        return self._lines.get(folded, 1)

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        """A problem with the value at a path."""
        return self.place(Finding(path, message, warning))

    def place(self, finding: Finding) -> Problem:
        """A finding, with this file's name and the line of its key."""
        return finding.in_file(self.name, self.line(finding.key))

    def _refuse_deep_nesting(self) -> None:
        # tomllib recurses on brackets, and takes quadratic memory on a long dotted key.
        depth = dots = 0
        for found in _TOKEN.finditer(self.text):
            token = found[0]
            if token in "[{":
                depth += 1
            elif token in "]}":
                depth -= 1
            elif token == ".":
                dots += 1
            elif token in "\n=,":
                dots = 0
            if max(depth, dots) > MAX_NESTING:
                line = self.text.count("\n", 0, found.start()) + 1
                raise faults.FILE_TOO_DEEP.error(self.name, line, limit=MAX_NESTING)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        """tomllib keeps no positions, so scan the text, known by now to be valid, once more."""
        lines: dict[KeyPath, int] = {}
        repeats: dict[KeyPath, int] = {}  # the last index of each [[array of tables]]
        inside: list[tuple[str, KeyPath]] = []  # open brackets, each with its own path
        table: KeyPath = ()
        path: KeyPath = ()
        line, in_key, header = 1, True, 0
        for token in _TOKEN.findall(self.text):
            if token == "\n" and not inside:
                if header == 2:
                    repeats[path] = repeats.get(path, -1) + 1
                    path = (*path, repeats[path])
                    lines[path] = line
                table = path = path if header else table
                in_key, header = True, 0
            elif token[0] in "\n#." or (header and token == "]"):
                pass
            elif token == "[" and in_key:
                path, header = (), header + 1
            elif token in "[{":
                lines.setdefault(path, line)
                inside.append((token, path))
                path, in_key = ((*path, 0), False) if token == "[" else (path, True)
            elif token in "]}":
                path, in_key = inside.pop()[1], False
            elif token == ",":
                bracket, around = inside[-1]
                in_key = bracket == "{"
                path = around if in_key else (*around, int(path[len(around)]) + 1)
            elif token == "=":
                in_key = False
            elif in_key:
                if header and path in repeats:
                    path = (*path, repeats[path])
                path = (*path, _fold_key(next(iter(tomllib.loads(f"{token} = 0")))))
                lines.setdefault(path, line)
            else:
                lines.setdefault(path, line)
                first = line + (token[3:4] == "\n")
                for row in range(token.count("\n") + line - first + 1):
                    lines[(*path, row)] = first + row
            line += token.count("\n")
        return lines


def _likely_slip(complaint: str, line: str) -> tuple[str, str]:
    """A name for what is likely wrong with a line, and its fix. Both are empty if none is known."""
    if "\N{NO-BREAK SPACE}" in line:
        return "no_break_space", "The line has a no-break space: type an ordinary one."
    if line.lstrip().startswith("```"):
        return "fence", "The line with ``` came along from a web page: remove it."
    if re.search(r'"[^"]*\\(?![\\"])', line) and re.search("scape|hex", complaint):
        return "backslash", "Between double quotes, \\ starts a code: write a path with /."
    if wide := re.search("[，、＝［］｛｝＂\u3000]", re.sub(_STRING, "", line)):
        return "full_width", f'The line has a full-width "{wide[0]}": type the ordinary one.'
    if curly := re.search("[“”„«»]|(?<!\\w)[‘’]|[‘’](?!\\w)", line):
        return "curly_quote", f'The line has a curly quote, {curly[0]}: type a straight one, ".'
    return next((it for start, it in _SLIPS.items() if complaint.startswith(start)), ("", ""))


def _fold_key(key: str) -> str:
    return fold(key).replace("-", "_")
