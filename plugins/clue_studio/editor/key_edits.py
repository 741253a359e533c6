"""The edits that work on any key of a ruleset."""

from typing import Any, get_args

from attrs import frozen

from clue_core import (
    ClueError,
    KeyPath,
    Layer,
    fold,
    framing_keys,
    key_types,
    plain,
    quoted,
)
from clue_mechanics import STEPS, TRIGGERS, Condition, Power, Refers
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import leaves
from clue_studio.editor.revision import Revision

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
        revision.write(leaves(self.value))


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
        if Refers.COUNTER in kinds and revision.ruleset.ending.most == old:
            revision.write({("ending", "most"): self.to})


def _drop_inherited(revision: Revision, path: KeyPath, wanted: Data) -> None:
    """Layers merge a rule's tables, so what the author has taken out of one must be said."""
    merged = revision.resolved(*path)
    for key, value in merged.items() if isinstance(merged, dict) else ():
        if isinstance(value, dict):
            inner = wanted.get(key)
            _drop_inherited(revision, (*path, key), inner if isinstance(inner, dict) else {})
        elif key not in wanted and revision.own(*path, key) is None:
            revision.write({(*path, key): [] if isinstance(value, list) else False})


def _some(path: KeyPath) -> KeyPath:
    if not 0 < len(path) <= 16:
        raise ClueError("The file has no such place.")
    return path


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
