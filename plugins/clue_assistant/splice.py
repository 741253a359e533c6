"""Adds, changes or takes out an entry in the text of some notes, and leaves all else as it was.

A library that keeps a document's style (tomlkit 0.15) writes invalid TOML when it appends after an
item that has a comment and no comma, which is just how people write notes.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from clue_core import TomlFile, printable

_MARKS = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|#.*|[][{},]""")


def keys(table: Mapping[str, Any]) -> list[str]:
    """Each key with its value. JSON's printable strings, numbers and lists are TOML's too."""
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]


def with_entry(file: TomlFile, entry: Mapping[str, Any]) -> str:
    """The text with one more entry, in the style of the log that is there."""
    text, inline = _ended(file.text), f"{{ {', '.join(keys(entry))} }}"
    name = next((key for key in file.data if key.casefold() == "log"), None)
    if name is None or _as_tables(file):
        # After a [table], a plain key would belong to it.
        if name or re.search(r"^\s*\[", text, re.MULTILINE):
            return "\n".join([text, f"[[{name or 'log'}]]", *keys(entry), ""])
        return f"{text}\nlog = [\n  {inline},\n]\n"

    spans, commas, close = _inline_log(file)
    head, tail = text[:close], text[close:]
    indent = "  "
    if spans:
        start, end = spans[-1]
        before = text[_line_start(text, start) : start]
        indent = indent if before.strip() else before
        if len(commas) < len(spans):
            head = f"{head[:end]},{head[end:]}"
    bracket = head[_line_start(head, len(head)) :]  # What is before the "]" on its line.
    if bracket.strip():
        return f"{head.rstrip()}\n{indent}{inline},\n{tail}"
    return f"{head.removesuffix(bracket)}{indent}{inline},\n{bracket}{tail}"


def with_change(file: TomlFile, n: int, entry: Mapping[str, Any]) -> str:
    """The text with another entry in the place of its nth."""
    if _as_tables(file):
        before, (header, *lines), after = _table_lines(file, n)
        return "\n".join([*before, header, *keys(entry), *filter(_is_remark, lines), *after])
    start, end = _inline_log(file)[0][n]
    return f"{file.text[:start]}{{ {', '.join(keys(entry))} }}{file.text[end:]}"


def with_key(file: TomlFile, key: str, value: object) -> str:
    """The text with a new value for a key above the log, or with None without that key."""
    text, line = file.text, "" if value is None else keys({key: value})[0]
    if not any(name.casefold().replace("-", "_") == key for name in file.data):
        start = _offset(file, "players")
        return f"{text[:start]}{line}\n{text[start:]}" if line else text
    start = _offset(file, key)
    if text[start:].lstrip().startswith("["):  # It is a [table]: hand_sizes may be one.
        after = re.compile(r"^[ \t]*\[", re.MULTILINE).search(text, text.index("]", start))
        rest = text[after.start() :] if after else ""
        return with_key(TomlFile(file.name, text[:start] + rest), key, value)
    end, depth = len(text), 0
    for mark in re.compile(rf"{_MARKS.pattern}|\n").finditer(text, start):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if not depth and mark[0][0] in "#\n":
            end = len(text[: mark.start()].rstrip())
            break
    return text[:start] + line + (text[end:] if line else text[end:].removeprefix("\n"))


def without_entry(file: TomlFile, n: int) -> str:
    """The text without its nth entry. Comments on lines of their own stay."""
    text = file.text
    if _as_tables(file):
        before, lines, after = _table_lines(file, n)
        comments = [line for line in lines if line.lstrip().startswith("#")]
        return _ended("\n".join([*before, *comments, *after]).rstrip())

    spans, commas, _ = _inline_log(file)
    start, end = spans[n]
    if n < len(commas):
        text = text[: commas[n]] + text[commas[n] + 1 :]
    head, tail = text[:start], text[end:]
    if not head[_line_start(head, start) :].strip() and (blank := re.match(r"[ \t]*\n", tail)):
        return head[: _line_start(head, start)] + tail[blank.end() :]
    return head + tail.lstrip(" ")


def with_comment(file: TomlFile, comment: str) -> str:
    """The text with a comment at its end."""
    return f"{_ended(file.text)}# {printable(comment)}\n"


def _ended(text: str) -> str:
    return text.removesuffix("\n") + "\n"


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _offset(file: TomlFile, key: str) -> int:
    return sum(len(line) + 1 for line in file.text.split("\n")[: file.line((key,)) - 1])


def _is_remark(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _table_lines(file: TomlFile, n: int) -> tuple[list[str], list[str], list[str]]:
    """The lines before the nth [[log]] table, its own, and those after it."""
    lines = file.text.split("\n")
    first = file.line(("log", n)) - 1
    headers = (at for at in range(first + 1, len(lines)) if re.match(r"\s*\[+\s*\w", lines[at]))
    end = next(headers, len(lines))
    return lines[:first], lines[first:end], lines[end:]


def _as_tables(file: TomlFile) -> bool:
    return file.text[_offset(file, "log") :].lstrip().startswith("[[")


def _inline_log(file: TomlFile) -> tuple[list[tuple[int, int]], list[int], int]:
    """Where each entry starts and ends, the comma after each, and the closing bracket."""
    spans: list[tuple[int, int]] = []
    commas: list[int] = []
    depth = start = 0
    for mark in _MARKS.finditer(file.text, _offset(file, "log")):
        if mark[0] in "[{":
            depth += 1
            start = mark.start() if depth == 2 else start
        elif mark[0] in "]}":
            depth -= 1
            if depth == 0:
                return spans, commas, mark.start()
            if depth == 1:
                spans.append((start, mark.end()))
        elif mark[0] == "," and depth == 1:
            commas.append(mark.start())
    return spans, commas, len(file.text)
