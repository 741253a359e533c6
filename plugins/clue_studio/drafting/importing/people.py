"""A person's line in a setup file has no fixed form: a name, perhaps a colour and a start."""

import re
from typing import NamedTuple

from clue_core import Cell
from clue_studio.drafting.drafts import card_name

COLOURS = {
    "black": "#2b2b2b",
    "blue": "#2b7bd9",
    "brown": "#8b5a2b",
    "cyan": "#29c5d6",
    "darkgray": "#555555",
    "gold": "#d4a017",
    "gray": "#8c8c8c",
    "green": "#2e9e5b",
    "lightgray": "#c8c8c8",
    "lime": "#8fd130",
    "magenta": "#d633b0",
    "maroon": "#800020",
    "navy": "#1f3a80",
    "orange": "#f08a24",
    "pink": "#f29cb7",
    "purple": "#9b51c9",
    "red": "#d7263d",
    "silver": "#c0c0c0",
    "teal": "#1b8a8f",
    "violet": "#a974e0",
    "white": "#f2efe9",
    "yellow": "#e3c505",
}

_ROLE = re.compile("(?:human|computer|comp|cpu|npc|ai|bot)(?: ?player)?|player|true|false", re.I)
_NUMBERS = re.compile(r"[-\d\s.,:;/x()\[\]]*\d[\s)\]]*")
_WHOLE_WITH_POINT = re.compile(r"(\d+)[.,]0+")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+0*[0-2]", re.I)  # Up to 999, as in 1.30E+01.


class Person(NamedTuple):
    """What could be made of a line."""

    name: str
    line: int | None = None
    colour: str | None = None
    cell: Cell | None = None
    words: tuple[str, ...] = ()  # The fields left over, of which one may be a room to start in.


def read_person(fields: list[str], line: int) -> Person:
    """Each field is known by its look, since authors put them in any order."""
    fields = list(map(_without_exponent, fields))
    numeric = [text for text in fields if len(text) < 40 and _NUMBERS.fullmatch(text)]
    numbers = _numbers(numeric)
    words = [text for text in fields if text not in numeric and not _ROLE.fullmatch(text)]
    # "Red, red" is a person called Red, but in "red, Ada" the name is the second.
    names = [text for text in words if len(text) > 1 and not _colour(text)]
    first_is_name = not words or not names or (len(words) > 1 and _colour(words[1]))
    name = (words or fields)[0] if first_is_name else names[0]
    rest = list(words)
    if name in rest:
        rest.remove(name)
    colour = next(filter(None, map(_colour, rest)), None)
    if colour is None and len(numbers) in (3, 5):
        # Red, green and blue come before the start, unless only the last numbers can be them.
        last = len(numbers) == 5 and max(numbers[3:]) > 99
        shade, others = (numbers[2:], numbers[:2]) if last else (numbers[:3], numbers[3:])
        if max(shade) < 256 and (others or max(shade) > 99):
            colour, numbers = "#" + bytes(shade).hex(), others
    cell = (numbers[-2], numbers[-1]) if len(numbers) > 1 else None
    return Person(card_name(name), line, colour, cell, tuple(rest))


def _without_exponent(text: str) -> str:
    return f"{float(text.replace(',', '.')):g}" if _SCIENTIFIC.fullmatch(text) else text


def _numbers(fields: list[str]) -> list[int]:
    """A spreadsheet may write 4 as 4.0, but that alone is row 4, column 0."""
    whole = [found[1] if (found := _WHOLE_WITH_POINT.fullmatch(it)) else it for it in fields]
    groups = [re.findall(r"\d+", text) for text in whole]
    if sum(map(len, groups)) not in (2, 3, 5):  # A start, a colour, or both.
        groups = [re.findall(r"\d+", text) for text in fields]
    # Three numbers in one field are a colour, wherever that field stands.
    return [int(n) for group in sorted(groups, key=lambda it: len(it) != 3) for n in group]


def _colour(text: str) -> str | None:
    if found := re.fullmatch("(?:#|0x)([0-9a-f]{6})", text.lower()):
        return f"#{found[1]}"
    return COLOURS.get(re.sub(r"^color\.|[ _]", "", text.lower()).replace("grey", "gray"))
