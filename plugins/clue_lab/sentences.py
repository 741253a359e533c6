"""A difference in plain words."""

from math import floor, log10
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clue_lab.comparison import Difference

UNCLEAR = "no clear difference"

ENDINGS = {
    "solved": "solved",
    "last-player": "won by the last player left",
    "all-eliminated": "lost by everyone",
    "wrong-accusation": "ended by a wrong accusation",
    "rounds": "unfinished",
    "plugin": "ended by a plugin",
}

# For each measure: its sentence, the words for down and up, and 100 if it is a share.
_FORMS = {
    "turns": ("games are {size} turns {way}", "shorter", "longer", 1),
    "rounds": ("games are {size} rounds {way}", "shorter", "longer", 1),
    "suggestions": ("a game has {size} {way} suggestions", "fewer", "more", 1),
    "wrong_accusations": ("a game has {size} {way} wrong accusations", "fewer", "more", 1),
    "walking_share": ("{size} {way} turns in 100 are spent only walking", "fewer", "more", 100),
    "endings": ("{size} {way} games in 100 are {of}", "fewer", "more", 100),
    "players": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
    "seats": ("seat {of} wins {size} {way} games in 100", "fewer", "more", 100),
    "suspects": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
}


def sentence(difference: "Difference") -> str:
    """Such as "games are 2.1 turns shorter (1.8 to 2.4)", or "no clear difference"."""
    if not (difference.clear and difference.interval):
        return UNCLEAR
    form, down, up, scale = _FORMS[difference.measure]
    near, far = sorted(abs(scale * end) for end in difference.interval)
    size, low, high = (
        f"{it:{_digits(near, far)}}" for it in (abs(scale * difference.value), near, far)
    )
    of = ENDINGS.get(difference.of or "") if difference.measure == "endings" else difference.of
    way = down if difference.value < 0 else up
    return f"{form.format(size=size, way=way, of=of)} ({low} to {high})"


def with_range(difference: "Difference") -> str:
    """The sentence, and for an unclear difference the range that the games leave open."""
    if difference.clear or not difference.interval or not difference.value:
        return difference.sentence
    scale = _FORMS[difference.measure][3]
    low, high = (scale * end for end in difference.interval)
    ends = [f"{end:+{_digits(low, high)}}" for end in (low, high)]
    luck = ", which may be luck" if low * high > 0 else ""
    return f"{UNCLEAR} ({' to '.join(ends)}{' in 100' if scale > 1 else ''}{luck})"


def _digits(low: float, high: float) -> str:
    """A format with one decimal, or as many as tell the ends of an interval apart."""
    decimals = min(4, max(1, -floor(log10(max(1e-9, (high - low) / 2)))))
    return f",.{decimals}f"
