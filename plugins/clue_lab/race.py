"""Finds the variant whose figure is nearest a target, with few games for those that are far off.

The variants play in rounds, each as long as all before it. After a round, one that is clearly
further from the target than the leader drops out. "Clearly" allows for every round and every
variant, so that the truly nearest is lost in at most 1 race in 20.

The leader's figure flatters it, since luck helped to pick it. So at least half of its games are
kept for the end, and only those give the figure that is reported.
"""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple, Protocol

from clue_lab.intervals import ALPHA, Figure, stretch_for

_FIRST_ROUND = 50


class Runners(Protocol):
    """The variants, by number."""

    def play(self, games: range, variants: Sequence[int]) -> None:
        """Play more games."""

    def play_afresh(self, games: range, variant: int) -> Figure | None:
        """Play more games of one variant, and give the figure of those alone."""

    def figure(self, variant: int) -> Figure | None:
        """The figure of all of a variant's games so far, if it has one."""


class Outcome(NamedTuple):
    """The winner, its figure from fresh games, and those that may be as near."""

    winner: int
    figure: Figure
    tied: list[int]


def race(runners: Runners, variants: int, games: int, target: float) -> Outcome | None:
    """No variant plays more than `games`. There is no outcome if none has a figure."""
    ends = _rounds(games // 2)
    stretch = stretch_for(ALPHA / (len(ends) + 1) / max(1, variants - 1))

    def standing(running: Sequence[int]) -> dict[int, Figure]:
        figures = {n: figure for n in running if (figure := runners.figure(n))}
        return dict(sorted(figures.items(), key=lambda it: abs(it[1].value - target)))

    running, played = list(range(variants)), 0
    for end in ends:
        runners.play(range(played + 1, end + 1), sorted(running))
        played, figures = end, standing(running)
        if not figures:
            return None
        leader = next(iter(figures.values()))
        running = [n for n, it in figures.items() if not is_further(it, leader, target, stretch)]
        if len(running) == 1:
            break
    winner, *others = running
    fresh = runners.play_afresh(range(played + 1, games + 1), winner)
    if not fresh:
        return None
    rivals = standing(others).items()
    tied = [n for n, it in rivals if not is_further(it, fresh, target, stretch, same_deals=False)]
    return Outcome(winner, fresh, tied)


def is_further(
    one: Figure, other: Figure, target: float, stretch: float, *, same_deals: bool = True
) -> bool:
    """Whether one figure is clearly further from a target than another, by stretched intervals.

    With the same deals, luck moves both the same way. On one side of the target that cancels, and
    treating them as independent errs on the safe side. On opposite sides it may add up.
    """
    if not one.interval or not other.interval:
        return False
    above, other_above = one.value > target, other.value > target
    inward = abs(one.value - one.interval[0 if above else 1])
    outward = max(abs(other.value - end) for end in other.interval)
    doubt = inward + outward if same_deals and above != other_above else hypot(inward, outward)
    return abs(one.value - target) - abs(other.value - target) > stretch * doubt


def _rounds(most: int) -> list[int]:
    """The number of the last game of each round."""
    ends, end = [], _FIRST_ROUND
    while 1.5 * end <= most:
        ends.append(end)
        end *= 2
    return [*ends, most]
