"""The ruleset's schema with the words of `form_words`, from which the page makes its forms."""

from clue_core import Plugins
from clue_mechanics import Refers
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.schema import ruleset_schema
from clue_studio.editor.form_words import Words, words_for

# The core cannot say that `ending.most` is a counter, since it knows none. `false` is no counter.
_COUNTER_OR_NONE = {
    "default": False,
    "anyOf": [
        {"enum": [False], "x-labels": {"false": "No: points do not decide"}},
        {"type": "string", "x-names": Refers.COUNTER.value},
    ],
}


def form_schema(plugins: Plugins) -> Data:
    """The schema. A key has its label as `x-label`, and its line of help as `description`."""
    return ruleset_schema(plugins, _worded)


def _worded(table: type, key: str, shape: Data) -> Data:
    words = words_for(table, key)
    if words is None:
        return shape
    if (table.__name__, key) == ("Ending", "most"):
        shape = _COUNTER_OR_NONE | {"x-rule": shape["x-rule"]}
    if shape.get("type") == "boolean" and words.choices:
        shape = {"enum": list(words.choices)}
    about = {"x-label": words.label, "description": words.help, "x-none": words.none}
    return _with_choices(shape, words) | about


def _with_choices(shape: Data, words: Words) -> Data:
    """Labels for all that a key may be, short of any table within it, which has its own."""
    verbs = {verb: it for labels in words.menu.values() for verb, it in labels.items()}
    shape = dict(shape)
    if verbs and "x-verb" in shape:
        return shape | {"title": verbs[shape["x-verb"]]}
    if "enum" in shape:
        labels = {**words.choices, **verbs}
        named = [it for it in shape["enum"] if it in labels]
        shape.setdefault("x-labels", {str(it).lower(): labels[it] for it in named})
    if "anyOf" in shape:
        shape["anyOf"] = [_with_choices(it, words) for it in shape["anyOf"]]
        if any("x-verb" in it for it in shape["anyOf"]):
            shape["x-menu"] = {heading: list(it) for heading, it in words.menu.items()}
    if words.open_choice and shape.get("type") in ("array", "object"):
        shape["title"] = words.open_choice
    for within in ("items", "additionalProperties"):
        if isinstance(shape.get(within), dict):
            shape[within] = _with_choices(shape[within], words)
    return shape
