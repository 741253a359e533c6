"""Edits to the cards: adding, renaming, ordering and removing them and their categories."""

import re
from typing import Annotated

from attrs import frozen

from clue_core import (
    ClueError,
    KeyPath,
    Names,
    Ruleset,
    Wording,
    fold,
    load_ruleset,
    matching_names,
    quoted,
)
from clue_studio.editor.board_edits import keep_starts
from clue_studio.editor.document import value_at
from clue_studio.editor.key_edits import RenameKey
from clue_studio.editor.revision import Revision, names_of
from clue_studio.editor.shipped import TRANSLATIONS
from clue_studio.fresh_edition import split_names

Name = Annotated[str, Names.NEW]

DETECTIVES = "detectives"
MAX_CARDS = 300
USUAL = ("suspects", "weapons", "rooms")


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

    def apply(self, revision: Revision) -> None:
        before = revision.ruleset
        groups = groups_of(before)
        is_category = self.group[:-1] == ("cards", "extra")
        names = [*self.names, *split_names(self.typed)]
        if is_category and not names:
            _refuse_taken(str(self.group[-1]), [*before.cards.categories])
            names = [f"{Wording(before).noun(str(self.group[-1])).title()} {n}" for n in (1, 2, 3)]
        if not names or not (self.group in groups or is_category):
            raise ClueError("A card needs a name and a category.")
        if len(before.cards.all) + len(names) > MAX_CARDS:
            raise ClueError(f"An edition has at most {MAX_CARDS} cards.")
        taken = [*before.cards.all, *before.characters]
        if self.group != ("cards", "rooms"):  # A room on the board may be given its card.
            taken = names_of(before)
        for name in names:
            _refuse_taken(name, taken)
            taken.append(name)
        revision.write({self.group: [*groups.get(self.group, ()), *names]})
        keep_starts(revision, before)


@frozen
class RemoveCard:
    """Remove a card, with its look and its start. A room stays on the board."""

    name: Name

    def apply(self, revision: Revision) -> None:
        group, names = _group_with(self.name, revision.ruleset)
        _remove(revision, {group: [it for it in names if it != self.name]}, [self.name])


@frozen
class MoveCard:
    """Move a card within its group. Every token keeps its start."""

    name: Name
    to: int

    def apply(self, revision: Revision) -> None:
        before = revision.ruleset
        group, names = _group_with(self.name, before)
        others = [it for it in names if it != self.name]
        others.insert(max(0, min(self.to, len(others))), self.name)
        revision.write({group: others})
        keep_starts(revision, before)


@frozen
class RemoveCategory:
    """Remove a further category, or the detectives."""

    group: KeyPath

    def apply(self, revision: Revision) -> None:
        names = groups_of(revision.ruleset).get(self.group)
        if names is None or self.group[:-1] == ("cards",):
            raise ClueError("Every edition has suspects, weapons and rooms.")
        if self.group[0] == "setup":
            _remove(revision, {self.group: []}, list(names))
            return
        category = str(self.group[-1])
        words: dict[KeyPath, None] = {("words", category): None}
        if _slot(category).search(str(revision.own("words", "suggestion"))):
            words["words", "suggestion"] = None
        revision.write({**words, **{("look", name): None for name in names}})
        revision.remove(self.group)


@frozen
class RenameCategory:
    """Rename a further category, and its slot in the wording of a suggestion."""

    group: KeyPath
    to: Name

    def apply(self, revision: Revision) -> None:
        if self.group[:-1] != ("cards", "extra"):
            raise ClueError("Only a further category can be renamed. Words has the others' nouns.")
        old = str(self.group[-1])
        _refuse_taken(self.to, [it for it in revision.ruleset.cards.categories if it != old])
        claim = revision.ruleset.words.get("suggestion")
        RenameKey(self.group, self.to).apply(revision)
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
        _refuse_taken(self.to, [it for it in known if it != self.name])
        if self.to != self.name:
            _rename(revision, self.name, self.to)


@frozen
class UsualNames:
    """Give what still has classic's English name its usual name in the edition's language."""

    def apply(self, revision: Revision) -> None:
        for old, (new, forms) in usual_names(revision.ruleset).items():
            _rename(revision, old, new)
            revision.write({("look", new, "forms"): forms or None})


def usual_names(ruleset: Ruleset) -> dict[str, tuple[str, object]]:
    """For each of classic's names in an edition, its translation and the forms of that."""
    if ruleset.language not in TRANSLATIONS:
        return {}
    english, theirs = load_ruleset(), load_ruleset(TRANSLATIONS[ruleset.language])
    known, looks = names_of(ruleset), theirs.to_data()["look"]
    return {
        old: (new, value_at(looks, (new, "forms")))
        for old, new in zip(english.cards.all, theirs.cards.all, strict=True)
        if old in known and fold(new) not in map(fold, known)
    }


def _slot(category: str) -> re.Pattern[str]:
    """The start of a category's slot, in the singular or the plural."""
    stem = re.escape(re.sub("i?e?s$", "", category))
    return re.compile(rf"\{{{stem}(?:y|i?e?s?)(?=[.}}])", re.IGNORECASE)


def _refuse_taken(name: str, taken: list[str]) -> None:
    if same := [it for it in taken if fold(it) == fold(name)]:
        raise ClueError(f"There is already a {quoted(same[0])}: each needs a name of its own.")


def _group_with(name: str, ruleset: Ruleset) -> tuple[KeyPath, tuple[str, ...]]:
    for group, names in groups_of(ruleset).items():
        if name in names:
            return group, names
    raise ClueError(f"There is no card {quoted(name)}.")


def _remove(revision: Revision, lists: dict[KeyPath, list[str]], gone: list[str]) -> None:
    before = revision.ruleset
    gone = [it for it in gone if not (before.board and it in before.board.rooms.values())]
    tables = [("look",), ("board", "starts"), ("setup", "weapons")]
    revision.write({**{(*table, it): None for table in tables for it in gone}, **lists})
    keep_starts(revision, before)


def _rename(revision: Revision, old: str, new: str) -> None:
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
        if len(found := matching_names(key, inherited)) == 1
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
