"""The questions that `--measure` can ask, each with its figure and its words."""

from collections.abc import Callable, Sequence
from math import isfinite

from attrs import frozen

from clue_core import BadName, did_you_mean, fold, listing, quoted
from clue_lab.fairness import largest_gap
from clue_lab.intervals import Figure
from clue_lab.summary import Length, Summary
from clue_lab.variants import Variant
from clue_mechanics import mechanics_of

FIRED = "fired"


@frozen
class Measure:
    """One number for each variant."""

    name: str  # As it is typed.
    key: str  # The `measure` of its differences.
    heading: str
    phrase: str  # With a slot for the figure.
    best: str  # Says that a variant is first.
    of_summary: Callable[[Summary], Figure | None]
    is_share: bool = False
    most_first: bool = False

    @property
    def subject(self) -> str:
        """What it measures, after "a difference in"."""
        if self.key == FIRED:
            return f"how often {quoted(self.name)} fires"
        return {"out": "players put out", "won": "games won"}.get(self.key, self.key)

    def figure(self, summary: Summary) -> Figure | None:
        """Its value and interval. Games that do not end have none."""
        return None if summary.endless else self.of_summary(summary)

    def number(self, value: float, sign: str = "") -> str:
        """A value with no unit, as an interval's end or a change is told."""
        decimals = 2 if self.key == FIRED else 1
        return f"{value * (100 if self.is_share else 1):{sign},.{decimals}f}"

    def told(self, value: float) -> str:
        """A value as it is read."""
        return self.number(value) + ("%" if "{}%" in self.phrase else "")

    def in_words(self, figure: Figure) -> str:
        """Such as "games take 36.2 turns (35.1 to 37.3)"."""
        ends = " to ".join(map(self.number, figure.interval or ()))
        return self.phrase.format(self.number(figure.value)) + (f" ({ends})" if ends else "")

    def target(self, typed: str | float) -> float:
        """A `--target`. For a share, 20%, 0.2 and 20 are the same."""
        text = str(typed).strip()
        if self.is_share and typed == "1":
            raise BadName('the target "1" could be 1% or 100%. Say which.')
        example = "20%" if self.is_share else "30"
        try:
            value = float(text.removesuffix("%") if self.is_share else text)
        except ValueError:
            value = float("nan")
        if self.is_share and (text.endswith("%") or abs(value) > 1):
            value /= 100
        least = -1 if self.key == "skill" else 0
        if not isfinite(value) or value < least or (self.is_share and value > 1):
            raise BadName(
                f"{quoted(text)} is no target for {self.name}: try one such as {example}."
            )
        return value


def _length(pick: Callable[[Summary], Length | None]) -> Callable[[Summary], Figure | None]:
    def figure(summary: Summary) -> Figure | None:
        length = pick(summary.of_ended)
        return Figure(length.mean, length.interval) if length else None

    return figure


def _lead(summary: Summary) -> Figure | None:
    return Figure(summary.lead.value, summary.lead.interval) if summary.lead else None


TURNS = Measure(
    "turns",
    "turns",
    "Turns",
    "games take {} turns",
    "gives the shortest games",
    _length(lambda it: it.turns),
)
MINUTES = Measure(
    "minutes",
    "minutes",
    "Minutes",
    "games take about {} minutes",
    "gives the shortest games",
    _length(lambda it: it.minutes),
)
OUT = Measure(
    "out",
    "out",
    "Somebody out",
    "somebody is put out in {}% of games",
    "puts somebody out least often",
    lambda it: it.out,
    is_share=True,
)
WON = Measure(
    "won",
    "won",
    "Won",
    "{}% of games are won",
    "is won most often",
    lambda it: it.won,
    is_share=True,
    most_first=True,
)
LEAD = Measure(
    "lead",
    "skill",
    "Skill",
    "the stronger bot leads by {} wins in 100",
    "rewards skill most",
    _lead,
    is_share=True,
    most_first=True,
)
FAIRNESS = Measure(
    "fairness",
    "fairness",
    "Largest gap",
    "the largest gap from an even share is {} wins in 100",
    "is the fairest",
    lambda it: largest_gap(it.judged),
    is_share=True,
)
MEASURES = {it.name: it for it in (TURNS, MINUTES, OUT, WON, LEAD, FAIRNESS)}


def measure_named(typed: str, variants: Sequence[Variant]) -> Measure:
    """One of `MEASURES`, or how often a rule, card or power fires. Raises `BadName`."""
    if typed in MEASURES:
        return MEASURES[typed]
    parts = [part.name for it in variants for part in mechanics_of(it.ruleset).parts()]
    for name in sorted(parts, key=lambda name: name != typed):
        if fold(name) == fold(typed):
            return _firing(name)
    if known := (MEASURES | {"skill": LEAD}).get(fold(typed)):
        return known
    hint = did_you_mean(typed, [*MEASURES, *parts])
    if typed.strip() and not hint and any(it.ruleset.plugins for it in variants):
        return _firing(typed.strip())  # A Python plugin names its rules only as they fire.
    choices = listing([*MEASURES, "the name of a rule, card or power"], "or")
    raise BadName(f"there is no measure {quoted(typed)}.{hint or f' Name {choices}.'}")


def _firing(name: str) -> Measure:
    in_phrase = quoted(name).replace("{", "{{").replace("}", "}}")
    return Measure(
        name,
        FIRED,
        name,
        f"{in_phrase} fires {{}} times a game",
        f"makes {quoted(name)} fire most often",
        lambda it: it.of_ended.counted[name],
        most_first=True,
    )
