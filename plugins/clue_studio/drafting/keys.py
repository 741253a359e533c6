"""The keys of a ruleset file as the attrs classes give them, for the schema and the template."""

from collections.abc import Iterator, Mapping
from enum import Enum
from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

import attrs

from clue_core import field_of, key_types


class Key(NamedTuple):
    """One key of a table."""

    name: str
    kind: Any
    default: Any  # None where there is none, or where it is a table or a list.
    about: Mapping[str, Any]  # doc, low, high and rule, as far as they are given.
    required: bool


def keys_of(table: type) -> Iterator[Key]:
    """The keys that a file may set in a table."""
    for name, kind in key_types(table).items():
        field = field_of(table, name)
        required = field.default is attrs.NOTHING  # Which is itself an enum.
        default = None if required else getattr(field.default, "value", field.default)
        yield Key(
            name,
            kind,
            default if isinstance(default, bool | int | float | str) else None,
            {name: value for name, value in field.metadata.items() if value not in (None, "")},
            required,
        )


def members(kind: Any) -> tuple[Any, ...]:
    """The types of a union, or a plain type alone."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def choices(kind: Any) -> list[Any]:
    """The values of a `Literal` or an enum; none for any other type."""
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [member.value for member in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []
