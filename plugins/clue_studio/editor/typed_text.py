"""Finds a name that has been changed in what the author typed, and proposes the new text."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from attrs import frozen

from clue_core import ClueError, KeyPath, Mark, Ruleset, fold
from clue_mechanics import mechanics_of
from clue_studio.drafting.drafts import Data
from clue_studio.editor.board_edits import reword_label
from clue_studio.editor.document import value_at, within
from clue_studio.editor.key_edits import RenameKey
from clue_studio.editor.name_forms import is_article
from clue_studio.editor.revision import Name, Revision, names_of, refuse_taken

SHORTEST_WORD = 3
_LABELS = ("board", "labels")


@frozen
class Renaming:
    """A name as it was, and as it is now."""

    old: Name
    new: Name


@frozen
class NewText:
    """A text for a place. Where the text is a key, as a power's name is, the path ends with it."""

    path: KeyPath
    text: Annotated[str, Mark.PROSE]


@frozen
class Retype:
    """Change several typed texts as one edit."""

    texts: tuple[NewText, ...]

    def apply(self, revision: Revision) -> None:
        data = revision.ruleset.to_data()
        typed = {path for path, _, _ in _typed(revision.ruleset)}
        if any(it.path not in typed for it in self.texts):
            raise ClueError("The file has no such text.")
        values = {
            it.path: it.text
            for it in self.texts
            if isinstance(value_at(data, it.path), str) and not _is_choice(it.path)
        }
        revision.rewrite(data, values)
        keys = [it for it in self.texts if it.path not in values]
        for key in sorted(keys, key=lambda it: -len(it.path)):  # A card before its deck.
            if key.path[:2] == _LABELS:
                reword_label(revision, str(key.path[2]), key.text)
            elif _is_choice(key.path):
                _reword_choice(revision, key.path, key.text)
            else:
                RenameKey(key.path, key.text).apply(revision)


def old_name_in_text(ruleset: Ruleset, renaming: Renaming) -> list[Data]:
    """Each text that still has the old name or a telling word of it, with what it would become."""
    others = names_of(ruleset)
    swaps = _swaps(renaming, [it for it in others if it != renaming.new])
    # A longer name is passed over whole, and so is a {slot}: "Hall" is not in "Great Hall".
    kept = [it for it in (*others, renaming.new) if fold(it) not in swaps]
    phrases = sorted({*kept, renaming.old, *swaps}, key=len, reverse=True)
    either = "|".join(map(_pattern, phrases))
    pattern = re.compile(rf"\{{[^{{}}]*\}}|(?P<name>{either})", re.IGNORECASE)

    def swapped(found: re.Match[str]) -> str:
        was = found["name"] or ""
        if was.islower() and fold(was) != fold(renaming.old):  # "A white dress" is not Mrs. White.
            return was
        new = swaps.get(fold(was), found[0])
        return new.upper() if was.isupper() and not renaming.old.isupper() else new

    return [
        {"path": path, "where": where, "was": text, "text": new}
        for path, where, text in _typed(ruleset)
        if (new := pattern.sub(swapped, text)) != text
    ]


def _is_choice(path: KeyPath) -> bool:
    """Whether a path ends with a label of a `choose` step, which lies in a list of steps."""
    return len(path) > 2 and isinstance(path[-3], int) and path[-2] == "choose"


def _reword_choice(revision: Revision, path: KeyPath, new: str) -> None:
    data, old = revision.ruleset.to_data(), path[-1]
    options = value_at(data, path[:-1])
    refuse_taken(new, [label for label in options if label != old])
    reworded = {new if label == old else label: steps for label, steps in options.items()}
    revision.rewrite(data, {path[:-1]: reworded})


def _pattern(phrase: str) -> str:
    """A name as a whole word, or before the s of "Annas". Some scripts have no spaces."""
    spaced = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"
    words = r"\s+".join(map(re.escape, phrase.split()))
    return rf"(?<!{spaced}){words}(?=s?(?!{spaced}))" if re.search(spaced, phrase) else words


def _swaps(renaming: Renaming, other_names: list[str]) -> dict[str, str]:
    """The whole name, and each word that only it had: "Zoë" for "Aunt Zoë"."""
    old, new = renaming.old.split(), renaming.new.split()
    shared = {word for name in (*other_names, renaming.new) for word in fold(name).split()}
    pairs = zip(old, new, strict=True) if len(old) == len(new) else [(old[-1], new[-1])]
    words = {
        fold(was): now
        for was, now in pairs
        if len(was) >= SHORTEST_WORD and was[0].isupper() and fold(was) not in shared
        if not is_article(was)
    }
    return words | {fold(renaming.old): renaming.new}


def _typed(ruleset: Ruleset) -> Iterator[tuple[KeyPath, str, str]]:
    """Every text that an author types: its path, where the page says it is, and the text."""
    data = ruleset.to_data()
    places: dict[KeyPath, str] = {
        ("name",): "The title",
        ("description",): "The line under the title",
        ("theme", "story"): "The story",
        ("words",): "Your wording",
        ("sentences",): "A sentence that you reworded",
    }
    for name in ruleset.look:
        places["look", name, "text"] = f"The line on the card {name}"
        places["look", name, "aliases"] = f"Another name for {name}"
    for place, where in places.items():
        yield from ((path, where, text) for path, text in _texts(value_at(data, place), place))
    for text in value_at(data, _LABELS) or ():
        yield (*_LABELS, text), "A label on the board", text
    mechanics = mechanics_of(ruleset)
    for part in mechanics.parts():
        yield part.key, f"The name of a {part.kind}", part.name
        for path, value in within(value_at(data, part.key), part.key):
            if _is_choice(path):
                yield path, f"A choice in {part}", str(path[-1])
            elif path[-1] in ("text", "say") and isinstance(value, str):
                yield path, f"A line of {part}", value
    for deck in mechanics.decks:
        yield ("decks", deck), "The name of a deck", deck
    for path, text in _texts(data["plugins"], ("plugins",)):
        if path[-1] == "text":
            yield path, "An event card", text


def _texts(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    return ((at, it) for at, it in within(value, path) if isinstance(it, str))
