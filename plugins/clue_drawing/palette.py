"""The colour and the short label of each piece, the same on every screen and on paper."""

import colorsys
import math
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase

from rich.cells import cell_len

from clue_core import Ruleset

DARK, LIGHT = "#17130f", "#ffffff"
GROUND, GOLD, PAPER = "#1f3a34", "#d8b45f", "#fbf5e4"  # The board, its trim and its labels.

# fmt: off
_SUSPECTS = (
    "#d7263d", "#e3b505", "#f2efe9", "#2e9e5b", "#2b7bd9", "#9b51c9",
    "#f07f28", "#f49ac1", "#22b8bd", "#7b4b2a", "#a6cf3e", "#3b3f4a",
)
_ROOMS = (
    "#8a9aa3", "#c49a58", "#6f9e6a", "#3f7d6b", "#9a6a48", "#7d6a9c", "#b08368", "#b0605c",
    "#5f7fa8", "#a5a04f", "#ad6f94", "#4f9aa3", "#c27b4a", "#6a72b0", "#7f8a5a", "#8f5a6a",
)
# fmt: on
_WEAPONS = "#5d6875"
_EXTRAS = ("#a8553a", "#2f7f86", "#85508f", "#6d7a2f")
_SAME_COLOUR = 60  # Colours nearer than this in RGB are taken for each other across a table.
# Cyrillic and Greek letters that are drawn as Latin ones are.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХаеорсухіΑΒΕΖΗΙΚΜΝΟΡΤΥΧοκк", "ABEKMHOPCTYXaeopcyxiABEZHIKMNOPTYXokk"
)


def colour_of(ruleset: Ruleset, name: str) -> str:
    """The `#rrggbb` of any card or room: the ruleset's own, or else one that suits its kind."""
    if own := _own_colour(ruleset, name):
        return own
    category = ruleset.cards.category_of.get(name, "rooms")
    if category == "weapons":
        return _WEAPONS
    if category in ruleset.cards.extra:
        return _EXTRAS[sorted(ruleset.cards.extra).index(category) % len(_EXTRAS)]
    if category == "suspects":
        return _spare_colour(ruleset, name, ruleset.cards.suspects, _SUSPECTS, _SAME_COLOUR)
    on_board = ruleset.board.rooms.values() if ruleset.board else ()
    rooms = tuple(dict.fromkeys((*ruleset.cards.rooms, *on_board, name)))
    return _spare_colour(ruleset, name, rooms, _ROOMS, 1)


def _own_colour(ruleset: Ruleset, name: str) -> str:
    look = ruleset.look.get(name)
    return look.colour.lower() if look and look.colour else ""


def _spare_colour(
    ruleset: Ruleset, name: str, peers: tuple[str, ...], stock: tuple[str, ...], apart: int
) -> str:
    """Peers with no colour take, in order, the stock colours unlike any that the theme uses."""
    taken = [_rgb(own) for peer in peers if (own := _own_colour(ruleset, peer))]
    spare = [c for c in stock if all(math.dist(_rgb(c), other) >= apart for other in taken)]
    place = [peer for peer in peers if not _own_colour(ruleset, peer)].index(name)
    if place < len(spare):
        return spare[place]
    golden_turn = 0.381966  # Each further hue falls in the widest gap left.
    shade = colorsys.hls_to_rgb(place * golden_turn % 1, 0.38 + place % 3 * 0.12, 0.5)
    return "#" + bytes(round(part * 255) for part in shade).hex()


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def blend(colour: str, other: str, share: float) -> str:
    """A colour with a share, from 0 to 1, of another mixed in."""
    pairs = zip(_rgb(colour), _rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ink_on(colour: str) -> str:
    """Near-black or white, whichever has more contrast with a colour, as WCAG measures it."""
    ground, dark, light = (_luminance(each) + 0.05 for each in (colour, DARK, LIGHT))
    return DARK if ground / dark >= light / ground else LIGHT


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in _rgb(colour))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def initials(ruleset: Ruleset) -> Mapping[str, str]:
    """A label of one or two terminal cells for each suspect and weapon, no two alike.

    A suspect's comes from the last word ("Pl" for Professor Plum), and a weapon's from the
    first, in lower case ("le" for Lead Pipe), so that the two kinds differ without colour.
    """
    labels: dict[str, str] = {}
    for name in (*ruleset.cards.suspects, *ruleset.cards.weapons):
        suspect = ruleset.cards.category_of[name] == "suspects"
        used = {label.translate(_AS_LATIN) for label in labels.values()}
        cased = (
            label.capitalize() if suspect else label.lower() for label in _labels(name, suspect)
        )
        labels[name] = next(
            c for c in cased if c.translate(_AS_LATIN) not in used and 1 <= cell_len(c) <= 2
        )
    return labels


def _labels(name: str, by_surname: bool) -> Iterator[str]:
    """Labels for a name, the most telling first. They never run out."""
    words = ["".join(filter(str.isalnum, w)) for w in unicodedata.normalize("NFC", name).split()]
    words = [word for word in words if word]
    words = [word for word in words if word.lower() not in ("the", "a", "an")] or words
    if words:
        main = words[-1] if by_surname else words[0]
        yield main[:2]
        if len(words) > 1:
            yield words[0][0] + words[-1][0]
        yield from (main[0] + letter for letter in main[2:])
        yield from "".join(words)
        yield from (main[0] + digit for digit in "23456789")
    yield from map("".join, product(ascii_uppercase, repeat=2))
    yield from map(chr, count(0x4E00))
