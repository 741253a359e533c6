"""Finds the card that a person means: any run of its words will do, in any case."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from clue_core.errors import BadName
from clue_core.text import did_you_mean, listing, quoted


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name as it is compared: letter case, spacing and Unicode form set aside."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " " + " ".join(re.findall(r"\w+", fold(name))) + " "


def matching_names(typed: str, names: Iterable[str]) -> list[str]:
    """The names that fit. A whole name beats a run of words from a longer one."""
    names = list(names)
    if typed in names:
        return [typed]
    whole, run = fold(typed), _words(typed)
    return (
        [name for name in names if fold(name) == whole]
        or [name for name in names if run.strip() and _words(name) == run]
        or [name for name in names if run.strip() and run in _words(name)]
    )


def find_name(typed: str, names: Iterable[str], what: str = "card") -> str:
    """The one name that fits, or `BadName`."""
    names = list(names)
    match matching_names(typed, names):
        case [name]:
            return name
        case []:
            raise BadName(f"there is no {what} {quoted(typed)}.{did_you_mean(typed, names)}")
        case several:
            raise BadName(f"{quoted(typed)} could be {listing(several, 'or')}. Say which.")
