"""Edits to the cards: adding, renaming, ordering and removing them and their categories."""

import re
from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from clue_core import (
    MAX_CARDS,
    ClueError,
    KeyPath,
    Names,
    Ruleset,
    Wording,
    fold,
    matching_names,
    names_written,
    quoted,
)
from clue_studio.drafting.fresh_edition import split_names
from clue_studio.editor.board_edits import keep_starts
from clue_studio.editor.document import value_at
from clue_studio.editor.key_edits import RenameKey
from clue_studio.editor.loose_ends import tie_up
from clue_studio.editor.revision import Name, Revision, names_of, refuse_taken

DETECTIVES = "detectives"
ORDER = ("cards", "order")
USUAL = ("suspects", "weapons", "rooms")

Heirs = Mapping[str, str]  # As `tie_up` takes them.


def groups_of(ruleset: Ruleset) -> dict[KeyPath, tuple[str, ...]]:
    """Each list of names, by its key: the categories, and the detectives."""
    groups: dict[KeyPath, tuple[str, ...]] = {
        ("cards", name) if name in USUAL else ("cards", "extra", name): cards
        for name, cards in ruleset.cards.categories.items()
    }
    return groups | {("setup", DETECTIVES): ruleset.setup.detectives}


@frozen
class AddCards:
    """Add names to a group, which may be a new category. New players get a start."""

    group: KeyPath
    names: tuple[Name, ...] = ()
    typed: str = ""  # More names, as a list that somebody typed.
    heirs: Heirs = Factory(dict)  # The first detectives take the suspects' place as players.

    def apply(self, revision: Revision) -> None:
        before = revision.ruleset
        groups = groups_of(before)
        is_category = self.group[:-1] == ("cards", "extra")
        names = [*self.names, *split_names(self.typed)]
        if is_category and not names:
            refuse_taken(str(self.group[-1]), [*before.cards.categories])
            names = [f"{Wording(before).noun(str(self.group[-1])).title()} {n}" for n in (1, 2, 3)]
        if not names or not (self.group in groups or is_category):
            raise ClueError("A card needs a name and a category.")
        if len(before.cards.all) + len(names) > MAX_CARDS:
            raise ClueError(f"An edition has at most {MAX_CARDS} cards.")
        taken = [*before.cards.all, *before.characters]
        if self.group != ("cards", "rooms"):  # A room on the board may be given its card.
            taken = names_of(before)
        for name in names:
            refuse_taken(name, taken)
            taken.append(name)
        revision.write({self.group: [*groups.get(self.group, ()), *names]})
        if self.group not in groups:
            _put_in_order(revision, [*_further(before), str(self.group[-1])])
        if self.group == ("setup", DETECTIVES):
            tie_up(revision, before, self.heirs)
        keep_starts(revision, before)


@frozen
class RemoveCard:
    """Remove a card, with its look and its start. A room stays on the board."""

    name: Name
    heirs: Heirs = Factory(dict)

    def apply(self, revision: Revision) -> None:
        group, names = _group_with(self.name, revision.ruleset)
        left = [it for it in names if it != self.name]
        _remove(revision, {group: left}, [self.name], self.heirs)


@frozen
class MoveCard:
    """Move a card within its group. Every token keeps its start."""

    name: Name
    to: int

    def apply(self, revision: Revision) -> None:
        before = revision.ruleset
        group, names = _group_with(self.name, before)
        revision.write({group: _moved(names, self.name, self.to)})
        keep_starts(revision, before)


@frozen
class RemoveCategory:
    """Remove a further category, or the detectives."""

    group: KeyPath
    heirs: Heirs = Factory(dict)

    def apply(self, revision: Revision) -> None:
        before = revision.ruleset
        names = groups_of(before).get(self.group)
        if names is None or self.group[:-1] == ("cards",):
            raise ClueError("Every edition has suspects, weapons and rooms.")
        if self.group[0] == "setup":
            _remove(revision, {self.group: []}, list(names), self.heirs)
            return
        category = str(self.group[-1])
        words: dict[KeyPath, None] = {("words", category): None}
        if _slot(category).search(str(revision.own("words", "suggestion"))):
            words["words", "suggestion"] = None
        revision.write({**words, **{("look", name): None for name in names}})
        order = [it for it in _further(revision.ruleset) if it != category]
        revision.remove(self.group)
        if revision.own(*ORDER) is not None:
            _put_in_order(revision, order)
        tie_up(revision, before, self.heirs)


@frozen
class MoveCategory:
    """Move a further category among the others, which come after the rooms."""

    name: str
    to: int

    def apply(self, revision: Revision) -> None:
        if self.name not in (order := _further(revision.ruleset)):
            raise ClueError("Only a further category can be moved.")
        _put_in_order(revision, _moved(order, self.name, self.to))


@frozen
class RenameCategory:
    """Rename a further category, and its slot in the wording of a suggestion."""

    group: KeyPath
    to: Name

    def apply(self, revision: Revision) -> None:
        if self.group[:-1] != ("cards", "extra"):
            raise ClueError("Only a further category can be renamed. Words has the others' nouns.")
        old = str(self.group[-1])
        refuse_taken(self.to, [it for it in revision.ruleset.cards.categories if it != old])
        claim = revision.ruleset.words.get("suggestion")
        order = [self.to if it == old else it for it in _further(revision.ruleset)]
        data = revision.ruleset.to_data()
        in_rules = [
            path
            for path, name, kind in names_written(data, revision.plugins)
            if (name, kind) == (old, Names.CARD_OR_CATEGORY)
        ]
        RenameKey(self.group, self.to).apply(revision)
        revision.rewrite(data, dict.fromkeys(in_rules, self.to))
        _put_in_order(revision, order)
        reworded = claim and _slot(old).sub(lambda _: "{" + self.to, claim)
        revision.write({("words", old): None})
        if reworded != claim:
            revision.write({("words", "suggestion"): reworded})


@frozen
class Rename:
    """Rename a card, a room or a detective, wherever the file names it."""

    name: Name
    to: Name

    def apply(self, revision: Revision) -> None:
        known = names_of(revision.ruleset)
        if self.name not in known:
            raise ClueError(f"There is no {quoted(self.name)}.")
        refuse_taken(self.to, [it for it in known if it != self.name])
        if self.to != self.name:
            rename(revision, self.name, self.to)


def _further(ruleset: Ruleset) -> list[str]:
    return [it for it in ruleset.cards.categories if it not in USUAL]


def _put_in_order(revision: Revision, categories: list[str]) -> None:
    """The key is written only where the order by name, or that of a layer below, will not do."""
    revision.write({ORDER: None})
    if _further(revision.ruleset) != categories:
        revision.write({ORDER: categories})


def _moved(names: Sequence[str], name: str, to: int) -> list[str]:
    others = [it for it in names if it != name]
    others.insert(max(0, min(to, len(others))), name)
    return others


def _slot(category: str) -> re.Pattern[str]:
    """The start of a category's slot, in the singular or the plural."""
    stem = re.escape(re.sub("i?e?s$", "", category))
    return re.compile(rf"\{{{stem}(?:y|i?e?s?)(?=[.}}])", re.IGNORECASE)


def _group_with(name: str, ruleset: Ruleset) -> tuple[KeyPath, tuple[str, ...]]:
    for group, names in groups_of(ruleset).items():
        if name in names:
            return group, names
    raise ClueError(f"There is no card {quoted(name)}.")


def _remove(
    revision: Revision, lists: dict[KeyPath, list[str]], gone: list[str], heirs: Heirs
) -> None:
    before = revision.ruleset
    gone = [it for it in gone if not (before.board and it in before.board.rooms.values())]
    tables = [("look",), ("board", "starts"), ("setup", "weapons")]
    revision.write({**{(*table, it): None for table in tables for it in gone}, **lists})
    tie_up(revision, before, heirs)
    keep_starts(revision, before)


def rename(revision: Revision, old: str, new: str) -> None:
    """Change a name wherever the file, or a layer below it, has it."""
    changes = _renames_below(revision, old, new)
    keys: dict[KeyPath, str] = {}
    for path, text in revision.mentions(old):
        if value_at(revision.document.data, path) == text:
            changes.setdefault(path, new)
        else:
            keys[path] = new
    revision.write(changes | {("look", old, "forms"): None})  # Those spell out the old name.
    revision.document.rename_keys(keys)


def _renames_below(revision: Revision, old: str, new: str) -> dict[KeyPath, object]:
    """Names from the layers below are changed by `[rename]`, so that those layers follow too."""
    below = revision.below()
    inherited = names_of(below) if below else []
    written = revision.own("rename")
    keys = {
        found[0]: key
        for key in (written if isinstance(written, dict) else ())
        if len(found := matching_names(key, inherited, below.aliases if below else ())) == 1
    }
    now = {it: str(written[keys[it]]) if it in keys else it for it in inherited}
    if fold(old) not in map(fold, now.values()):
        return {}
    # A name that this edition has dropped is still there below, and gives way by a swap.
    swap = {fold(new): old, fold(old): new}
    return {
        ("rename", keys.get(first, first)): swap[fold(name)] if swap[fold(name)] != first else None
        for first, name in now.items()
        if fold(name) in swap
    }
