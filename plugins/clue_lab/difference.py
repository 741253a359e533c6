"""A difference between two variants, and how to say it in plain words."""

from math import floor, log10

from attrs import frozen

from clue_lab.intervals import Interval

UNCLEAR = "no clear difference"

ENDINGS = {
    "solved": "solved",
    "last-player": "won by the last player left",
    "all-eliminated": "lost by everyone",
    "wrong-accusation": "ended by a wrong accusation",
    "rounds": "ended by the limit of rounds",
    "plugin": "ended by a rule",
}

# For each measure: its sentence, the words for down and up, and 100 if it is a share.
_FORMS = {
    "turns": ("games are {size} turns {way}", "shorter", "longer", 1),
    "rounds": ("games are {size} rounds {way}", "shorter", "longer", 1),
    "minutes": ("games are about {size} minutes {way}", "shorter", "longer", 1),
    "skill": (
        "the lead of {of} over the others is {size} wins in 100 {way}",
        "smaller",
        "larger",
        100,
    ),
    "bots": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
    "suggestions": ("a game has {size} {way} suggestions", "fewer", "more", 1),
    "wrong_accusations": ("a game has {size} {way} wrong accusations", "fewer", "more", 1),
    "walking_share": ("{size} {way} turns in 100 are spent only walking", "fewer", "more", 100),
    "out": ("somebody is put out in {size} {way} games in 100", "fewer", "more", 100),
    "won": ("{size} {way} games in 100 are won", "fewer", "more", 100),
    "fired": ('"{of}" fires {size} {way} times a game', "fewer", "more", 1),
    "teams": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
    "endings": ("{size} {way} games in 100 are {of}", "fewer", "more", 100),
    "players": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
    "seats": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
    "suspects": ("{of} wins {size} {way} games in 100", "fewer", "more", 100),
}


@frozen
class Difference:
    """A variant's figure less the first variant's."""

    variant: str
    measure: str  # The key in a summary's JSON.
    of: str | None  # Which ending, player, seat or suspect.
    value: float
    interval: Interval | None  # Paired, and 95% taken alone. One game has none.
    p: float
    clear: bool  # Whether it stands once the number of comparisons is allowed for.
    endless: bool = False  # The games of one of the two do not end, so there is nothing to compare.

    @property
    def sentence(self) -> str:
        """Such as "games are 2.1 turns shorter (1.8 to 2.4)", or "no clear difference"."""
        if self.endless:
            return "games do not end"
        if not (self.clear and self.interval):
            return UNCLEAR
        form, down, up, scale = _FORMS[self.measure]
        near, far = sorted(abs(scale * end) for end in self.interval)
        size, low, high = (_figure(it, far - near) for it in (abs(scale * self.value), near, far))
        way = down if self.value < 0 else up
        return f"{form.format(size=size, way=way, of=_subject(self))} ({low} to {high})"


def with_range(difference: Difference) -> str:
    """The sentence, and for an unclear difference the range that the games leave open."""
    if difference.clear or difference.endless or not difference.interval or not difference.value:
        return difference.sentence
    scale = _FORMS[difference.measure][3]
    low, high = (scale * end for end in difference.interval)
    ends = " to ".join(_figure(end, high - low, sign="+") for end in (low, high))
    luck = ", may be luck" if low * high > 0 else ""
    return f"{UNCLEAR} ({ends}{' in 100' if scale > 1 else ''}{luck})"


def _subject(difference: Difference) -> str:
    of = difference.of or ""
    if difference.measure == "endings":
        return ENDINGS[of]
    return {"seats": f"seat {of}", "teams": f"team {of}"}.get(difference.measure, of)


def _figure(number: float, width: float, sign: str = "") -> str:
    """With one decimal, or as many as tell an interval's ends from each other and from zero."""
    smallest = width / 2 if abs(number) >= 0.05 or not number else min(width / 2, abs(number))
    decimals = min(4, max(1, -floor(log10(max(1e-9, smallest)))))
    return f"{number:{sign},.{decimals}f}"
