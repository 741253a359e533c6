"""A TOML text that is changed a key at a time, and keeps its comments, order and layout."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import (
    AoT,
    Array,
    Comment,
    InlineTable,
    Item,
    SingleKey,
    Table,
    Trivia,
    Whitespace,
)

from clue_assistant.toml_editing import lists
from clue_assistant.toml_editing.values import TOML_WIDTH, fingerprint, toml_key, toml_value
from clue_core import BadFile, ClueError, KeyPath, TomlFile, printable

Data = dict[str, Any]

HEADINGS = 2  # New tables down to this depth get a [heading]; deeper ones are written inline.


class TomlDocument:
    """A `file`, which each change replaces. Nothing here touches the disk."""

    def __init__(self, file: TomlFile) -> None:
        self.file = file

    @property
    def text(self) -> str:
        """The text as it is now."""
        return self.file.text

    @property
    def data(self) -> Data:
        """The plain data that the text holds."""
        return self.file.data

    def become(self, wanted: Data) -> None:
        """Change only the lines that differ from what is wanted."""
        # tomlkit cannot put a heading under every layout of dotted keys, but inline always fits.
        for headings in (HEADINGS, 0):
            change = partial(_sync, now=self.data, wanted=wanted, headings=headings)
            if self._attempt(wanted, change):
                return
        raise ClueError(f"{self.file.name} is laid out in a way that cannot be changed here.")

    def rename_keys(self, names: dict[KeyPath, str]) -> None:
        """Give the keys at some paths new names, where they stand."""
        wanted = _with_keys_renamed(self.data, names, ())
        if not self._attempt(wanted, lambda tree: _rename_keys(tree, names, ())):
            self.become(wanted)

    def append(self, key: str, item: Any) -> None:
        """Add to a top-level list. If that is new or empty, a table gets a line of its own."""
        if key not in self.data:
            self.become({**self.data, key: []})
        self.splice(key, len(self.data[key]), 0, [item])

    def splice(self, key: str, at: int, count: int, new: list[Any]) -> None:
        """Put new items in the place of `count` items of a top-level list.

        tomlkit reads ten times as slowly as tomllib, so it is shown only the items near the place,
        and the last, whose line may close the list.
        """
        items, lines = self.data[key], re.findall(r".*\n|.+", self.text)
        wanted = {**self.data, key: [*items[:at], *new, *items[at + count :]]}
        last = len(items) - 1
        first, stop = max(at - 1, 0), min(at + count + 1, last)
        cuts = [0, *(self.file.line((key, n)) - 1 for n in (0, first, stop, last)), len(lines)]
        head, before, near, after, tail = ("".join(lines[a:b]) for a, b in pairwise(cuts))
        with suppress(ClueError, KeyError):  # Some layouts do not cut so.
            short = TomlDocument(TomlFile(self.file.name, head + near + tail))
            shown, n = short.data[key], at - first
            short.become({**short.data, key: [*shown[:n], *new, *shown[n + count :]]})
            rest = short.text.removeprefix(head)
            if after:
                rest = rest.removesuffix(_ended(tail)) + after + _ended(tail)
            whole = TomlFile(self.file.name, head + before + rest)
            if _same(whole.data, wanted):
                self.file = whole
        self.become(wanted)

    def add_comment(self, comment: str) -> None:
        """Add a line of comment at the end."""
        self.file = TomlFile(self.file.name, f"{_ended(self.text)}# {printable(comment)}\n")

    def check_change(self, wanted: Data) -> None:
        """Called before each change, for a subclass to refuse it."""

    def _attempt(self, wanted: Data, change: Callable[[Any], None]) -> bool:
        """Keep a change only if the engine's own reader finds in it just what was wanted."""
        if _same(self.data, wanted):
            return True
        self.check_change(wanted)
        with suppress(TOMLKitError, BadFile, ValueError):
            tree = tomlkit.parse(_ended(self.text))
            lists.give_headings_their_comments(tree)
            change(tree)
            text = tree.as_string()
            text = text if self.text.endswith("\n\n") else re.sub(r"\n\n+\Z", "\n", text)
            changed = TomlFile(self.file.name, text)
            if _same(changed.data, wanted):
                self.file = changed
                return True
        return False


class _Written(Item):
    """A value as text that is ready, which tomlkit would be slow to parse again."""

    def __init__(self, text: str) -> None:
        super().__init__(Trivia())
        self._text = text

    @property
    def value(self) -> str:
        return self._text

    def as_string(self) -> str:
        return self._text


def _ended(text: str) -> str:
    return text and text.removesuffix("\n") + "\n"


def _same(one: Any, other: Any) -> bool:
    return fingerprint(one) == fingerprint(other)


def _sync(table: Any, now: Data, wanted: Data, headings: int) -> None:
    headings = 0 if isinstance(table, InlineTable) else headings
    for key in now.keys() - wanted.keys():
        with _comments_kept(table, key):
            del table[key]
    for key, value in wanted.items():
        if key not in now:
            if not _add_in_order(table, key, wanted):
                _add(table, key, value, headings)
        elif _same(now[key], value):
            continue
        elif _stays_table(table[key], value):
            _sync(table[key], now[key], value, max(headings - 1, 0))
        elif isinstance(table[key], Array) and isinstance(value, list | tuple):
            table[key] = _Written(_list_text(table[key], now[key], value))
        elif _stays_tables(table[key], value):
            _sync_tables(table[key], now[key], value)
        elif isinstance(now[key], dict) or isinstance(table[key], AoT):
            with _comments_kept(table, key):
                del table[key]
            _add(table, key, value, headings)
        else:
            table[key] = _inline(key, value)


def _stays_table(item: Any, value: Any) -> bool:
    """A table with no heading or braces of its own would vanish with its last key."""
    if not isinstance(item, dict) or not isinstance(value, dict):
        return False
    return bool(value) or (isinstance(item, Table) and not item.is_super_table())


def _stays_tables(item: Any, value: Any) -> bool:
    is_tables = isinstance(value, list | tuple) and all(isinstance(it, dict) for it in value)
    return isinstance(item, AoT) and is_tables and bool(value)


def _list_text(array: Array, now: list[Any], wanted: Any) -> str:
    items = list(array)
    written = [item.as_string() for item in items]
    brackets, origins = lists.Brackets(array.as_string(), written), lists.origins(now, wanted)
    texts = []
    for value, at in zip(wanted, origins, strict=True):
        if at is not None and _same(now[at], value):
            texts.append(written[at])
        elif at is None or "\n" not in written[at]:  # On one line, it has no comment within it.
            texts.append(toml_value(value))
        elif isinstance(items[at], Array) and isinstance(value, list):
            texts.append(_list_text(items[at], now[at], value))
        elif isinstance(items[at], InlineTable) and isinstance(value, dict):
            _sync(items[at], now[at], value, 0)
            texts.append(items[at].as_string())
        else:
            texts.append(toml_value(value))
    return brackets.rewritten(texts, origins)


def _sync_tables(array: AoT, now: list[Data], wanted: Any) -> None:
    ends = [lists.take_closing_comments(table) for table in array.body]
    tables = []
    for value, at in zip(wanted, lists.origins(now, wanted), strict=True):
        table = tomlkit.table() if at is None else array.body[at]
        body, last_words = lists.last_body(table), list[lists.Line]()
        while body and isinstance(body[-1][1], Comment):  # New keys go above these.
            last_words.insert(0, body.pop())
        _sync(table, {} if at is None else now[at], value, 0)
        lists.last_body(table).extend(last_words)
        tables.append(table)
    lists.reorder_tables(array, tables, ends)


def _inline(key: str, value: Any) -> Any:
    return tomlkit.value(toml_value(value, TOML_WIDTH - len(key) - 3))


def _add_in_order(table: Any, key: str, wanted: Data) -> bool:
    """Put a new top-level key above the one that is wanted after it, if that is a plain key."""
    if not isinstance(table, Container) or isinstance(wanted[key], dict):
        return False
    later = [*wanted][[*wanted].index(key) + 1 :]
    for at, (name, item) in enumerate(table.body):
        if name and name.key in later and not isinstance(item, Table | AoT):
            while at and isinstance(table.body[at - 1][1], Comment):
                at -= 1
            if not any(name for name, _ in table.body[:at]):  # Stay below the file's own heading.
                at = table.body.index((name, item))
            table._insert_at(at, key, _inline(key, wanted[key]))
            return True
    return False


def _add(table: Any, key: str, value: Any, headings: int) -> None:
    if headings and isinstance(value, dict):
        only_tables = bool(value) and all(isinstance(it, dict) for it in value.values())
        item = tomlkit.table(is_super_table=only_tables and headings > 1)
        _sync(item, {}, value, headings - 1)
    else:
        item = _inline(key, value)
    if isinstance(table, InlineTable):
        _add_within_braces(table, key, item)
        return
    closing = lists.take_closing_comments(table) if isinstance(table, Table) else []
    table[key] = item
    if isinstance(table, Table):
        if "#" in table.trivia.indent:  # tomlkit has taken a comment's spaces for an indent.
            item.trivia.indent = table.trivia.indent.rpartition("\n")[2]
        lists.last_body(table).extend(closing)
        if isinstance(item, Table) and not closing:
            lists.last_body(table).append((None, Whitespace("\n")))
    elif isinstance(table, Container) and not isinstance(item, Table):
        _lift_above_comments(table.body, item)


def _add_within_braces(table: InlineTable, key: str, item: Item) -> None:
    """tomlkit would put the key after the space that closes the table, and give it none itself."""
    body = table.value.body
    closing = [body.pop()] if body and body[-1][1].as_string() == " " else []
    table[key] = item
    item.trivia.indent = " " if len(table) > 1 else ""
    table.value.body.extend(closing)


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


@contextmanager
def _comments_kept(table: Any, key: str) -> Iterator[None]:
    """Around the removal of a subtable, which would take the next heading's comments with it."""
    gone = table[key]
    tables = gone.body if isinstance(gone, AoT) else []
    closing = lists.take_closing_comments(gone) if isinstance(gone, Table) else []
    text = "".join([*map(lists.comments_in, tables), *(it.as_string() for _, it in closing[1:])])
    body = getattr(table.value if isinstance(table, Table) else table, "body", [])
    at = next((n for n, (_, item) in enumerate(body) if item is gone), None)
    yield
    if at is not None and text:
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
