"""A JSON Schema of the ruleset file, for completion in TOML editors.

The studio makes its forms from the same schema. The keywords that start with `x-` are for those.
"""

import json
from collections.abc import Callable, Collection, Mapping
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

import attrs
import click

from clue_core import (
    Form,
    Layer,
    Mark,
    Names,
    PluginError,
    Plugins,
    key_types,
)
from clue_mechanics import Refers
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.keys import Key, choices, keys_of, members

SCHEMA_FILE = "clue.schema.json"

Reword = Callable[[type, str, Data], Data]  # Given a class, a key and its schema, gives another.

_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string"}
_LISTING_HOOKS = {"clue_bots", "clue_commands", "clue_rulesets", "clue_inspect", "clue_usual_bot"}
_REMOVED = {"const": False, "description": "Removes what a layer below gives."}


def schema_text(plugins: Plugins) -> str:
    """The schema as a file."""
    return json.dumps(ruleset_schema(plugins), indent=2) + "\n"


def ruleset_schema(plugins: Plugins, reword: Reword = lambda _table, _key, shape: shape) -> Data:
    """The schema. It keeps to draft 7, since editors lag behind the newer drafts."""
    schema = _Schema(reword)
    whole_file = schema.table(plugins.file_class())
    keys = whole_file["properties"]
    for name in keys.keys() - key_types(Layer).keys():
        keys[name]["x-plugin"] = True
    shipped = {"type": "string", "examples": list(plugins.rulesets())}
    keys["extends"]["anyOf"] = [shipped, {"type": "array", "items": shipped}]
    keys["plugins"]["properties"] = known = {}
    for plugin in plugins.all:
        if plugin.hooks.keys() - _LISTING_HOOKS and "clue_tables" not in plugin.hooks:
            try:
                table = schema.table(plugins.options_class(plugin.name))
            except PluginError as error:
                click.echo(f"warning: {error}", err=True)
            else:
                known[plugin.name] = {"description": plugin.description} | _or(table, _REMOVED)
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Clue ruleset"}
    return heading | whole_file | {"definitions": schema.definitions}


class _Schema:
    """Turns types into schemas. A class that may hold itself, as a step does, is defined once."""

    def __init__(self, reword: Reword) -> None:
        self._reword = reword
        self.definitions: Data = {}
        self._names: dict[type, str] = {}
        self._within: list[type] = []

    def table(self, table: type) -> Data:
        self._within.append(table)
        keys = list(keys_of(table))
        properties = {key.name: self._reword(table, key.name, self._key(key)) for key in keys}
        self._within.pop()
        # No key is required of one file, since a layer below may give it.
        needed = [key.name for key in keys if key.required]
        closed = {"type": "object", "properties": properties, "additionalProperties": False}
        return closed | ({"x-required": needed} if needed else {})

    def _key(self, key: Key) -> Data:
        rule = f" (Rule {key.about['rule']}.)" if "rule" in key.about else ""
        extras = {
            "description": key.about.get("doc", "") + rule or None,
            "default": key.default,
            "minimum": key.about.get("low"),
            "maximum": key.about.get("high"),
            "x-rule": key.about.get("rule"),
        }
        given = {name: value for name, value in extras.items() if value is not None}
        return given | self._value(key.kind)

    def _value(self, kind: Any) -> Data:
        origin, args = get_origin(kind) or kind, get_args(kind)
        if origin is Annotated:
            return _marked(self._value(args[0]), args[1:])
        if len(members(kind)) > 1:
            return self._union([member for member in args if member is not NoneType])
        if values := choices(kind):
            return {"enum": values}
        if origin in _SCALARS:
            return {"type": _SCALARS[origin]}
        if not isinstance(origin, type):
            return {}
        if attrs.has(origin):
            return self._defined(origin) if origin in self._within else self.table(origin)
        if issubclass(origin, Mapping):
            names, items = (self._value(arg) for arg in args or (str, Any))
            return {"type": "object", "propertyNames": names, "additionalProperties": items}
        if origin is tuple and args and args[-1] is not ...:
            each = [self._value(arg) for arg in args]
            return {"type": "array", "items": each, "minItems": len(args), "maxItems": len(args)}
        if issubclass(origin, Collection):
            return {"type": "array", "items": self._value(args[0] if args else Any)}
        return {}

    def _union(self, kinds: list[Any]) -> Data:
        tables = [kind for kind in kinds if isinstance(kind, type) and attrs.has(kind)]
        if len(tables) < 2:
            either = [self._value(kind) for kind in kinds]
            return {"anyOf": either} if len(either) > 1 else either[0]
        # Several tables are told apart by their first keys. The words beside them are verbs too.
        either = []
        for kind in kinds:
            if kind in tables:
                verb = next(keys_of(kind))
                label = {"title": verb.about.get("doc", verb.name), "x-verb": verb.name}
                either.append(self._defined(kind) | label)
            else:
                either.append(self._value(kind))
        return {"anyOf": either}

    def _defined(self, table: type) -> Data:
        if table not in self._names:
            name = self._names[table] = f"{table.__name__}-{len(self._names) + 1}"
            self.definitions[name] = self.table(table)
        return {"$ref": f"#/definitions/{self._names[table]}"}


def _or(usual: Data, shorthand: Data) -> Data:
    return {"anyOf": [usual, shorthand], "x-first": True}


def _marked(plain: Data, marks: tuple[Any, ...]) -> Data:
    for mark in marks:
        if isinstance(mark, Names | Refers) and mark is not Names.NEW:
            plain = plain | {"x-names": mark.value}
        elif mark is Mark.FILE:
            plain = plain | {"x-file": True}
        # \w and \W mean other things to an editor than to Python, and would refuse good letters.
        elif isinstance(mark, Form) and r"\w" not in mark.pattern.lower():
            plain = plain | {"pattern": f"^(?:{mark.pattern})$"}
    if Mark.ONE_OR_MORE in marks:
        plain = _or(plain, plain["items"])
    return _or(plain, _REMOVED) if Mark.REMOVABLE in marks else plain
