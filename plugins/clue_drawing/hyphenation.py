"""Where a word may be hyphenated, by the dictionaries of `pyphen`."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

# A site has neither the dictionaries, which are large, nor their licences to keep. Its export
# looks up the words of its editions, and leaves them in this file.
SITE_SYLLABLES = "clue_drawing/syllables.json"

_DICTIONARIES = {"en": "en_US"}
_SHORTEST_END = 3  # Letters that are left on either side of a hyphen.
_CONSONANT = re.compile("[bcdfghjklmnpqrstvwxzß]")
_LONG_WORD = re.compile(r"[^\W\d_]{14,}")  # A page has room for any shorter one, in small type.
_LETTERS = re.compile(rf"[^\W\d_]{{{2 * _SHORTEST_END},}}")


def hyphenation_points(text: str, language: str) -> list[int]:
    """Each place in a text before which a hyphen may end a line."""
    words = _LETTERS.finditer(text)
    return [word.start() + at for word in words for at in _points(word[0], language)]


def long_words(texts: Iterable[str], language: str) -> dict[str, list[str]]:
    """The syllables of each word that a page may have to hyphenate. Few browsers can tell."""
    words = sorted({word for text in texts for word in _LONG_WORD.findall(text)})
    return {
        word: [word[start:end] for start, end in pairwise((0, *_points(word, language), None))]
        for word in words
    }


def site_syllables(texts: Iterable[str], languages: Iterable[str]) -> bytes:
    """What `SITE_SYLLABLES` must hold for these texts to be hyphenated as they are here."""
    words = sorted({word.lower() for text in texts for word in _LETTERS.findall(text)})
    table = {language: {word: _points(word, language) for word in words} for language in languages}
    return json.dumps(table, separators=(",", ":"), sort_keys=True).encode()


@lru_cache(maxsize=4096)
def _points(word: str, language: str) -> tuple[int, ...]:
    word = "".join(letter.lower()[0] for letter in word)  # A small İ is two characters.
    if (table := _site_table()) is not None:
        return tuple(table.get(language, {}).get(word, ()))
    from pyphen import Pyphen

    name = _DICTIONARIES.get(language, language)
    points = [*map(int, Pyphen(lang=name, left=_SHORTEST_END, right=_SHORTEST_END).positions(word))]
    # Where a German compound joins, pyphen may set a consonant apart: Rose-n-abend, fort-s-etzen.
    # One of those two points is wrong, and nothing says which.
    doubtful: set[int] = set()
    for start, end in pairwise(points):
        if _CONSONANT.fullmatch(word[start:end]):
            doubtful |= {start, end}
    return tuple(point for point in points if point not in doubtful)


@cache
def _site_table() -> dict[str, dict[str, list[int]]] | None:
    file = Path(__file__).parent.parent / SITE_SYLLABLES
    return json.loads(file.read_bytes()) if file.exists() else None
