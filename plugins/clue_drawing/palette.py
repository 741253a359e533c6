"""The colours of an edition and of its cards, the same on every screen and on paper."""

import colorsys
import math
from functools import lru_cache

from attrs import frozen

from clue_core import Ruleset

DARK, LIGHT = "#17130f", "#ffffff"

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
_LEGIBLE = 4.5  # The contrast that WCAG asks of text.


@frozen
class ThemeColours:
    """An edition's colours, each `#rrggbb`, with inks that can be read on them."""

    ground: str  # Round the board, and the backs of cards.
    accent: str
    paper: str  # The faces of cards, the corridor and labels.
    on_ground: str
    on_accent: str
    on_paper: str
    trim: str  # The accent, made legible on the ground.
    heading: str  # The ground or the accent, made legible on the paper.


def theme_of(ruleset: Ruleset) -> ThemeColours:
    """The colours of `[theme]`, or classic's green, gold and cream for those that it leaves out."""
    given = ruleset.theme
    return theme_from(
        given.ground or "#1f3a34", given.accent or "#d8b45f", given.paper or "#fbf5e4"
    )


@lru_cache(maxsize=64)
def theme_from(ground: str, accent: str, paper: str) -> ThemeColours:
    """The inks for three colours."""
    on_ground, on_accent, on_paper = (legible(ink_on(c), c) for c in (ground, accent, paper))
    heading = legible(max(ground, accent, key=lambda colour: contrast(colour, paper)), paper)
    trim = legible(accent, ground)
    return ThemeColours(ground, accent, paper, on_ground, on_accent, on_paper, trim, heading)


def colour_of(ruleset: Ruleset, name: str) -> str:
    """The `#rrggbb` of any card, room or detective: the ruleset's own, or one for its kind."""
    if own := _own_colour(ruleset, name):
        return own
    if name in ruleset.characters:
        return _spare_colour(ruleset, name, ruleset.characters, _SUSPECTS, _SAME_COLOUR)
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


@lru_cache(maxsize=4096)  # Furniture asks for the same few mixtures a thousand times a board.
def blend(colour: str, other: str, share: float) -> str:
    """A colour with a share, from 0 to 1, of another mixed in."""
    pairs = zip(_rgb(colour), _rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ink_on(colour: str) -> str:
    """Near-black or white, whichever has more contrast with a colour, as WCAG measures it."""
    return max(DARK, LIGHT, key=lambda ink: contrast(ink, colour))


def legible(colour: str, ground: str) -> str:
    """A colour, made just dark or light enough to be read on a ground."""
    far = max("#000000", LIGHT, key=lambda end: contrast(end, ground))
    shades = (blend(colour, far, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, ground) >= _LEGIBLE), far)


def contrast(colour: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in _rgb(colour))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
