"""The short signs that stand for pieces and marks, the same on every screen and on paper."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, count, product
from string import ascii_uppercase

from clue_core import Ruleset

STAR = "★"

_STARS = {"star", "stars", "étoile", "étoiles", "estrella", "estrellas", "stern", "sterne"}
_ARTICLES = {"the", "a", "an", "le", "la", "les", "el", "los", "las", "der", "die", "das"}
# Cyrillic and Greek letters that are drawn as Latin ones are.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХаеорсухіΑΒΕΖΗΙΚΜΝΟΡΤΥΧοκк", "ABEKMHOPCTYXaeopcyxiABEZHIKMNOPTYXokk"
)


def initials(ruleset: Ruleset) -> Mapping[str, str]:
    """A label of one or two terminal cells for each detective, suspect and weapon, no two alike.

    A person's comes from the last word ("Pl" for Professor Plum), and a weapon's from the
    first, in lower case ("le" for Lead Pipe), so that the two kinds differ without colour.
    """
    return dict(_initials((*ruleset.characters, *ruleset.cards.suspects), ruleset.cards.weapons))


@lru_cache(maxsize=16)  # Every card's drawing asks.
def _initials(people: tuple[str, ...], weapons: tuple[str, ...]) -> Mapping[str, str]:
    labels: dict[str, str] = {}
    used: set[str] = set()
    for name in dict.fromkeys((*people, *weapons)):
        person = name not in weapons
        cased = (label.capitalize() if person else label.lower() for label in _labels(name, person))
        labels[name] = next(
            c for c in cased if c.translate(_AS_LATIN) not in used and 1 <= _cells(c) <= 2
        )
        used.add(labels[name].translate(_AS_LATIN))
    return labels


def mark_signs(ruleset: Ruleset) -> Mapping[str, str]:
    """A character of one terminal cell for each kind of mark: ?, a star, or else its initial."""
    signs: dict[str, str] = {}
    for name in ruleset.layout.named_marks if ruleset.layout else ():
        own = STAR if name.casefold() in _STARS or name == STAR else ""
        if name == "?":
            own = name
        choices = chain(own, filter(str.isalnum, name.upper()), ascii_uppercase, _spare_letters())
        signs[name] = next(c for c in choices if c not in signs.values() and _cells(c) == 1)
    return signs


def stairs_sign(number: int) -> str:
    """What both ends of a staircase are labelled with."""
    return ascii_uppercase[number % 26] + str(number // 26 or "")


def _spare_letters() -> Iterator[str]:
    return filter(str.isalnum, map(chr, count(ord("a"))))


def _cells(label: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in label)


def _labels(name: str, by_surname: bool) -> Iterator[str]:
    """Labels for a name, the most telling first. They never run out."""
    name = unicodedata.normalize("NFC", name)
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word]
    words = [word for word in words if word.lower() not in _ARTICLES] or words
    if words:
        main = words[-1] if by_surname else words[0]
        # Two letters of an Indic name, without their vowel signs, would spell something else.
        yield main[: 1 if any(unicodedata.category(c)[0] == "M" for c in name) else 2]
        if len(words) > 1:
            yield words[0][0] + words[-1][0]
        yield from (main[0] + letter for letter in main[2:])
        yield from "".join(words)
        yield from (main[0] + digit for digit in "23456789")
    yield from map("".join, product(ascii_uppercase, repeat=2))
    yield from map(chr, count(0x4E00))
