"""The statistics: 95% intervals, quantiles, and the allowance for many comparisons."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import atan, cos, hypot, inf, pi, sin, sqrt
from statistics import NormalDist
from typing import Any, NamedTuple, TypeAlias

Interval: TypeAlias = tuple[float, float]

ALPHA = 0.05
_Z = NormalDist().inv_cdf(1 - ALPHA / 2)
# Past this, Student's t is within 0.2% of its limit, and stopping errs on the wide side.
_MOST_FREEDOM = 1000


class Figure(NamedTuple):
    """A measured value and its interval. One game gives a mean no interval."""

    value: float
    interval: Interval | None


class Estimate(NamedTuple):
    """A difference, its interval, and the chance of one so large if there is really none."""

    value: float
    interval: Interval | None
    p: float


def wilson(wins: float, games: int, stretch: float = 1) -> Interval:
    """Wilson's score interval for a share, at 95% or at the level of a `stretch_for`."""
    if not games:
        return 0.0, 1.0
    z = _Z * stretch
    centre = (wins + z**2 / 2) / (games + z**2)
    half = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return 0.0 if wins == 0 else centre - half, 1.0 if wins == games else centre + half


def stretch_for(risk: float) -> float:
    """By how much to stretch one side of a 95% interval, so that it is passed with this chance."""
    return NormalDist().inv_cdf(1 - risk) / _Z


def apart(one: Figure, other: Figure, stretch: float) -> bool:
    """Whether two independent figures clearly differ, by Newcombe's sum of their intervals."""
    lower, upper = sorted((one, other), key=lambda it: it.value)
    if not lower.interval or not upper.interval:
        return False
    doubt = hypot(lower.interval[1] - lower.value, upper.value - upper.interval[0])
    return upper.value - lower.value > stretch * doubt


def padded_mean(counts: Mapping[Any, int], least: float = 0.0, most: float = inf) -> Figure:
    """The mean of a histogram of values that are often all alike, and have limits. See `paired`."""
    value, interval, _ = paired(*sums(counts))
    return Figure(value, interval and (max(least, interval[0]), min(most, interval[1])))


def share_p(wins: int, games: int, share: float) -> float:
    """The chance of a count so far from a share, if it is the true one. It errs high."""
    spread = sqrt(games * share * (1 - share))
    off = max(0.0, abs(wins - games * share) - 0.5)
    return 2 * NormalDist().cdf(-off / spread) if spread else 1.0


def sums(counts: Mapping[Any, int]) -> tuple[int, float, float]:
    """How many values a histogram has, their total, and the total of their squares."""
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return sum(counts.values()), total, squares


def quantile(counts: Mapping[int, int], share: float) -> float:
    """The value that this share of a histogram lies below, interpolated as a spreadsheet does."""
    values = sorted(counts)
    passed = list(accumulate(counts[value] for value in values))
    rank, part = divmod(share * (passed[-1] - 1), 1)
    low, high = (values[bisect_right(passed, min(at, passed[-1] - 1))] for at in (rank, rank + 1))
    return round(low + part * (high - low), 6)


def mean_interval(games: int, total: float, squares: float) -> Interval | None:
    """Student's interval for a mean. One game has none."""
    if games < 2:
        return None
    half = t_critical(games - 1) * _standard_error(games, total, squares)
    return total / games - half, total / games + half


def paired(games: int, total: float, squares: float, unit: float = 1) -> Estimate:
    """The mean of the differences between paired games, from their total and that of their squares.

    The interval is Student's, with the spread of two more games added, each one `unit` from the
    mean. That matters only where few games differ: without it, a run in which none happened to
    would claim an interval of no width.
    """
    if games < 2:
        return Estimate(total / max(games, 1), None, 1.0)
    padded = (games, total, squares + 2 * unit**2)
    p = t_tail(abs(total / games) / _standard_error(*padded), games - 1)
    return Estimate(total / games, mean_interval(*padded), p)


def paired_shares(games: int, gained: int, lost: int) -> Estimate:
    """The difference in a share of games, from the pairs in which only one of the two counted.

    This is Bonett and Price's interval: Wald's, after adding a game gained and a game lost.
    """
    value = (gained - lost) / games
    if games < 2:
        return Estimate(value, None, 1.0)
    up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    centre = up - down
    error = sqrt((up + down - centre**2) / (games + 2))
    interval = max(-1.0, centre - _Z * error), min(1.0, centre + _Z * error)
    return Estimate(value, interval, 2 * NormalDist().cdf(-abs(centre) / error))


def scaled(estimate: Estimate, unit: float) -> Estimate:
    """An estimate that was made in small units, in larger ones."""
    value, interval, p = estimate
    return Estimate(value / unit, interval and (interval[0] / unit, interval[1] / unit), p)


def holm(chances: Sequence[float], risk: float = ALPHA) -> list[bool]:
    """Which of many tests stand, with at most a `risk` that even one of those is luck."""
    for passed, chance in enumerate(sorted(chances)):
        if chance * (len(chances) - passed) >= risk:
            return [other < chance for other in chances]
    return [True] * len(chances)


def t_tail(t: float, freedom: int) -> float:
    """The chance that Student's t is further from 0 than this, by its finite series in cosines."""
    freedom = min(freedom, _MOST_FREEDOM)
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    series, term, square = 0.0, cos(angle) if odd else 1.0, cos(angle) ** 2
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= square * (power + 1) / (power + 2)
    inside = 2 / pi * (angle + sin(angle) * series) if odd else sin(angle) * series
    return max(0.0, 1 - inside)


@cache
def t_critical(freedom: int) -> float:
    """How many standard errors a 95% interval reaches each way."""
    low, high = _Z, 13.0
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if t_tail(middle, freedom) > ALPHA else (low, middle)
    return high


def _standard_error(games: int, total: float, squares: float) -> float:
    return sqrt(max(0, games * squares - total * total) / (games - 1)) / games
