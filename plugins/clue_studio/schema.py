"""`clue schema`: a JSON Schema of the ruleset file, for completion in TOML editors."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

import attrs
import click

from clue_core import (
    Form,
    GameOptions,
    Layer,
    Mark,
    PluginError,
    Plugins,
    game_options,
    written_whole,
)
from clue_studio.drafts import Data
from clue_studio.keys import Key, choices, keys_of, members

SCHEMA_FILE = "clue.schema.json"

_SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string"}
_REMOVED = {"const": False, "description": "Removes what a layer below gives."}


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"Write to a file, such as the {SCHEMA_FILE} that a ruleset's first line names.",
)
@game_options("plugin")
def schema(out: Path | None, options: GameOptions) -> None:
    """Print the JSON Schema of a ruleset file, with the options of each plugin at hand."""
    text = schema_text(options.plugins)
    if out is None:
        click.echo(text, nl=False)
        return
    with written_whole(out, overwrite=out.suffix.lower() == ".json") as scratch:
        scratch.write_text(text, encoding="utf-8")
    click.echo(f"Wrote {click.format_filename(out)}.")


def schema_text(plugins: Plugins) -> str:
    """The schema as a file. It keeps to draft 7, since editors lag behind the newer drafts."""
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Clue ruleset"}
    whole_file = _table(Layer, ())
    keys = whole_file["properties"]
    shipped = {"type": "string", "examples": list(plugins.rulesets())}
    keys["extends"]["anyOf"] = [shipped, {"type": "array", "items": shipped}]
    keys["plugins"]["properties"] = known = {}
    for plugin in plugins.all:
        if plugin.hooks.keys() - {"clue_bots", "clue_commands", "clue_rulesets"}:
            try:
                table = _table(plugins.options_class(plugin.name), ())
            except PluginError as error:
                click.echo(f"warning: {error}", err=True)
            else:
                known[plugin.name] = {"description": plugin.description, "anyOf": [table, _REMOVED]}
    return json.dumps(whole | whole_file, indent=2) + "\n"


def _table(table: type, within: tuple[type, ...]) -> Data:
    # No key is required, since a layer below may give it.
    if table in within:
        return {"type": "object"}
    keys = {key.name: _key(key, (*within, table)) for key in keys_of(table)}
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _key(key: Key, within: tuple[type, ...]) -> Data:
    rule = f" (Rule {key.about['rule']}.)" if "rule" in key.about else ""
    extras = {
        "description": key.about.get("doc", "") + rule or None,
        "default": key.default,
        "minimum": key.about.get("low"),
        "maximum": key.about.get("high"),
    }
    given = {name: value for name, value in extras.items() if value is not None}
    return given | _value(key.kind, within)


def _value(kind: Any, within: tuple[type, ...]) -> Data:
    origin, args = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _marked(_value(args[0], within), args[1:])
    if len(members(kind)) > 1:
        either = [_value(member, within) for member in args if member is not NoneType]
        return {"anyOf": either} if len(either) > 1 else either[0]
    if values := choices(kind):
        return {"enum": values}
    if origin in _SCALARS:
        return {"type": _SCALARS[origin]}
    if not isinstance(origin, type):
        return {}
    if attrs.has(origin):
        return _table(origin, within)
    if issubclass(origin, Mapping):
        names, items = (_value(arg, within) for arg in args or (str, Any))
        return {"type": "object", "propertyNames": names, "additionalProperties": items}
    if origin is tuple and args and args[-1] is not ...:
        each = [_value(arg, within) for arg in args]
        return {"type": "array", "items": each, "minItems": len(args), "maxItems": len(args)}
    if issubclass(origin, Collection):
        return {"type": "array", "items": _value(args[0] if args else Any, within)}
    return {}


def _marked(plain: Data, marks: tuple[Any, ...]) -> Data:
    for mark in marks:
        if mark is Mark.REMOVABLE:
            return {"anyOf": [plain, _REMOVED]}
        # \w and \W mean other things to an editor than to Python, and would refuse good letters.
        if isinstance(mark, Form) and r"\w" not in mark.pattern.lower():
            return plain | {"pattern": f"^(?:{mark.pattern})$"}
    return plain
