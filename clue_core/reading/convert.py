"""Frozen objects out of checked data, and plain data out of them again."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any, TypeVar, get_args, get_origin

import attrs
import cattrs

from clue_core.errors import BadFile
from clue_core.reading.checker import Checker
from clue_core.reading.key_kinds import (
    field_of,
    is_union,
    key_types,
    member_for,
    name_member,
    other_keys,
)
from clue_core.reading.toml_file import TomlFile

T = TypeVar("T")


def _from_union(value: Any, kind: Any) -> Any:
    member = name_member(value, kind) or member_for(value, kind)
    return None if value is None else _converter.structure(value, member)


def _from_table(value: Any, cls: Any) -> Any:
    """cattrs' own hook knows no `if_`, no class that holds itself, and no further keys."""
    kinds, given = key_types(cls), {}
    for key in kinds:
        if key in value:
            field = field_of(cls, key)
            typed = _converter.structure(value[key], kinds[key]) if field.type else value[key]
            given[field.alias or key] = typed
    if rest := other_keys(cls):
        given[rest] = _frozen({key: item for key, item in value.items() if key not in kinds})
    return cls(**given)


def _is_table(kind: Any) -> bool:
    return isinstance(kind, type) and attrs.has(kind)


def _is_mapping(kind: Any) -> bool:
    origin: object = get_origin(kind)
    return origin is Mapping


def _from_mapping(value: Any, kind: Any) -> Any:
    item = get_args(kind)[1]
    return MappingProxyType({key: _converter.structure(value[key], item) for key in value})


def _frozen(value: Any, _: Any = None) -> Any:
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(item) for key, item in value.items()})
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


_converter = cattrs.Converter(detailed_validation=False)
_converter.register_structure_hook_func(is_union, _from_union)
_converter.register_structure_hook_func(_is_table, _from_table)
_converter.register_structure_hook_func(_is_mapping, _from_mapping)
_converter.register_structure_hook_func(lambda kind: kind is Any, _frozen)


def build(data: Any, cls: type[T]) -> T:
    """An object out of data that a `Checker` has passed."""
    return _converter.structure(data, cls)


def structure(file: TomlFile, cls: type[T]) -> T:
    """A TOML file as an attrs class, or `BadFile` with every problem in it."""
    checker = Checker()
    data = checker.check(file.data, cls)
    if checker.findings:
        raise BadFile(map(file.place, checker.findings))
    return build(data, cls)


def plain(value: Any) -> Any:
    """A value as dicts, lists and scalars. TOML has no null, so a key that is None is left out."""
    cls: type = type(value)
    if hasattr(cls, "__attrs_attrs__"):
        others = getattr(value, rest) if (rest := other_keys(cls)) else {}
        own = {key: getattr(value, field_of(cls, key).name) for key in key_types(cls)}
        value = {**own, **others}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value.value if isinstance(value, Enum) else value
