"""Puts a list's items in a new order, each with the comments above it and beside it.

tomlkit's own `insert` and `del` drop a comment with its item, and write invalid TOML after an item
that has a comment and no comma, which is just how people write notes. So tomlkit finds the items,
and what lies between them is laid out here.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from tomlkit.container import Container
from tomlkit.items import AoT, Comment, Null, Table, Whitespace

from clue_assistant.toml_editing.values import TOML_WIDTH, fingerprint

Line = tuple[Any, Any]  # As tomlkit keeps one: a key or None, and an item.

_BETWEEN_ITEMS = re.compile(r"(?:[\s,]|#.*)*")
_COMMENT = re.compile(r"[ \t]*#.*")


def origins(now: Sequence[Any], wanted: Sequence[Any]) -> list[int | None]:
    """For each wanted item, the place of the one that it was, or None if it is new.

    Equal items are the same item. Of the others, the first to come is a change of the first to go.
    """
    old, new = [*map(fingerprint, now)], [*map(fingerprint, wanted)]
    found: list[int | None] = [None] * len(new)
    # Matching the ends first tells which of several equal items has come or gone.
    head = tail = 0
    while head < min(len(old), len(new)) and old[head] == new[head]:
        found[head] = head
        head += 1
    while head + tail < min(len(old), len(new)) and old[-tail - 1] == new[-tail - 1]:
        tail += 1
        found[-tail] = len(old) - tail
    places: dict[str, deque[int]] = defaultdict(deque)
    for at in range(head, len(old) - tail):
        places[old[at]].append(at)
    for at in range(head, len(new) - tail):
        if places[new[at]]:
            found[at] = places[new[at]].popleft()
    gone = sorted({*range(len(old))} - {*found})
    come = [at for at, origin in enumerate(found) if origin is None]
    for at, origin in zip(come, gone, strict=False):
        found[at] = origin
    return found


class _Item(NamedTuple):
    """What surrounds an item between [brackets]."""

    space: str = " "  # What parts it from the item before: a line break and an indent, or a space.
    above: tuple[str, ...] = ()
    beside: str = ""


class Brackets:
    """A list that is written `[like, this]`, with the text of each of its items."""

    def __init__(self, text: str, items: Sequence[str]) -> None:
        gaps, at = [], 1
        for item in (*items, "]"):
            gap = _BETWEEN_ITEMS.match(text, at)
            assert gap
            gaps.append(gap[0])
            at = gap.end() + len(item)
        self._opening = _comment_beside(gaps[0])
        self._items = [
            _Item(_space(before), _comments_above(before), _comment_beside(after))
            for before, after in pairwise(gaps)
        ]
        self._closing = _Item(_space(gaps[-1]), _comments_above(gaps[-1]))
        self._last_comma = "," in _COMMENT.sub("", gaps[-1])

    def rewritten(self, texts: Sequence[str], origins: Sequence[int | None]) -> str:
        """The list with other items. A comment about one that has gone stays where it was."""
        spaces, closing, last_comma = self._layout(texts)
        left = self._comments_left(origins)
        indent = next((it for it in spaces if "\n" in it), "\n    ").lstrip("\n")
        lines, beside = ["["], self._opening
        for at, (text, origin) in enumerate(zip(texts, origins, strict=True)):
            item = _Item() if origin is None else self._items[origin]
            comments = [*left.get(origin, ()), *item.above] if origin is not None else []
            if origin is None and len(self._items) <= at == len(texts) - 1:  # It is added last.
                comments, closing = [*closing.above], closing._replace(above=())
            space = spaces[at] if "\n" in spaces[at] or not (beside or comments) else f"\n{indent}"
            comma = "," if last_comma or at < len(texts) - 1 else ""
            lines += [beside, _with_comments(space, comments), text, comma]
            beside = item.beside
        comments = [*left.get(None, ()), *closing.above]
        space = closing.space if "\n" in closing.space or not (beside or comments) else "\n"
        return "".join([*lines, beside, _with_comments(space, comments), "]"])

    def _layout(self, texts: Sequence[str]) -> tuple[list[str], _Item, bool]:
        """The space before each place in the list, its end, and whether a comma comes last."""
        spaces, closing = [it.space for it in self._items], self._closing
        on_one_line = not any("\n" in space for space in (*spaces, closing.space))
        ends_a_line = closing._replace(space=closing.space if "\n" in closing.space else "\n")
        if not texts:
            return [], closing, False
        if not spaces and (texts[0].startswith("{") or not on_one_line):
            return ["\n  "] * len(texts), ends_a_line, True
        if on_one_line and len(", ".join(texts)) + 2 > TOML_WIDTH:
            return ["\n    "] * len(texts), ends_a_line, True
        spaces = spaces or [""]
        usual = spaces[-1] if len(spaces) > 1 or "\n" in spaces[-1] else " "
        more = len(texts) - len(spaces)
        is_longer = more > 0 and "\n" in closing.space
        return spaces + [usual] * more, closing, self._last_comma or is_longer

    def _comments_left(self, origins: Sequence[int | None]) -> dict[int | None, list[str]]:
        """Those of items that have gone, by the next item that stays, or None for the end."""
        left: dict[int | None, list[str]] = {}
        waiting: list[str] = []
        kept = {*origins}
        for at, item in enumerate(self._items):
            if at in kept:
                left[at], waiting = waiting, []
            else:
                indent = item.space.strip("\n")
                waiting += [*item.above, *([indent + item.beside.lstrip()] if item.beside else [])]
        return left | {None: waiting}


def _space(gap: str) -> str:
    """With the blank lines that come before any comment."""
    if "\n" not in gap:
        return gap.rpartition(",")[2]
    lines = gap.split("\n")[1:]
    blank = next((n for n, line in enumerate(lines) if line.strip()), len(lines) - 1)
    return "\n" * (blank + 1) + lines[-1].partition(",")[0]


def _comment_beside(gap: str) -> str:
    found = _COMMENT.search(gap.partition("\n")[0])
    return found[0] if found else ""


def _comments_above(gap: str) -> tuple[str, ...]:
    """Lines of comment, with any blank lines among and after them."""
    lines = (re.sub(r"^(\s*),", r"\1", line) for line in gap.split("\n")[1:-1])
    text = "".join(f"{line.rstrip()}\n" for line in lines).lstrip("\n")
    return tuple(text.split("\n")[:-1])


def _with_comments(space: str, comments: Sequence[str]) -> str:
    breaks, newline, indent = space.rpartition("\n")
    return breaks + newline + "".join(f"{line}\n" for line in comments) + indent


def give_headings_their_comments(document: Container) -> None:
    """Make the comments right above each [[heading]] a part of its table, to move with it."""
    above: list[tuple[list[Line], int]] = []
    for item, body, at in _in_order(document.body):
        if isinstance(item, Comment):
            above.append((body, at))
            continue
        if isinstance(item, Table) and item.is_aot_element():
            text = "".join(lines[n][1].as_string() for lines, n in above)
            item.trivia.indent = text + item.trivia.indent
            for lines, n in above:
                lines[n] = (None, Null())
        above = []


def _in_order(body: list[Line]) -> Iterator[tuple[Any, list[Line], int]]:
    """Each line as it is written, with where it is kept. A table stands for its heading."""
    for at, (_, item) in enumerate(body):
        for inner in item.body if isinstance(item, AoT) else [item]:
            if not (isinstance(inner, Table) and inner.is_super_table()):
                yield inner, body, at
            if isinstance(inner, Table):
                yield from _in_order(inner.value.body)


def comments_in(table: Table) -> str:
    """Those on lines of their own, above a [[heading]] and under it."""
    inner = (it.as_string() for it, _, _ in _in_order(table.value.body) if isinstance(it, Comment))
    text = table.trivia.indent.strip("\n \t") + "\n" + "".join(inner)
    return "".join(f"{line}\n" for line in text.split("\n") if line)


def reorder_tables(array: AoT, tables: Sequence[Table], ends: Sequence[list[Line]]) -> None:
    """Make [[tables]] these ones. `ends` is what followed each of the old, and keeps its place."""
    kept, left = {id(table) for table in tables}, ""
    for table in array.body:
        if id(table) in kept:
            table.trivia.indent, left = left + table.trivia.indent, ""
        else:
            left += comments_in(table)
    *between, last = ends
    spare = [line for end in between[len(tables) - 1 :] for line in end if type(line[1]) is Comment]
    between += [[(None, Whitespace("\n"))] for _ in tables]
    closing = [(None, Whitespace(left, fixed=True)), *spare, *last]
    for table, end in zip(tables, [*between[: len(tables) - 1], closing], strict=True):
        last_body(table).extend(end)
    array.body[:] = tables


def last_body(table: Table) -> list[Line]:
    """The lines with which a table ends, which are its last subtable's if it has any."""
    body = table.value.body
    key, last = body[-1] if body else (None, None)
    last = last.body[-1] if isinstance(last, AoT) and last.body else last
    return last_body(last) if key and isinstance(last, Table) and not key.is_dotted() else body


def take_closing_comments(table: Table) -> list[Line]:
    """The comments after a table's last blank line are about the next heading, and stay by it."""
    body = last_body(table)
    for at in reversed(range(len(body))):
        if isinstance(body[at][1], Whitespace):
            closing = body[at:]
            del body[at:]
            return closing
        if not isinstance(body[at][1], Comment | Null):
            break
    return []
