"""What becomes of a power or a rule whose character or card has just been removed."""

from collections.abc import Mapping
from typing import NamedTuple

from clue_core import ClueError, KeyPath, Names, Ruleset, listing, names_written
from clue_mechanics import mechanics_of
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.revision import Revision, names_by_kind

# These tables define names, or lose what they say of a name along with it.
_TIDIED_ALREADY = [("cards",), ("look",), ("board",), ("setup", "detectives"), ("setup", "weapons")]


class Undecided(ClueError):
    """An edit that waits for the author to say who or what takes the place of some names."""

    def __init__(self, ends: list[Data]) -> None:
        parts = listing(part for end in ends for part in end["parts"])
        super().__init__(f"Say what becomes of {parts}.")
        self.ends = ends


class _Mention(NamedTuple):
    path: KeyPath
    name: str
    kind: Names


def tie_up(revision: Revision, before: Ruleset, heirs: Mapping[str, str]) -> None:
    """Take the names that are gone out of the rules. Raises `Undecided` for one with no heir.

    A name among others is just dropped. For one that stands alone, `heirs` gives the name to put
    there, or "" to remove the power, card or rule.
    """
    data, known = before.to_data(), names_by_kind(revision.ruleset)
    was_known = names_by_kind(before)
    gone = [
        _Mention(path, name, kind)
        for path, name, kind in names_written(data, revision.plugins)
        if name in was_known.get(kind, ()) and name not in known[kind]
        if not any(path[: len(it)] == it for it in _TIDIED_ALREADY)
    ]
    lost = {it.path for it in gone}
    alone = [it for it in gone if not _has_company(it.path, data, lost)]
    parts = {part.key: str(part) for part in mechanics_of(before).parts()}

    def part_of(path: KeyPath) -> KeyPath | None:
        return next((key for key in parts if path[: len(key)] == key), None)

    in_parts, ends = [it for it in alone if part_of(it.path)], []
    for name in dict.fromkeys(it.name for it in in_parts):
        mentions = [it for it in in_parts if it.name == name]
        fitting = [it for it in known[mentions[0].kind] if _fits_all(it, mentions, known)]
        if heirs.get(name) not in ["", *fitting]:
            named = dict.fromkeys(parts[key] for it in mentions if (key := part_of(it.path)))
            ends.append({"name": name, "parts": list(named), "heirs": fitting})
    if ends:
        raise Undecided(ends)

    changes: dict[KeyPath, str | None] = dict.fromkeys(lost)
    changes |= {it.path: heirs.get(it.name) or None for it in in_parts}
    removed = {key for it in alone if (key := part_of(it.path)) and not changes[it.path]}
    unset = {_key_of(it.path) for it in alone if not part_of(it.path)}
    kept = {
        path: name
        for path, name in changes.items()
        if part_of(path) not in removed and _key_of(path) not in unset
    }
    revision.rewrite(data, kept)
    for key in removed:
        revision.remove(key)
    for key in unset:  # Such as who goes first: it is as in classic again.
        revision.write({key: None})
        if revision.has_error_at(key):
            revision.write({key: value_at(Ruleset().to_data(), key) or []})


def _fits_all(name: str, mentions: list[_Mention], known: Mapping[Names, list[str]]) -> bool:
    return all(name in known[it.kind] for it in mentions)


def _has_company(path: KeyPath, data: Data, lost: set[KeyPath]) -> bool:
    """Whether a name is in a list that keeps another."""
    if not isinstance(path[-1], int):
        return False
    return any((*path[:-1], n) not in lost for n in range(len(value_at(data, path[:-1]))))


def _key_of(path: KeyPath) -> KeyPath:
    return path[:-1] if isinstance(path[-1], int) else path
