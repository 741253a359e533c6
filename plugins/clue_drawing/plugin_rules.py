"""A rule plugin in plain words: what it says of itself, and the options that a ruleset gives it."""

from collections.abc import Mapping
from typing import Any

import attrs

from clue_core import PluginError, Plugins, Ruleset, listing, plural

_MOST_LISTED = 12


def plugin_in_words(name: str, ruleset: Ruleset, plugins: Plugins) -> str:
    """One paragraph. A plugin that is not installed, as in an old record, gets its name alone."""
    options = ruleset.plugins[name]
    if name == "deck" and options.keys() == {"face", "marks", "cards"}:
        return _deck(ruleset, options)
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


def _deck(ruleset: Ruleset, options: Mapping[str, Any]) -> str:
    """The event deck is a thing on the table, so people need more than its options."""
    layout, face, sides = ruleset.layout, options["face"], ruleset.movement.dice_sides
    when = []
    if face and layout:
        when.append(f"{'your first die' if len(sides) > 1 else 'the die'} shows {face}")
    elif face:
        when.append(f"a die with {sides[0]} sides, thrown as your turn begins, shows {face}")
    if options["marks"] and layout and layout.marks:
        when.append("your walk ends on a square with a question mark")
    if not when:
        return "Event deck: nothing in this game draws a card from it."
    count = plural(sum(card.get("count", 1) for card in options["cards"]), "event card")
    draw = f"Draw one, and do as it says, when {listing(when, 'or')}."
    return f"Event deck: shuffle the {count}. {draw} When the pile runs out, shuffle them again."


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
