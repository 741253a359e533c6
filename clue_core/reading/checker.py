"""Checks plain data against a type, and says what is wrong in words that an author can act on.

cattrs coerces in silence ("false" becomes True, 2.7 becomes 2), so nothing reaches it unchecked.
"""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date, time
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from clue_core.reading.kinds import Form, Mark, Names
from clue_core.reading.names import fold
from clue_core.reading.toml_file import KeyPath
from clue_core.text import UNPRINTABLE, did_you_mean, listing, quoted

MAX_NAME = 80
MAX_TEXT = 1000
MAX_ITEMS = 5000
BAD: Any = object()  # Stands for a value that was refused.

_SCALARS = {bool: "true or false", int: "a whole number", float: "a number", str: "text in quotes"}


@cache
def key_types(cls: type) -> dict[str, Any]:
    """The keys that a file may set on an attrs class, with their types."""
    hints = get_type_hints(cls, include_extras=True)
    return {
        field.name: hints.get(field.name, field.type or _type_of(field.default))
        for field in attrs.fields(cls)
        if field.init and not field.metadata.get("internal")
    }


def _type_of(default: object) -> Any:
    return type(default) if type(default) in _SCALARS else Any


def dotted(path: KeyPath) -> str:
    """A path as a TOML key."""
    keys = [part for part in path if isinstance(part, str)]
    return ".".join(key if re.fullmatch(r"[\w-]{1,80}", key) else quoted(key) for key in keys)


def is_union(kind: Any) -> bool:
    """Whether a type is `A | B`."""
    return get_origin(kind) in (Union, UnionType)


def fits(value: Any, kind: Any) -> bool:
    """Whether a value has the outward shape of a type, which picks the member of a union."""
    origin = get_origin(kind) or kind
    if origin is Annotated:
        return fits(value, get_args(kind)[0])
    if is_union(kind):
        return any(fits(value, member) for member in get_args(kind))
    if choices := _choices(kind):
        return _chosen(value, choices) is not BAD
    if attrs.has(origin) or (isinstance(origin, type) and issubclass(origin, Mapping)):
        return isinstance(value, dict)
    if origin is float:
        return type(value) in (int, float)
    if origin in _SCALARS or origin is NoneType:
        return type(value) is origin
    return origin is Any or isinstance(value, list)


@attrs.define
class Checker:
    """Walks a value beside its type, returning it tidied and without the parts that are wrong."""

    partial: bool = False  # A layer: keys may be missing, and `false` may remove one.
    lenient: bool = False  # A record: unknown keys are skipped.
    on_name: Callable[[str, Names, KeyPath], Any] | None = None
    root: type | None = None  # The class of the whole file, for hints.
    faults: list[tuple[KeyPath, str]] = attrs.Factory(list)

    def check(self, value: Any, kind: Any, path: KeyPath = ()) -> Any:
        """The tidied value, or `BAD`."""
        origin, args = get_origin(kind) or kind, get_args(kind)
        if origin is Annotated and self.partial and value is False and Mark.REMOVABLE in args:
            return value
        if not fits(value, kind):
            words = [choice for choice in _all_choices(kind) if isinstance(choice, str)]
            hint = did_you_mean(value, words) if isinstance(value, str) else ""
            return self._refuse(value, path, _expected(kind), hint)
        if origin is Annotated:
            if args[0] is str:
                return self._text(value, args[1:], path)
            return self.check(value, args[0], path)
        if is_union(kind):
            return self.check(value, next(arg for arg in args if fits(value, arg)), path)
        if choices := _choices(kind):
            return _chosen(value, choices)
        if isinstance(value, str):
            return self._text(value, (), path)
        if isinstance(value, date | time) or (type(value) is float and not isfinite(value)):
            return self._refuse(value, path, "text or an ordinary number, which a record can hold")
        if not isinstance(value, dict | list):
            return value
        if len(value) > MAX_ITEMS:
            return self.fault(path, f"{dotted(path)} has more than the limit of {MAX_ITEMS} items")
        if isinstance(value, dict) and attrs.has(origin):
            return self._table(value, origin, path)
        if isinstance(value, dict):
            return self._mapping(value, args or (str, Any), path)
        if origin is tuple and args and args[-1] is not ...:
            if len(value) != len(args):
                return self._refuse(value, path, _expected(kind))
            pair = [self.check(value[n], arg, (*path, n)) for n, arg in enumerate(args)]
            return BAD if BAD in pair else pair
        items = [self.check(v, args[0] if args else Any, (*path, n)) for n, v in enumerate(value)]
        return [item for item in items if item is not BAD]

    def fault(self, path: KeyPath, message: str) -> Any:
        """Note a fault, and return `BAD`."""
        self.faults.append((path, message))
        return BAD

    def _refuse(self, value: Any, path: KeyPath, expected: str, hint: str = "") -> Any:
        verb = "has" if path and isinstance(path[-1], int) else "is"
        what = f"{dotted(path) or 'it'} {verb} {_shown(value)}"
        return self.fault(path, f"{what}: expected {expected}.{hint}")

    def _text(self, value: str, marks: tuple[Any, ...], path: KeyPath) -> Any:
        if Mark.LINES in marks:
            return value
        text = " ".join(value.split())
        name = next((mark for mark in marks if isinstance(mark, Names)), None)
        if UNPRINTABLE.search(text):
            return self._refuse(value, path, "text without control codes")
        if len(text) > (limit := MAX_NAME if name else MAX_TEXT):
            return self._refuse(value, path, f"no more than the limit of {limit} characters")
        if name and not text:
            return self._refuse(value, path, "a name")
        for form in marks:
            if isinstance(form, Form) and not re.fullmatch(form.pattern, text):
                return self._refuse(value, path, form.expected)
        return self.on_name(text, name, path) if name and self.on_name else text

    def _mapping(self, value: dict[str, Any], kinds: tuple[Any, ...], path: KeyPath) -> Any:
        table = {}
        for written, item in value.items():
            key = self.check(written, kinds[0], (*path, written))
            if key in table:
                self.fault((*path, written), f"{dotted((*path, key))} is given twice")
            elif key is not BAD:
                table[key] = self.check(item, kinds[1], (*path, written))
        return {key: item for key, item in table.items() if item is not BAD}

    def _table(self, value: dict[str, Any], cls: type, path: KeyPath) -> Any:
        kinds, fields, table = key_types(cls), attrs.fields_dict(cls), {}
        for written, item in value.items():
            key = written if written in kinds else re.sub("[- ]", "_", fold(written))
            here = (*path, written)
            if key in table:
                self.fault(here, f"{dotted((*path, key))} is given twice")
            elif key in kinds:
                table[key] = self._bounded(self.check(item, kinds[key], here), fields[key], here)
            elif not self.lenient:
                self.fault(here, f"{dotted(here)} is not a known key{self._hint(key, kinds)}")
        needed = [key for key in kinds if fields[key].default is attrs.NOTHING and not self.partial]
        for key in needed:
            if key not in table:
                what = f"{dotted((*path, key))} is missing"
                table[key] = self.fault(path, f"{what}: expected {_expected(kinds[key])}.")
        if any(table[key] is BAD for key in needed):
            return BAD
        return {key: item for key, item in table.items() if item is not BAD}

    def _hint(self, key: str, kinds: Mapping[str, Any]) -> str:
        """The likely fix for an unknown key: a spelling, or the table that it strayed from."""
        if spelling := did_you_mean(key, kinds):
            return f".{spelling}"
        top = key_types(self.root) if self.root else {}
        if key in top:
            return " here: it belongs at the top of the file."
        for table, kind in top.items():
            if attrs.has(kind) and key in key_types(kind):
                return f" here: it belongs in [{table}]."
        return f". Its table takes {listing(kinds)}."

    def _bounded(self, value: Any, field: "attrs.Attribute[Any]", path: KeyPath) -> Any:
        low, high = field.metadata.get("low"), field.metadata.get("high")
        if type(value) in (int, float):
            if low is not None and not value >= low:
                return self._refuse(value, path, f"at least {low}")
            if high is not None and not value <= high:
                return self._refuse(value, path, f"at most {high}")
        return value


def _choices(kind: Any) -> tuple[Any, ...]:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return tuple(member.value for member in kind)
    return get_args(kind) if get_origin(kind) is Literal else ()


def _all_choices(kind: Any) -> list[Any]:
    members = get_args(kind) if is_union(kind) else [kind]
    return [choice for member in members for choice in _choices(member)]


def _chosen(value: Any, choices: tuple[Any, ...]) -> Any:
    def plain(choice: Any) -> tuple[type, Any]:
        text = isinstance(choice, str)
        return type(choice), re.sub("[_ ]", "-", fold(choice)) if text else choice

    return next((choice for choice in choices if plain(choice) == plain(value)), BAD)


def _expected(kind: Any) -> str:
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        for mark in args[1:]:
            if isinstance(mark, Form | Names):
                return mark.expected if isinstance(mark, Form) else f"a {mark.value} in quotes"
        return _expected(args[0])
    if is_union(kind):
        others = [_expected(arg) for arg in args if arg is not NoneType and not _choices(arg)]
        return listing([*map(_shown, _all_choices(kind)), *others], "or")
    if choices := _choices(kind):
        return listing(map(_shown, choices), "or")
    if origin is tuple and args and args[-1] is not ...:
        return "[row, column]" if args == (int, int) else f"a list of {len(args)}"
    return _SCALARS.get(origin) or ("a table" if fits({}, kind) else "a list in [brackets]")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    return json.dumps(value, default=str)


@attrs.frozen
class NoOptions:
    """The options of a plugin that takes none."""


def options_fault(cls: Any) -> str | None:
    """Why something cannot be a plugin's options, if it cannot."""
    if not isinstance(cls, type) or not attrs.has(cls):
        return "must return an attrs class, such as one made with @attrs.frozen"
    try:
        key_types(cls)
    except NameError as error:
        return f"returned a class with a type that cannot be found: {error}"
    return None
