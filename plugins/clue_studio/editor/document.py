"""The text of an edition, as the studio changes it."""

from collections.abc import Iterator, Sequence
from typing import Any

from clue_assistant import TomlDocument
from clue_core import ClueError, KeyPath, TomlFile

MAX_SIZE = 10_000  # Keeping the layout is slow: an edit of so many keys takes about a second.


def value_at(data: Any, path: Sequence[str | int]) -> Any:
    """What plain data has at a path, or None."""
    for key in path:
        in_list = isinstance(data, list) and isinstance(key, int) and 0 <= key < len(data)
        if not in_list and not (isinstance(data, dict) and key in data):
            return None
        data = data[key]
    return data


def within(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """A value and all that lies in its tables and lists, each with its path."""
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from within(inner, (*path, key))


def leaves(table: dict[str, Any], path: KeyPath = ()) -> dict[KeyPath, Any]:
    """Each value within a table that is no table itself, or is an empty one, by its path."""
    found: dict[KeyPath, Any] = {}
    for key, value in table.items():
        is_table = isinstance(value, dict) and value
        found |= leaves(value, (*path, key)) if is_table else {(*path, key): value}
    return found


class Document(TomlDocument):
    """One that is small enough to save as the author types. Bad TOML raises `BadFile`."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(TomlFile(name, text))

    def check_change(self, wanted: dict[str, Any]) -> None:
        if max(self.text.count("\n"), _size(self.data), _size(wanted)) > MAX_SIZE:
            limit = f"the limit of {MAX_SIZE:,} lines or values"
            raise ClueError(f"{self.file.name} would be past {limit}. Shorten it in the File tab.")


def _size(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_size, items))
