"""Ticks and unticks a shipped house rule, whatever the edition's own file already says.

A file overrules what it extends, and an edition from a zip has its house rules written into it.
So a tick goes by what the rule sets: its switches, its named parts, and whether it has a board.
"""

from typing import Any

from attrs import frozen

from clue_core import SWITCHES, ClueError, KeyPath, Layout, Plugins, Ruleset, plain, quoted
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import leaves, value_at
from clue_studio.editor.revision import Revision
from clue_studio.editor.rule_squares import free_squares, take_nearest
from clue_studio.editor.shipped import house_rules, shipped_keys

BOARD = ("board",)
MARKS = ("board", "marks")


@frozen
class HouseRule:
    """Put a shipped ruleset among those that the file extends, or take it out."""

    name: str
    on: bool

    def apply(self, revision: Revision) -> None:
        if self.name not in revision.plugins.rulesets():
            raise ClueError(f"There is no house rule {quoted(self.name)}.")
        (_tick if self.on else _untick)(self.name, revision)


def describe_house_rules(revision: Revision) -> list[Data]:
    """Each one for its tick. `takes_board` is whether that would remove the author's own."""
    plugins, ticked = revision.plugins, house_rules_on(revision)
    return [
        {
            "name": name,
            "description": description,
            "on": name in ticked,
            "takes_board": _is_boardless(name, plugins) and bool(revision.own(*BOARD)),
        }
        for name, description in house_rules(plugins).items()
    ]


def house_rules_on(revision: Revision) -> list[str]:
    """The shipped house rules that an edition extends, or whose keys it sets in any other way."""
    data, plugins = revision.ruleset.to_data(), revision.plugins
    files = plugins.rulesets()

    def is_on(name: str) -> bool:
        if _is_boardless(name, plugins) and revision.ruleset.board:
            return False
        parts = _parts_as_written(name, revision, data)
        if parts and files[name].resolve() in revision.draft.layers:
            return True  # Even if the author has changed one of its numbers.
        wanted = switches_of(name, plugins) | parts
        return _has_all(data, wanted)

    return [*filter(is_on, house_rules(plugins))]


def classic_switches() -> dict[KeyPath, Any]:
    """The value that each key of the classic rules has in classic."""
    tables = {table: plain(getattr(Ruleset(), table)) for table in SWITCHES}
    return leaves({table: keys for table, keys in tables.items() if keys})


def switches_of(name: str, plugins: Plugins) -> dict[KeyPath, Any]:
    """The keys of the classic rules that a house rule sets."""
    return leaves({key: it for key, it in _keys(name, plugins).items() if key in SWITCHES})


def _tick(name: str, revision: Revision) -> None:
    plugins, switches = revision.plugins, switches_of(name, revision.plugins)
    for other in house_rules_on(revision):  # One team, or two: both cannot be.
        if any(switches.get(path, it) != it for path, it in switches_of(other, plugins).items()):
            _untick(other, revision)
    _extend([*_extended_but(name, revision), name], revision)
    parts = _parts_of(name, plugins)
    removed = [path for path in parts if revision.own(*path) is False]
    revision.write(dict.fromkeys([*switches, *removed]))
    # A file's own grid replaces the board below it, with any marks, and even the lack of one.
    if _is_boardless(name, plugins) and revision.ruleset.board:
        revision.write({BOARD: False})
    for path, squares in parts.items():
        if path[:-1] == MARKS and not revision.own(*path) and (layout := revision.ruleset.layout):
            fitted = _on_corridors(squares, layout, str(path[-1]))
            if fitted != revision.resolved(*path):
                revision.write({path: fitted})


def _on_corridors(squares: list[list[int]], layout: Layout, mark: str) -> list[list[int]]:
    """A house rule's marks suit classic's board. On another, each takes the nearest free square."""
    others = [cells for name, cells in layout.named_marks.items() if name != mark]
    points = [(row, col) for row, col in squares]
    return [list(it) for it in take_nearest(free_squares(layout, others), points)]


def _untick(name: str, revision: Revision) -> None:
    plugins = revision.plugins
    switches = switches_of(name, plugins)
    parts = _parts_as_written(name, revision, revision.ruleset.to_data())
    extended = _extended_but(name, revision)
    was_extended = extended != _extended_but("", revision)
    _extend(extended, revision)
    for path, value in parts.items():
        own = revision.own(*path)
        is_authors = isinstance(own, dict) and "do" in own and not _has(own, value)
        if not (was_extended and is_authors):  # A power of theirs may have the same name.
            revision.remove(path)
    revision.write(dict.fromkeys(switches))
    # What still holds comes from the edition below, unless another ticked rule needs it too.
    needed = {
        path
        for other in extended
        if other in house_rules(plugins)
        for path in switches_of(other, plugins)
    }
    usual = classic_switches()
    left = [path for path, it in switches.items() if _has(revision.resolved(*path), it)]
    revision.write({path: usual.get(path, False) for path in left if path not in needed})
    if _is_boardless(name, plugins) and revision.own(*BOARD) is False:
        below = revision.below()
        if below and below.layout:
            revision.write({BOARD: None})
    if name in house_rules_on(revision):
        if _is_boardless(name, plugins):
            raise ClueError("This edition has no board to go back to. Make one under Board.")
        raise ClueError("That comes with another house rule, or with the edition below this one.")


def _extended_but(name: str, revision: Revision) -> list[str]:
    extends = revision.own("extends") or []
    return [it for it in (extends if isinstance(extends, list) else [extends]) if it != name]


def _extend(names: list[str], revision: Revision) -> None:
    revision.write({("extends",): names[0] if len(names) == 1 else names or None})


def _keys(name: str, plugins: Plugins) -> Data:
    return shipped_keys(plugins.rulesets()[name])


def _is_boardless(name: str, plugins: Plugins) -> bool:
    return _keys(name, plugins).get("board") is False


def _parts_of(name: str, plugins: Plugins) -> dict[KeyPath, Any]:
    """A house rule's powers, decks, rule plugins, marks and the like, each by its path."""
    keys = _keys(name, plugins)
    tables: dict[KeyPath, Any] = {(key,): it for key, it in keys.items() if key not in SWITCHES}
    for other in (BOARD, ("translations",)):
        tables.pop(other, None)
    tables[MARKS] = value_at(keys, MARKS)
    return {
        (*path, part): value
        for path, table in tables.items()
        if isinstance(table, dict)
        for part, value in table.items()
    }


def _parts_as_written(name: str, revision: Revision, data: Data) -> dict[KeyPath, Any]:
    """The parts by the names that an edition has for them: a zip has them in its own language."""
    parts = _parts_of(name, revision.plugins)
    keys = _keys(name, revision.plugins)
    texts = value_at(keys, ("translations", revision.ruleset.language)) or {}

    def translated(value: Any) -> Any:
        if isinstance(value, dict):
            return {translated(key): translated(it) for key, it in value.items()}
        if isinstance(value, list):
            return [translated(it) for it in value]
        return texts.get(value, value)

    theirs = {(*path[:-1], translated(path[-1])): translated(it) for path, it in parts.items()}
    return theirs if _has_all(data, theirs) else parts


def _has_all(data: Data, keys: dict[KeyPath, Any]) -> bool:
    """A mark counts wherever it lies, since that depends on the board."""
    return all(
        value_at(data, path) if path[:-1] == MARKS else _has(value_at(data, path), written)
        for path, written in keys.items()
    )


def _has(value: Any, written: Any) -> bool:
    """Whether a resolved value says all that a file's does, where one item stands for a list."""
    if isinstance(written, dict):
        return isinstance(value, dict) and all(_has(value.get(k), it) for k, it in written.items())
    if isinstance(value, list):
        items = written if isinstance(written, list) else [written]
        return len(value) == len(items) and all(map(_has, value, items))
    return bool(value == written)
