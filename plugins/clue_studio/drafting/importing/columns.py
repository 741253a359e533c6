"""A setup that names its columns, in a row such as `Name, Type, Letter`, may have any order."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from clue_studio.drafting.importing.spreadsheet import SheetRow

_LABELS = {
    "type": "(?:card)?(?:type|kind|category)",
    "letter": "letter|initial|symbol|key|code",
    "name": "(?:card|room)?name",
    "colour": "colou?r",
    "row": "(?:start(?:ing)?)?row",
    "column": "(?:start(?:ing)?)?col(?:umn)?",
}
_USUAL_ORDER = ("tag", "letter", "name", "colour", "other", "row", "column")


def in_usual_order(rows: Iterable[SheetRow], is_tag: Callable[[str], object]) -> Iterator[SheetRow]:
    """The rows, less those that name columns, with their fields as a plain setup has them.

    Where no column has the tags, each list has a heading, and the next heading ends its columns.
    """
    labels: list[str] = []
    for row in rows:
        named = [_label(text) for text in row.fields]
        if "name" in named and len({*named} - {"other"}) > 1 and not row.is_comment:
            labels = named
        elif row.is_comment or (len(row.filled) == 1 and is_tag(row.filled[0])):
            labels = labels if "type" in labels else []
            yield row
        else:
            cells = zip_longest(labels, row.fields, fillvalue="")
            parts = [(_part(label, text, is_tag), text) for label, text in cells]
            parts.sort(key=lambda it: _USUAL_ORDER.index(it[0]))
            yield row._replace(fields=[text for _, text in parts])


def _label(text: str) -> str:
    word = re.sub(r"[\W_]", "", text[:80].casefold())
    return next((label for label, words in _LABELS.items() if re.fullmatch(words, word)), "other")


def _part(label: str, text: str, is_tag: Callable[[str], object]) -> str:
    """A type may be `Card`, and people may have their colours under the rooms' letters."""
    if label == "type":
        return "tag" if is_tag(text) else "other"
    return "other" if not label or (label == "letter" and len(text) > 1) else label
