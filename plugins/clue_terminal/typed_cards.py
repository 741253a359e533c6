"""Reads several names from one typed line: "plum lead pipe", or "Plum, with the lead pipe"."""

import re
from collections.abc import Iterable

from clue_core import BadName, find_name, matching_names

MAX_TYPED = 2000  # Characters.
_WORD = re.compile(r"[^\s,]+")
_FILLERS = frozenset({"a", "and", "at", "in", "on", "the", "with"})


def read_cards(text: str, names: Iterable[str]) -> list[str]:
    """The names in a line, in the order typed. Raises `BadName` for words that fit none, or two.

    Each name takes as many words as it can. A comma ends it, unless the name has one itself.
    """
    if len(text) > MAX_TYPED:
        raise BadName(f"that line is longer than the limit of {MAX_TYPED:,} characters.")
    names = list(names)
    longest = max((len(re.findall(r"\w+|[^\w\s]+", name)) for name in names), default=1)
    words = list(_WORD.finditer(text))
    found = []
    while words:
        for count in range(min(longest, len(words)), 0, -1):
            run = text[words[0].start() : words[count - 1].end()]
            if fitting := _fitting(run, names):
                found.append(find_name(run, fitting))
                break
        else:
            if run.casefold() not in _FILLERS:
                find_name(run, names)  # Raises, with the nearest spelling.
        del words[:count]
    return found


def _fitting(run: str, names: list[str]) -> list[str]:
    fitting = [name for name in matching_names(run, names) if "," in name or "," not in run]
    words = run.casefold().split()
    # The "the" of "with the rope" is not short for The Captain.
    whole_only = _FILLERS.issuperset(words)
    # Matching ignores punctuation, so "plum ???" would swallow a card that is called "???".
    if len(words) > 1 and not all(re.search(r"\w", word) for word in words):
        return [name for name in fitting if " ".join(words) in name.casefold()]
    return [name for name in fitting if not whole_only or name.casefold().split() == words]
