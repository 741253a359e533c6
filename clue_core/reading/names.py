"""Finds the card that a person means: any run of its words will do, in any case."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from clue_core.errors import BadName
from clue_core.text import did_you_mean, listing, quoted

Aliases = tuple[tuple[str, str], ...]  # Each alias, and the name that it stands for.

# Letters that Unicode does not take apart, as a keyboard without them has them typed.
_AS_TYPED = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name as it is compared: letter case, spacing and Unicode form set aside."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    return " " + " ".join(re.findall(r"\w+", fold(name))) + " "


@lru_cache(maxsize=4096)
def unaccented(name: str) -> str:
    """A name as `fold` gives it, less its accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(name)))
    return bare.translate(_AS_TYPED)


def _bare_words(name: str) -> str:
    return _words(unaccented(name))


def matching_names(typed: str, names: Iterable[str], aliases: Aliases = ()) -> list[str]:
    """The names that fit. A whole name beats a run of words, and accents may be left out.

    An alias stands for its name, where that is one of `names`. It gives way to any name that fits
    as well.
    """
    names = list(names)
    fitting = _fitting(typed, names)
    if not aliases or any(_is_whole(typed, name) for name in fitting):
        return fitting
    offered = [(alias, name) for alias, name in aliases if name in names]
    if whole := [name for alias, name in offered if _is_whole(typed, alias)]:
        return list(dict.fromkeys(whole))
    if fitting:
        return fitting
    partly = _fitting(typed, [alias for alias, _ in offered])
    meant = dict.fromkeys(name for alias, name in offered if alias in partly)
    # "mr" is not Mr. Green, since it may be short for Mrs. White.
    begun = (name for name in names if _bare_words(typed).rstrip() in _bare_words(name))
    return list(meant) if all(name in meant for name in begun) else []


def _is_whole(typed: str, name: str) -> bool:
    words = _bare_words(typed)
    return fold(typed) == fold(name) or (bool(words.strip()) and words == _bare_words(name))


def _fitting(typed: str, names: list[str]) -> list[str]:
    if typed in names:
        return [typed]
    fitting = [name for name in names if fold(name) == fold(typed)]
    for words in (_words, _bare_words):
        if not fitting and (run := words(typed)).strip():
            fitting = [name for name in names if words(name) == run]
            fitting = fitting or [name for name in names if run in words(name)]
    return fitting


def find_name(typed: str, names: Iterable[str], what: str = "card", aliases: Aliases = ()) -> str:
    """The one name that fits, or `BadName`."""
    names = list(names)
    match matching_names(typed, names, aliases):
        case [name]:
            return name
        case []:
            raise BadName(f"there is no {what} {quoted(typed)}.{did_you_mean(typed, names)}")
        case several:
            raise BadName(f"{quoted(typed)} could be {listing(several, 'or')}. Say which.")
