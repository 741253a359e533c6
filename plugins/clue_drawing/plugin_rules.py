"""A rule plugin in plain words: what it says of itself, and the options that a ruleset gives it."""

from collections.abc import Mapping
from typing import Any

import attrs

from clue_core import PluginError, Plugins, listing

_MOST_LISTED = 12


def plugin_in_words(name: str, options: Mapping[str, Any], plugins: Plugins) -> str:
    """One paragraph. A plugin that is not installed, as in an old record, gets its name alone."""
    described = {plugin.name: plugin.description for plugin in plugins.all}
    try:
        docs = {f.name: f.metadata.get("doc") for f in attrs.fields(plugins.options_class(name))}
    except PluginError:
        docs = {}
    sentences = [f"{_spaced(name)}: {described.get(name) or 'a house rule'}"]
    for key, value in options.items():
        if value is not None and value not in ([], (), {}, ""):
            sentences.append(f"{(docs.get(key) or _spaced(key)).rstrip('.')}: {_value(value)}")
    return " ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in sentences)


def _spaced(key: str) -> str:
    return key.replace("-", " ").replace("_", " ").capitalize()


def _value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return listing(f"{key} {_value(item)}" for key, item in value.items())
    if not isinstance(value, list | tuple):
        return str(value)
    if len(value) > _MOST_LISTED or any(isinstance(item, Mapping) for item in value):
        return f"{len(value)} listed in the ruleset"
    return listing(map(_value, value))
