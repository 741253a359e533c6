"""Checks plain data against a type, and says what is wrong in words that an author can act on.

cattrs coerces in silence ("false" becomes True, 2.7 becomes 2), so nothing reaches it unchecked.
"""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date, time
from math import isfinite
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

import attrs

from clue_core.errors import Finding, KeyPath
from clue_core.fault import Fault
from clue_core.reading import faults, key_kinds
from clue_core.reading.key_kinds import BAD, as_key, field_of, fits, is_union, key_types
from clue_core.reading.kinds import Form, Mark, Names
from clue_core.reading.toml_file import MAX_NESTING
from clue_core.text import UNPRINTABLE, closest_name, listing, one_line, quoted

MAX_NAME = 80
MAX_TEXT = 1000
MAX_PROSE = 5000
MAX_ITEMS = 5000
GONE: Any = object()  # In a layer, stands for a `false` that removes what is inherited.


class Whole(dict[str, Any]):
    """In a layer, a table that replaces the inherited one, and is not merged into it."""


def any_text(value: str) -> bool:
    """An `is_name` for when the names are not known, so that any text may be one."""
    return value != ""


@attrs.define
class Checker:
    """Walks a value beside its type, returning it tidied and without the parts that are wrong."""

    partial: bool = False  # A layer: keys may be missing, and `false` may remove one.
    lenient: bool = False  # A record: unknown keys are skipped.
    on_name: Callable[[str, Names, KeyPath], Any] | None = None
    is_name: Callable[[str], bool] = lambda _: False
    root: type | None = None  # The class of the whole file, for hints.
    findings: list[Finding] = attrs.Factory(list)
    files: dict[KeyPath, str] = attrs.Factory(dict)  # The values that name a file.
    shown: list[tuple[KeyPath, str]] = attrs.Factory(list)  # The keys and values that players read.
    translations: Mapping[str, str] = attrs.Factory(dict)  # What to put in place of those.
    words: list[str] = attrs.Factory(list)  # What may stand in place of the name being checked.

    def check(self, value: Any, kind: Any, path: KeyPath = ()) -> Any:
        """The tidied value, or `BAD`."""
        origin, args = get_origin(kind) or kind, get_args(kind)
        if origin is Annotated:
            if self.partial and Mark.REMOVABLE in args and (value is False or value is GONE):
                return GONE
            if key_kinds.is_lone_item(value, kind):
                value = [value]
            if type(value) is int and Mark.OR_NUMBER in args and value.bit_length() < 64:
                value = str(value)
        if not fits(value, kind):
            return self._misfit(value, kind, path)
        if origin is Annotated:
            if args[0] is str:
                return self._text(value, args[1:], path)
            value = self.check(value, args[0], path)
            return Whole(value) if Mark.WHOLE in args and isinstance(value, dict) else value
        if is_union(kind):
            return self._member(value, kind, path)
        if choices := key_kinds.choices(kind):
            return key_kinds.chosen(value, choices)
        if isinstance(value, str):
            return self._text(value, (), path)
        if isinstance(value, date | time) or (type(value) is float and not isfinite(value)):
            return self._refuse(faults.UNRECORDABLE, value, path)
        if not isinstance(value, dict | list):
            return value
        if len(value) > MAX_ITEMS:
            return self.note(faults.TOO_MANY_ITEMS.at(path, path=path, limit=MAX_ITEMS))
        if len(path) > 2 * MAX_NESTING:
            return self.note(faults.VALUE_TOO_DEEP.at(path, path=path[:3]))
        if isinstance(value, dict) and attrs.has(origin):
            return self._table(value, origin, path)
        if isinstance(value, dict):
            return self._mapping(value, args or (str, Any), path)
        if origin is tuple and args and args[-1] is not ...:
            if len(value) != len(args):
                return self._unexpected(value, path, _expected(kind))
            pair = [self.check(value[n], arg, (*path, n)) for n, arg in enumerate(args)]
            return BAD if BAD in pair else pair
        items = [self.check(v, args[0] if args else Any, (*path, n)) for n, v in enumerate(value)]
        return [item for item in items if item is not BAD]

    def note(self, finding: Finding) -> Any:
        """Note a finding, and return `BAD`."""
        self.findings.append(finding)
        return BAD

    def _refuse(self, fault: Fault, value: Any, path: KeyPath, **values: Any) -> Any:
        return self.note(fault.at(path, path=path, value=_shown(value), **values))

    def _unexpected(
        self, value: Any, path: KeyPath, expected: str, meant: str | None = None
    ) -> Any:
        return self._refuse(faults.UNEXPECTED, value, path, expected=expected, meant=meant)

    def _misfit(self, value: Any, kind: Any, path: KeyPath) -> Any:
        bare = get_args(kind)[0] if get_origin(kind) is Annotated else kind
        expected = _expected(kind)
        if not isinstance(value, str):
            return self._unexpected(value, path, expected)
        if is_union(bare) and (verb := as_key(value)) in key_kinds.verbs(bare):
            return self._refuse(faults.VERB_NEEDS_VALUE, value, path, expected=expected, verb=verb)
        words = [choice for choice in key_kinds.all_choices(bare) if isinstance(choice, str)]
        return self._unexpected(value, path, expected, closest_name(value, words))

    def _member(self, value: Any, union: Any, path: KeyPath) -> Any:
        verbs, member = key_kinds.verbs(union), key_kinds.member_for(value, union)
        # "Start" is the word "start", unless a room is called that.
        if (name := key_kinds.name_member(value, union)) and self.is_name(value):
            member = name
        if not verbs or not isinstance(value, dict):
            words = key_kinds.all_choices(union) if isinstance(value, str) else ()
            self.words = [it for it in words if isinstance(it, str)]
            checked, self.words = self.check(value, member, path), []
            return checked
        if member is None:
            return self.note(_without_verb(value, union, path))
        given = [key for key in value if as_key(key) in verbs]
        if any(as_key(key) not in key_types(member) for key in given):
            return self.note(faults.VERBS_TOGETHER.at(path, path=path, verbs=given))
        return self.check(value, member, path)

    def _text(self, value: str, marks: tuple[Any, ...], path: KeyPath) -> Any:
        if Mark.LINES in marks:
            return value
        if Mark.SHOWN in marks:
            self.shown.append((path, value))
        if Mark.SHOWN in marks or Mark.FOLLOWS_SHOWN in marks:
            value = self.translations.get(value, value)
        lines = value.strip().split("\n") if Mark.PROSE in marks else [value]
        name = next((mark for mark in marks if isinstance(mark, Names)), None)
        # A no-break space must not tell two names or keys apart.
        free = Mark.PROSE in marks or "sentences" in path[:2] or path[-1:] == ("text",)
        free = free or path[:1] == ("translations",)
        text = "\n".join(one_line(line) if free else " ".join(line.split()) for line in lines)
        if UNPRINTABLE.search(text.replace("\n", "")):
            fault = faults.BACKSLASH_IN_PATH if Mark.FILE in marks else faults.CONTROL_CODES
            return self._refuse(fault, value, path)
        limit = MAX_NAME if name else MAX_PROSE if Mark.PROSE in marks else MAX_TEXT
        if len(text) > limit:
            return self._refuse(faults.TOO_LONG, value, path, limit=limit)
        if name and not text:
            return self._refuse(faults.EMPTY_NAME, value, path)
        for form in marks:
            if isinstance(form, Form) and not re.fullmatch(form.pattern, text):
                return self._unexpected(value, path, form.expected)
        if Mark.COLOUR in marks:
            return self._colour(text, path)
        if Mark.FILE in marks and text:
            self.files[path] = text
        return self.on_name(text, name, path) if name and self.on_name else text

    def _colour(self, text: str, path: KeyPath) -> Any:
        if re.fullmatch("#[0-9a-fA-F]{6}", text):
            return text
        import webcolors

        try:
            return webcolors.name_to_hex(re.sub("[- ]", "", text))
        except ValueError:
            meant = closest_name(text, webcolors.names())
            return self._refuse(faults.NO_COLOUR, text, path, meant=meant)

    def _mapping(self, value: dict[str, Any], kinds: tuple[Any, ...], path: KeyPath) -> Any:
        table = {}
        for written, item in value.items():
            key = self.check(written, kinds[0], (*path, written))
            if key in table:
                self.note(faults.KEY_TWICE.at((*path, written), path=(*path, key)))
            elif key is not BAD:
                table[key] = self.check(item, kinds[1], (*path, written))
        return {key: item for key, item in table.items() if item is not BAD}

    def _table(self, value: dict[str, Any], cls: type, path: KeyPath) -> Any:
        kinds, table = key_types(cls), {}
        for written, item in value.items():
            key = written if written in kinds else as_key(written)
            here = (*path, written)
            if key in table:
                self.note(faults.KEY_TWICE.at(here, path=(*path, key)))
            elif key in kinds:
                checked = self.check(item, kinds[key], here)
                table[key] = self._bounded(checked, field_of(cls, key), here)
            elif not self.lenient:
                self.note(self._unknown_key(here, key, kinds))
            elif key_kinds.other_keys(cls):
                table[key] = self.check(item, Any, here)
        needed = [] if self.partial else key_kinds.needed_keys(cls)
        for key in needed:
            if key not in table:
                missing = faults.KEY_MISSING.at(
                    path, path=(*path, key), expected=_expected(kinds[key])
                )
                table[key] = self.note(missing)
        if any(table[key] is BAD for key in needed):
            return BAD
        return {key: item for key, item in table.items() if item is not BAD}

    def _unknown_key(self, path: KeyPath, key: str, kinds: Mapping[str, Any]) -> Finding:
        """With the likely fix: a spelling, or the table that the key strayed from."""
        meant = closest_name(key, kinds)
        top = key_types(self.root) if self.root and not meant else {}
        if key in top:
            return faults.KEY_BELONGS_AT_TOP.at(path, path=path)
        for table, kind in top.items():
            if attrs.has(kind) and key in key_types(kind):
                return faults.KEY_BELONGS_IN_TABLE.at(path, path=path, table=table)
        return faults.UNKNOWN_KEY.at(path, path=path, meant=meant, known=list(kinds))

    def _bounded(self, value: Any, field: "attrs.Attribute[Any]", path: KeyPath) -> Any:
        low, high = field.metadata.get("low"), field.metadata.get("high")
        for number in value if isinstance(value, list) else [value]:
            if type(number) in (int, float):
                if low is not None and not number >= low:
                    return self._refuse(faults.TOO_SMALL, number, path, least=low)
                if high is not None and not number <= high:
                    return self._refuse(faults.TOO_LARGE, number, path, most=high)
        return value


def _without_verb(table: dict[str, Any], union: Any, path: KeyPath) -> Finding:
    """What is wrong with a table that has no key to tell which of a union's classes it is."""
    verbs = key_kinds.verbs(union)
    keys = {key for cls in verbs.values() for key in key_types(cls)}
    stranger = next((key for key in table if as_key(key) not in keys), None)
    if stranger is None:
        return faults.VERB_MISSING.at(path, path=path, known=list(verbs))
    words = [*verbs, *(it for it in key_kinds.all_choices(union) if isinstance(it, str))]
    if stranger in words:
        return faults.VERB_TAKES_NO_VALUE.at((*path, stranger), path=path, verb=stranger)
    meant = closest_name(stranger, words)
    return faults.UNKNOWN_VERB.at(
        (*path, stranger), path=path, verb=stranger, meant=meant, known=list(verbs)
    )


def _expected(kind: Any) -> str:
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        for mark in args[1:]:
            if isinstance(mark, Form | Names):
                return mark.expected if isinstance(mark, Form) else f"a {mark.value} in quotes"
        return _expected(args[0])
    if is_union(kind):
        others = [_expected(it) for it in args if it is not NoneType and not key_kinds.choices(it)]
        return listing([*map(_shown, key_kinds.all_choices(kind)), *dict.fromkeys(others)], "or")
    if choices := key_kinds.choices(kind):
        return listing(map(_shown, choices), "or")
    if origin is tuple and args and args[-1] is not ...:
        return "[row, column]" if args == (int, int) else f"a list of {len(args)}"
    return key_kinds.SCALARS.get(origin) or (
        "a table" if fits({}, kind) else "a list in [brackets]"
    )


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
