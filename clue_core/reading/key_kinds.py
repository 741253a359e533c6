"""What a type asks of plain data: the keys of a class, and which member of a union is meant."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import cache, lru_cache
from keyword import iskeyword
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from clue_core.reading.kinds import Mark, Names
from clue_core.reading.names import fold

BAD: Any = object()  # Stands for a value that was refused.
SCALARS = {bool: "true or false", int: "a whole number", float: "a number", str: "text in quotes"}


@cache
def _fields(cls: type) -> "dict[str, attrs.Attribute[Any]]":
    return {
        it.name[:-1] if it.name[-1] == "_" and iskeyword(it.name[:-1]) else it.name: it
        for it in attrs.fields(cls)
        if it.init and not it.metadata.get("internal")
    }


def field_of(cls: type, key: str) -> "attrs.Attribute[Any]":
    """The attrs field behind a key. That of `if` is `if_`, as for any keyword of Python."""
    return _fields(cls)[key]


@cache
def key_types(cls: type) -> dict[str, Any]:
    """The keys that a file may set on an attrs class, with their types."""
    hints = get_type_hints(cls, include_extras=True)
    return {
        key: hints.get(it.name, it.type or _type_of(it.default)) for key, it in _fields(cls).items()
    }


@cache
def other_keys(cls: type) -> str | None:
    """The field, if any, that holds the keys which a class does not declare."""
    return next((it.name for it in attrs.fields(cls) if it.metadata.get("other keys")), None)


def _type_of(default: object) -> Any:
    return type(default) if type(default) in SCALARS else Any


@lru_cache(maxsize=4096)
def as_key(written: str) -> str:
    """A key as it is declared, whatever its letter case, hyphens and spaces."""
    return re.sub("[- ]", "_", fold(written))


def is_union(kind: Any) -> bool:
    """Whether a type is `A | B`."""
    return get_origin(kind) in (Union, UnionType)


def fits(value: Any, kind: Any) -> bool:
    """Whether a value has the outward shape of a type."""
    origin = get_origin(kind) or kind
    if origin is Annotated:
        return fits(value, get_args(kind)[0]) or is_lone_item(value, kind)
    if is_union(kind):
        return any(fits(value, member) for member in get_args(kind))
    if among := choices(kind):
        return chosen(value, among) is not BAD
    if attrs.has(origin) or (isinstance(origin, type) and issubclass(origin, Mapping)):
        return isinstance(value, dict)
    if origin is float:
        return type(value) in (int, float)
    if origin in SCALARS or origin is NoneType:
        return type(value) is origin
    return origin is Any or isinstance(value, list)


def is_lone_item(value: Any, annotated: Any) -> bool:
    """Whether a value stands for a list of one. `[7, 7]` is one cell, and not two of anything."""
    kind, *marks = get_args(annotated)
    if Mark.ONE_OR_MORE not in marks:
        return False
    if not isinstance(value, list):
        return True
    item = get_args(kind)[0]
    return bool(value) and fits(value, item) and not any(fits(part, item) for part in value)


def verbs(union: Any) -> dict[str, Any]:
    """Where a union has several classes, each is known by its first key."""
    classes = [member for member in get_args(union) if attrs.has(member)]
    return {next(iter(key_types(cls)), ""): cls for cls in classes} if len(classes) > 1 else {}


def member_for(value: Any, union: Any) -> Any:
    """The member of a union that a value means, or None."""
    if isinstance(value, dict) and (classes := verbs(union)):
        given = [as_key(key) for key in value]
        if found := next((cls for verb, cls in classes.items() if verb in given), None):
            return found
        # A table with no verb is of the first class, if that class needs no key.
        first = next(iter(classes.values()))
        return first if {*given} <= key_types(first).keys() and not needed_keys(first) else None
    fitting = [member for member in get_args(union) if fits(value, member)]
    if isinstance(value, list) and value:  # One cell and several are told apart by their items.
        lists = (it for it in fitting if get_origin(it) is tuple)
        fitting = [it for it in lists if fits(value[0], get_args(it)[0])] or fitting
    return next(iter(fitting), None)


def name_member(value: Any, union: Any) -> Any:
    """The member of a union that takes a name, unless the value is exactly one of its words."""
    if not isinstance(value, str) or value in all_choices(union):
        return None
    named = (it for it in get_args(union) if any(isinstance(m, Names) for m in get_args(it)))
    return next(named, None)


def needed_keys(cls: type) -> list[str]:
    """The keys that have no default."""
    return [key for key, field in _fields(cls).items() if field.default is attrs.NOTHING]


def choices(kind: Any) -> tuple[Any, ...]:
    """The fixed values that a type allows: those of a `Literal` or an enum."""
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(member.value for member in kind)
    return get_args(kind) if get_origin(kind) is Literal else ()


def all_choices(kind: Any) -> list[Any]:
    """The fixed values of a type, or of all the members of a union."""
    members = get_args(kind) if is_union(kind) else [kind]
    return [choice for member in members for choice in choices(member)]


def chosen(value: Any, among: tuple[Any, ...]) -> Any:
    """The fixed value that is meant, however it is spelt; or `BAD`."""

    def plain(choice: Any) -> tuple[type, Any]:
        return type(choice), as_key(choice) if isinstance(choice, str) else choice

    return next((choice for choice in among if plain(choice) == plain(value)), BAD)
