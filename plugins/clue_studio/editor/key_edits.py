"""The edits that work on any key of a ruleset."""

from typing import Any, get_args

from attrs import frozen

from clue_core import (
    ClueError,
    KeyPath,
    Layer,
    Plugins,
    Ruleset,
    fold,
    framing_keys,
    key_types,
    plain,
    quoted,
)
from clue_mechanics import STEPS, TRIGGERS, Condition, Power, Refers
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.revision import Revision
from clue_studio.editor.shipped import house_rules, shipped_keys

SWITCHES = ("setup", "movement", "suggestion", "disproval", "accusation", "timer")

_DEFINES: dict[KeyPath, tuple[Refers, ...]] = {
    ("decks",): (Refers.DECK,),
    ("decks", "cards"): (Refers.KEPT_CARD,),
    ("counters",): (Refers.COUNTER, Refers.COUNTER_OR_ROUND),
}


@frozen
class Put:
    """Give a key a value. With no value, the key goes back to what the layers below say."""

    path: KeyPath
    value: Any = None

    def apply(self, revision: Revision) -> None:
        # A picture that is replaced or removed takes its focus with it.
        revision.write({self.path: self.value} | dict.fromkeys(framing_keys(_some(self.path))))
        if isinstance(self.value, dict) and self.path[0] not in key_types(Layer):
            _drop_inherited(revision, self.path, self.value)


@frozen
class PutAll:
    """Set several top-level tables' keys as one edit. A table is merged, key by key."""

    value: Any = None

    def apply(self, revision: Revision) -> None:
        if not isinstance(self.value, dict):
            raise ClueError("Expected a table of keys.")
        revision.write(dict(_leaves(self.value, ())))


@frozen
class Remove:
    """Take away a named thing, such as a power, wherever it comes from."""

    path: KeyPath

    def apply(self, revision: Revision) -> None:
        revision.remove(_some(self.path))


@frozen
class RenameKey:
    """Give a new name to a named thing, such as a deck, and wherever a rule names it."""

    path: KeyPath
    to: str

    def apply(self, revision: Revision) -> None:
        *table, old = _some(self.path)
        others = revision.resolved(*table)
        if not isinstance(others, dict) or old not in others or not self.to:
            raise ClueError("That needs a name.")
        if any(fold(it) == fold(self.to) for it in others if it != old):
            raise ClueError(f"There is already one called {quoted(self.to)}.")
        if self.to == old:
            return
        revision.document.rename_keys({revision.spelt(self.path): self.to})
        if revision.resolved(*self.path) is not None:
            revision.write({(*table, self.to): others[old]})
            revision.remove(self.path)
        kinds = _DEFINES.get(tuple(table[:1] + table[2:]), ())
        _follow(revision, plain(revision.ruleset.tables), (), _referring(kinds), str(old), self.to)


@frozen
class HouseRule:
    """Put a shipped ruleset among those that the file extends, or take it out."""

    name: str
    on: bool

    def apply(self, revision: Revision) -> None:
        if self.name not in revision.plugins.rulesets():
            raise ClueError(f"There is no house rule {quoted(self.name)}.")
        extends = revision.own("extends") or []
        others = [it for it in (extends if type(extends) is list else [extends]) if it != self.name]
        names = [*others, self.name] if self.on else others
        # The file's own value for a key would overrule the house rule, or outlast it.
        overruled = dict.fromkeys(switches_of(self.name, revision.plugins))
        revision.write({("extends",): names[0] if len(names) == 1 else names or None, **overruled})
        if not self.on and self.name in house_rules_on(revision):  # A layer below has it too.
            if not overruled:
                raise ClueError("That comes with the edition that this one is built on.")
            revision.write({path: classic_switches()[path] for path in overruled})


def _drop_inherited(revision: Revision, path: KeyPath, wanted: Data) -> None:
    """Layers merge a rule's tables, so what the author has taken out of one must be said."""
    merged = revision.resolved(*path)
    for key, value in merged.items() if isinstance(merged, dict) else ():
        if isinstance(value, dict):
            inner = wanted.get(key)
            _drop_inherited(revision, (*path, key), inner if isinstance(inner, dict) else {})
        elif key not in wanted and revision.own(*path, key) is None:
            revision.write({(*path, key): [] if isinstance(value, list) else False})


def classic_switches() -> dict[KeyPath, Any]:
    """The value that each key of the classic rules has in classic."""
    return dict(_leaves({table: plain(getattr(Ruleset(), table)) for table in SWITCHES}, ()))


def house_rules_on(revision: Revision) -> list[str]:
    """The shipped house rules that an edition extends, or whose keys it sets in any other way."""
    data, files = revision.ruleset.to_data(), revision.plugins.rulesets()

    def is_on(name: str) -> bool:
        if switches := switches_of(name, revision.plugins).items():
            return all(value_at(data, path) == value for path, value in switches)
        return files[name].resolve() in revision.draft.layers

    return [*filter(is_on, house_rules(revision.plugins))]


def switches_of(name: str, plugins: Plugins) -> dict[KeyPath, Any]:
    """The keys that a house rule sets, if it only sets keys of the classic rules."""
    keys = {
        key: it for key, it in shipped_keys(plugins.rulesets()[name]).items() if type(it) is dict
    }
    return dict(_leaves(keys, ())) if keys.keys() <= set(SWITCHES) else {}


def _some(path: KeyPath) -> KeyPath:
    if not 0 < len(path) <= 16:
        raise ClueError("The file has no such place.")
    return path


def _leaves(table: dict[str, Any], path: KeyPath) -> list[tuple[KeyPath, Any]]:
    leaves = []
    for key, value in table.items():
        is_table = isinstance(value, dict) and value
        leaves += _leaves(value, (*path, key)) if is_table else [((*path, key), value)]
    return leaves


def _referring(kinds: tuple[Refers, ...]) -> set[str]:
    """The keys, such as `draw` and `cost`, that name things of these kinds."""

    def refers(kind: Any) -> bool:
        return kind in kinds or any(map(refers, get_args(kind)))

    classes = [*STEPS.values(), *TRIGGERS.values(), Condition, Power]
    return {key for cls in classes for key, kind in key_types(cls).items() if refers(kind)}


def _follow(
    revision: Revision, table: Any, path: KeyPath, keys: set[str], old: str, new: str
) -> None:
    def renamed(value: Any, is_name: bool) -> Any:
        if isinstance(value, dict):
            return {
                renamed(key, is_name): renamed(it, key in keys and not is_name)
                for key, it in value.items()
            }
        if isinstance(value, list):
            return [renamed(it, is_name) for it in value]
        return new if is_name and value == old else value

    for key, value in table.items():
        is_name = key in keys and len(path) > 1
        if isinstance(value, dict) and not is_name:
            _follow(revision, value, (*path, key), keys, old, new)
        elif (changed := renamed(value, is_name)) != value:
            revision.write({(*path, key): changed})
            if isinstance(value, dict):
                revision.remove((*path, key, old))
