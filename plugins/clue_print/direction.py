"""Which way each character of a line runs, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Iterable
from unicodedata import bidirectional

from bidi import algorithm

_RIGHTWARDS, _BEGIN_LEFTWARDS, _END = "\u200e", "\u202b", "\u202c"


def levels_of(text: str) -> list[int]:
    """Each character's level. Odd ones run leftwards."""
    levels = [0] * len(text)
    if text.isascii() or not {"R", "AL", "AN"} & set(map(bidirectional, text)):
        return levels
    # The library knows no unassigned codes, and no isolates, which no ruleset may have anyway.
    text = "".join(
        c if bidirectional(c) not in ("", "LRI", "RLI", "FSI", "PDI") else "?" for c in text
    )
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(text, storage)
    for index, char in enumerate(storage["chars"]):
        char["index"] = index  # The next step drops those that have no ink.
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    for char in storage["chars"]:
        levels[char["index"]] = char["level"]
    return levels


def leftward_names(names: Iterable[str]) -> re.Pattern[str] | None:
    """Finds those of some names that are written from the right, the longest first."""
    found = sorted(filter(_runs_leftwards, names), key=len, reverse=True)
    return re.compile("|".join(map(re.escape, found))) if found else None


def names_apart(text: str, names: re.Pattern[str]) -> str:
    """In a sentence that runs rightwards, each such name is made a unit of its own.

    Otherwise the names of a list would merge and come out in reverse, and a name's brackets or
    digits would go with the words around it.
    """
    rest = names.sub("", text)
    if rest == text or _runs_leftwards(rest) or not any(map(str.isalpha, rest)):
        return text

    def unit(name: re.Match[str]) -> str:
        return _BEGIN_LEFTWARDS + name[0].replace(" ", "\u00a0") + _END + _RIGHTWARDS

    return _RIGHTWARDS + names.sub(unit, text)


def _runs_leftwards(text: str) -> bool:
    ways = list(map(bidirectional, text))
    return ways.count("R") + ways.count("AL") > ways.count("L")
