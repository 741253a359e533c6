"""A TOML text that is changed a key at a time, and keeps its comments, order and layout."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from functools import partial
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, SingleKey, Table, Whitespace

from clue_core import BadFile, ClueError, KeyPath, TomlFile
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.toml_text import WIDTH, toml_key, toml_value

HEADINGS = 2  # New tables down to this depth get a [heading]; deeper ones are written inline.
MAX_SIZE = 10_000  # Keeping the layout is slow: an edit of so many keys takes about a second.
_LONGEST_MATCHED = 300  # A longer list is written afresh: matching takes the square of its length.


def value_at(data: Any, path: Sequence[str | int]) -> Any:
    """What plain data has at a path, or None."""
    for key in path:
        in_list = isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data)
        if not in_list and not (isinstance(data, dict) and key in data):
            return None
        data = data[key]
    return data


class Document:
    """The `text` of a file, and the plain `data` that it holds. Bad TOML raises `BadFile`."""

    def __init__(self, name: str, text: str) -> None:
        self._name, self.text = name, text
        self.data: Data = TomlFile(name, text).data

    def become(self, wanted: Data) -> None:
        """Change only the lines that differ from what is wanted."""
        # tomlkit cannot put a heading under every layout of dotted keys, but inline always fits.
        for headings in (HEADINGS, 0):
            if self._attempt(wanted, partial(_sync, wanted=wanted, headings=headings)):
                return
        raise ClueError(f"{self._name} is laid out in a way that the studio cannot change here.")

    def rename_keys(self, names: dict[KeyPath, str]) -> None:
        """Give the keys at some paths new names, where they stand."""
        wanted = _with_keys_renamed(self.data, names, ())
        if not self._attempt(wanted, lambda tree: _rename_keys(tree, names, ())):
            self.become(wanted)

    def _attempt(self, wanted: Data, change: Callable[[Any], None]) -> bool:
        """Keep a change only if the engine's own reader finds in it just what was wanted."""
        if _same(self.data, wanted):
            return True
        if max(self.text.count("\n"), _size(self.data), _size(wanted)) > MAX_SIZE:
            limit = f"the limit of {MAX_SIZE:,} lines or values"
            raise ClueError(f"{self._name} would be past {limit}. Shorten it in the File tab.")
        with suppress(TOMLKitError, BadFile, ValueError):
            tree = tomlkit.parse(self.text)
            change(tree)
            text = tree.as_string()
            text = text if self.text.endswith("\n\n") else re.sub(r"\n\n+\Z", "\n", text)
            changed = TomlFile(self._name, text)
            if _same(changed.data, wanted):
                self.text, self.data = changed.text, changed.data
                return True
        return False


def _size(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_size, items))


def _same(one: Any, other: Any) -> bool:
    """Equal as TOML is: `true` is not `1`."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other))
    return repr(one) == repr(other)


def _sync(table: Any, wanted: Data, headings: int) -> None:
    now = table.unwrap()
    headings = 0 if isinstance(table, InlineTable) else headings
    for key in now.keys() - wanted.keys():
        with _closing_comments_kept(table, key):
            del table[key]
    for key, value in wanted.items():
        if key not in now:
            _add(table, key, value, headings)
        elif _same(now[key], value):
            continue
        elif _stays_table(table[key], value):
            _sync(table[key], value, max(headings - 1, 0))
        elif _stays_list(table[key], value):
            _sync_list(table[key], now[key], value)
        elif isinstance(now[key], dict) or isinstance(table[key], AoT):
            with _closing_comments_kept(table, key):
                del table[key]
            _add(table, key, value, headings)
        else:
            table[key] = _inline(key, value)


def _stays_table(item: Any, value: Any) -> bool:
    """A table with no heading or braces of its own would vanish with its last key."""
    if not isinstance(item, dict) or not isinstance(value, dict):
        return False
    return bool(value) or (isinstance(item, Table) and not item.is_super_table())


def _stays_list(item: Any, value: Any) -> bool:
    if not (isinstance(item, Array | AoT) and isinstance(value, list) and item and value):
        return False
    if max(len(item), len(value)) > _LONGEST_MATCHED:
        return False
    return isinstance(item, Array) or all(isinstance(it, dict) for it in value)


def _sync_list(array: Array | AoT, now: list[Any], wanted: list[Any]) -> None:
    matcher = SequenceMatcher(None, [*map(repr, now)], [*map(repr, wanted)], autojunk=False)
    for tag, start, stop, first, last in reversed(matcher.get_opcodes()):
        for at in reversed(range(start, stop) if tag != "equal" else ()):
            if first + at - start >= last:
                del array[at]
            elif isinstance(value := wanted[first + at - start], dict) and type(now[at]) is dict:
                _sync(array[at], value, 0)
            else:
                array[at] = _inline("", value)
        for n, value in enumerate(wanted[first + stop - start : last]):
            array.insert(stop + n, value if isinstance(array, AoT) else _inline("", value))
    if isinstance(array, Array) and len(text := array.as_string()) > WIDTH and "\n" not in text:
        array.multiline(True)


def _inline(key: str, value: Any) -> Any:
    return tomlkit.value(toml_value(value, WIDTH - len(key) - 3))


def _add(table: Any, key: str, value: Any, headings: int) -> None:
    if headings and isinstance(value, dict):
        only_tables = bool(value) and all(isinstance(it, dict) for it in value.values())
        item = tomlkit.table(is_super_table=only_tables and headings > 1)
        _sync(item, value, headings - 1)
    else:
        item = _inline(key, value)
    closing = _take_closing_comments(table) if isinstance(table, Table) else []
    table[key] = item
    if isinstance(table, Table):
        _last_body(table).extend(closing)
        if isinstance(item, Table) and not closing:
            _last_body(table).append((None, Whitespace("\n")))
    elif isinstance(table, Container) and not isinstance(item, Table):
        _lift_above_comments(table.body, item)


def _lift_above_comments(body: list[Any], item: Any) -> None:
    """tomlkit puts a new top-level key between the first heading and the comments about it."""
    at = first = next((n for n, (_, it) in enumerate(body) if it is item), 0)
    while first and isinstance(body[first - 1][1], Comment):
        first -= 1
    if 0 < first < at < len(body) - 1 and isinstance(body[first - 1][1], Whitespace):
        body.insert(first - 1, body.pop(at))
        heading = body[at + 1][1]
        if isinstance(heading, Table):
            heading.trivia.indent = heading.trivia.indent.lstrip("\n")


def _last_body(table: Table) -> list[Any]:
    """The lines with which a table ends, which are its last subtable's if it has any."""
    body = table.value.body
    key, last = body[-1] if body else (None, None)
    return _last_body(last) if key and isinstance(last, Table) and not key.is_dotted() else body


def _take_closing_comments(table: Table) -> list[Any]:
    """The comments after a table's last blank line are about the next heading, and stay by it."""
    body = _last_body(table)
    for at in reversed(range(len(body))):
        if isinstance(body[at][1], Whitespace):
            closing = body[at:]
            del body[at:]
            return closing
        if not isinstance(body[at][1], Comment):
            break
    return []


@contextmanager
def _closing_comments_kept(table: Any, key: str) -> Iterator[None]:
    """Around the removal of a subtable, which would take the next heading's comments with it."""
    gone = table[key]
    closing = _take_closing_comments(gone) if isinstance(gone, Table) else []
    body = getattr(table.value if isinstance(table, Table) else table, "body", [])
    at = next((n for n, (_, item) in enumerate(body) if item is gone), None)
    yield
    if at is not None and len(closing) > 1:
        text = "".join(item.as_string() for _, item in closing[1:])
        body[at] = (None, Whitespace(text, fixed=True))


def _with_keys_renamed(data: Any, names: dict[KeyPath, str], path: KeyPath) -> Any:
    if isinstance(data, list):
        return [_with_keys_renamed(it, names, (*path, n)) for n, it in enumerate(data)]
    if not isinstance(data, dict):
        return data
    return {
        names.get((*path, key), key): _with_keys_renamed(it, names, (*path, key))
        for key, it in data.items()
    }


def _rename_keys(item: Any, names: dict[KeyPath, str], path: KeyPath) -> None:
    if isinstance(item, Array | AoT):
        for n, inner in enumerate(item):
            _rename_keys(inner, names, (*path, n))
    if not isinstance(item, Container | Table | InlineTable):
        return
    body = (item if isinstance(item, Container) else item.value).body
    for at, (key, inner) in enumerate(body):
        if key is None:
            continue
        _rename_keys(inner, names, (*path, key.key))
        if (name := names.get((*path, key.key))) is not None:
            # tomlkit has no call for this: a key that is removed and added goes to the end.
            written = key.as_string()
            original = written.replace(written.strip(), toml_key(name), 1)
            renamed = SingleKey(name, sep=key.sep, original=original)
            renamed._dotted = key.is_dotted()
            body[at] = (renamed, inner)
            if isinstance(inner, Table | AoT):
                inner.invalidate_display_name()
