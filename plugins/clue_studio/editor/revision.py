"""One edit in the making: the file's new text, and what the layers then come to."""

import copy
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from clue_core import (
    ClueError,
    Draft,
    KeyPath,
    Names,
    Plugins,
    Ruleset,
    draft_ruleset,
    fold,
    matching_names,
    names_written,
    quoted,
)
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import Document, value_at

Name = Annotated[str, Names.NEW]


class Revision:
    """A file's text, changed by the keys of the resolved ruleset. It is not saved here."""

    def __init__(self, path: Path, text: str, plugins: Plugins) -> None:
        self.path, self.folder, self.plugins = path, path.parent, plugins
        self.document = Document(path.name, text)
        self._drafted: tuple[str, Draft] | None = None

    @property
    def draft(self) -> Draft:
        """The ruleset so far, which need not pass `check`."""
        text = self.document.text
        if self._drafted is None or self._drafted[0] != text:
            texts = {self.path: text}
            self._drafted = text, draft_ruleset(self.path, plugins=self.plugins, texts=texts)
        return self._drafted[1]

    @property
    def ruleset(self) -> Ruleset:
        return self.draft.ruleset

    def own(self, *path: str | int) -> Any:
        """What this file itself has at a path, or None."""
        return value_at(self.document.data, self.spelt(path))

    def resolved(self, *path: str | int) -> Any:
        """What the layers together have at a path, or None."""
        return value_at(self.ruleset.to_data(), path)

    def spelt(self, path: KeyPath) -> KeyPath:
        """A path as this file spells it, which may be `Setup.set-aside` or `look.plum`."""
        spelt: list[str | int] = []
        for key in path:
            table = value_at(self.document.data, spelt)
            if isinstance(key, str) and isinstance(table, dict) and key not in table:
                key = next((it for it in table if self._means(it, key, spelt)), key)
            spelt.append(key)
        return tuple(spelt)

    def write(self, changes: dict[KeyPath, Any]) -> None:
        """Give keys their values. None takes a key out of this file."""
        wanted = copy.deepcopy(self.document.data)
        for path, value in changes.items():
            if path[0] == "cards" and not {"extra", "order"} & {*path} and value is not None:
                self._keep_classic(wanted)
            if value is not None or self.own(*path) is not None:
                _put(wanted, self.spelt(path), value, prune=path[0] == "look")
        self.document.become(wanted)

    def rewrite(self, resolved: Data, changes: Mapping[KeyPath, Any]) -> None:
        """Change values of some resolved data, even within lists, which a file has only whole."""
        changed, whole = copy.deepcopy(resolved), []
        for path in sorted(changes, reverse=True):  # A list's later items first, as some may go.
            _put(changed, path, changes[path])
            whole.append(tuple(takewhile(lambda key: isinstance(key, str), path)))
        self.write({path: value_at(changed, path) for path in whole})

    def remove(self, path: KeyPath) -> None:
        """Take away a named thing, such as a power, even if a layer below gives it."""
        self.write({path: None})
        if self.resolved(*path) is not None:
            self.write({path: False})
            if self.resolved(*path) is not None or self.has_error_at(path):
                raise ClueError("That comes with the edition that this one is built on.")

    def has_error_at(self, path: KeyPath) -> bool:
        return any(not it.warning and it.key == self.spelt(path) for it in self.draft.problems)

    def mentions(self, name: str) -> list[tuple[KeyPath, str]]:
        """Each place where this file writes a card's, a room's or a player's name, and how."""
        known = names_of(self.ruleset)
        return [
            (self._as_written(path), text)
            for path, text, kind in names_written(self.document.data, self.plugins)
            if fold(text) == fold(name)
            or (
                kind is not Names.NEW
                and matching_names(text, known, self.ruleset.aliases) == [name]
            )
        ]

    def below(self) -> Ruleset | None:
        """What this file is built on, if anything."""
        if len(self.draft.layers) < 2:
            return None
        bare = Revision(self.path, "", self.plugins)
        bare.write({("extends",): self.own("extends")})
        return bare.ruleset

    def _as_written(self, path: KeyPath) -> KeyPath:
        """Where one item stands for a list of one, the checker's path has an index too many."""
        written: KeyPath = ()
        for key in path:
            if isinstance(key, str) or isinstance(value_at(self.document.data, written), list):
                written = (*written, key)
        return written

    def _means(self, written: str, key: str, table: list[str | int]) -> bool:
        if [*map(_plain_key, table)] in (["look"], ["board", "starts"]):
            return matching_names(written, names_of(self.ruleset), self.ruleset.aliases) == [key]
        is_fixed = key.islower() and not self._is_named(table)
        return is_fixed and _plain_key(written) == key

    def _is_named(self, table: list[str | int]) -> bool:
        """Whether a table's keys are the author's own names, in which case matters."""
        return bool(table) and _plain_key(table[-1]) in ("rooms", "rename", "labels")

    def _keep_classic(self, wanted: Data) -> None:
        """Classic lies below a file only until that lists cards, unless `extends` names it."""
        extends = self.own("extends") or []
        names = [extends] if isinstance(extends, str) else extends
        if all(self.own("cards", it) is None for it in ("suspects", "weapons", "rooms")):
            below = self.plugins.rulesets()["classic"].resolve() in self.draft.layers
            if below and isinstance(names, list) and "classic" not in names:
                _put(wanted, self.spelt(("extends",)), ["classic", *names] if names else "classic")


def names_of(ruleset: Ruleset) -> list[str]:
    """Every card, room and character."""
    rooms = ruleset.board.rooms.values() if ruleset.board else ()
    return list(dict.fromkeys([*ruleset.cards.all, *ruleset.characters, *rooms]))


def names_by_kind(ruleset: Ruleset) -> dict[Names, list[str]]:
    """What a key of each kind may name."""
    cards, on_board = ruleset.cards, ruleset.layout.rooms if ruleset.layout else ()
    return {
        Names.CARD: list(cards.all),
        Names.SUSPECT: [*cards.suspects, *ruleset.setup.detectives],
        Names.PLAYER: list(ruleset.characters),
        Names.WEAPON: list(cards.weapons),
        Names.ROOM: list(dict.fromkeys([*cards.rooms, *on_board])),
        Names.ANY: names_of(ruleset),
        Names.CARD_OR_CATEGORY: [*cards.categories, *cards.all],
    }


def refuse_taken(name: str, taken: list[str]) -> None:
    """Raise `ClueError` if a name is one of these, in any spelling."""
    if same := [it for it in taken if fold(it) == fold(name)]:
        raise ClueError(f"There is already a {quoted(same[0])}: each needs a name of its own.")


def _plain_key(key: str | int) -> str:
    return fold(str(key)).replace("-", "_").replace(" ", "_")


def _put(data: Any, path: KeyPath, value: Any, *, prune: bool = False) -> None:
    key, rest = path[0], path[1:]
    if isinstance(data, list) != isinstance(key, int):
        raise ClueError("The file has no such place.")
    now = value_at(data, [key])
    if now is None and (value is None or isinstance(data, list)):
        return
    if not rest and value is None:
        del data[key]
    elif not rest:
        data[key] = value
    elif value is not None or isinstance(now, dict | list):
        inner = data[key] = now if isinstance(now, dict | list) else {}
        _put(inner, rest, value, prune=prune)
        if prune and not inner:
            del data[key]
