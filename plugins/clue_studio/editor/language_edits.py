"""Edits that take an edition to another language: its articles, and classic's names."""

from collections.abc import Iterator
from functools import cache

from attrs import frozen

from clue_core import KeyPath, Language, Ruleset, fold, load_ruleset
from clue_studio.editor.cast_edits import rename
from clue_studio.editor.document import value_at
from clue_studio.editor.revision import Revision, names_of
from clue_studio.editor.shipped import CLASSICS, is_shipped, shipped_keys


@frozen
class SetLanguage:
    """Change the language. The forms of names go, since their articles were the old one's."""

    language: Language

    def apply(self, revision: Revision) -> None:
        ruleset = revision.ruleset
        if self.language != ruleset.language:
            forms = (_usual_forms(name, self.language) for name in names_of(ruleset))
            revision.write({("language",): self.language, **dict(forms)})


@frozen
class UsualNames:
    """Give what has a name of classic's in another language its usual name in this one."""

    def apply(self, revision: Revision) -> None:
        for new, old in usual_names(revision.ruleset).items():
            rename(revision, old, new)
            revision.write(dict([_usual_forms(new, revision.ruleset.language)]))


def usual_names(ruleset: Ruleset) -> dict[str, str]:
    """By each of classic's names that an edition lacks, what it has for it in another language."""
    usual, known = _classic(ruleset.language).cards.all, names_of(ruleset)
    taken, foreign = set(map(fold, known)), set(known) - set(usual)
    found: dict[str, str] = {}
    for language in CLASSICS:
        for old, new in zip(_classic(language).cards.all, usual, strict=True):
            if old in foreign and fold(new) not in taken and old not in found.values():
                found.setdefault(new, old)
    return found


def without_articles(revision: Revision) -> list[str]:
    """The weapons and rooms that still need one: only in English can the engine supply it."""
    ruleset, foreign = revision.ruleset, set(_with_foreign_forms(revision))
    given = {name for name, look in ruleset.look.items() if look.forms}
    return [
        it
        for it in (*ruleset.cards.weapons, *ruleset.cards.rooms)
        if it in foreign or (it not in given and ruleset.language != "en")
    ]


def _with_foreign_forms(revision: Revision) -> Iterator[str]:
    """The names that keep a form from a shipped edition in another language."""
    ruleset = revision.ruleset
    for layer in revision.draft.layers:
        keys = shipped_keys(layer) if is_shipped(layer, revision.plugins) else {}
        if keys.get("language", "en") != ruleset.language:
            for name, look in ruleset.look.items():
                theirs = value_at(keys, ("look", name, "forms")) or {}
                if theirs and look.forms and revision.own("look", name, "forms") is None:
                    yield name


def _usual_forms(name: str, language: str) -> tuple[KeyPath, object]:
    """The key of a name's forms, with what classic has there in a language, if anything."""
    look = _classic(language).look.get(name)
    return ("look", name, "forms"), dict(look.forms) if look and look.forms else None


@cache
def _classic(language: str) -> Ruleset:
    return load_ruleset(CLASSICS[language])
