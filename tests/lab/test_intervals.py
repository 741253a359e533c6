"""The statistics, against printed tables and against draws whose truth is known."""

from collections import Counter
from math import comb
from random import Random
from statistics import quantiles

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from clue_lab.intervals import (
    holm,
    mean_interval,
    paired,
    paired_shares,
    quantile,
    t_critical,
    t_tail,
    wilson,
)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (0, 0, (0, 1))],
)
def test_wilsons_interval(wins, games, interval):
    assert wilson(wins, games) == approx(interval, abs=5e-5)


def test_an_interval_reaches_a_share_of_none_or_all_exactly():
    assert (wilson(0, 7)[0], wilson(7, 7)[1]) == (0, 1)


@pytest.mark.parametrize(
    ("freedom", "t"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (10, 2.228), (29, 2.045), (10**6, 1.962)],
)
def test_students_t(freedom, t):
    assert t_critical(freedom) == approx(t, abs=5e-4)


def test_far_tails_of_students_t():
    assert (t_tail(4.587, 10), t_tail(5.841, 3)) == approx((0.001, 0.01), rel=1e-3)


def test_the_interval_of_a_mean():
    # 2, 4 and 9: a mean of 5, and a standard error of 2.082.
    assert mean_interval(3, 15, 101) == approx((-3.957, 13.957), abs=1e-3)
    assert mean_interval(1, 5, 25) is None


@given(st.lists(st.integers(0, 50), min_size=2))
def test_quantiles_of_a_histogram_are_those_of_the_list(lengths):
    deciles = quantiles(lengths, n=10, method="inclusive")
    found = [quantile(Counter(lengths), share) for share in (0.5, 0.9)]
    assert found == approx([deciles[4], deciles[8]])


def test_games_that_never_differ_leave_a_little_doubt_and_no_verdict():
    value, interval, p = paired(100, 0, 0)
    assert (value, p) == (0, 1)
    assert interval == approx((-0.0282, 0.0282), abs=1e-4)


def test_a_difference_that_never_varies_is_clear_only_with_enough_games():
    assert paired(1, 4, 16) == (4, None, 1)
    assert paired(2, 8, 32).p > 0.05
    value, (low, high), p = paired(100, 400, 1600)
    assert 3.97 < low < value == 4 < high < 4.03 and p < 1e-9


@pytest.mark.parametrize("games", [30, 200])
def test_paired_intervals_cover_skewed_lengths_95_times_in_100(games):
    random, covered = Random(1), 0
    for _ in range(1000):
        # The truth differs from game to game, as it does while bots rotate. Its mean is 2.
        found = [
            random.expovariate(1 / 9) - random.expovariate(1 / 7) + (-1) ** n for n in range(games)
        ]
        low, high = paired(games, sum(found), sum(it * it for it in found)).interval
        covered += low <= 2 <= high
    assert 935 <= covered <= 970


@pytest.mark.parametrize(
    ("up", "down"), [(0.2, 0.15), (0.3, 0.05), (0.03, 0.01), (0.02, 0), (0.95, 0.04)]
)
def test_paired_intervals_cover_win_rates_even_where_few_games_differ(up, down):
    games, covered = 60, 0
    for gained in range(games + 1):
        for lost in range(games + 1 - gained):
            ways = comb(games, gained) * comb(games - gained, lost)
            chance = ways * up**gained * down**lost * (1 - up - down) ** (games - gained - lost)
            low, high = paired_shares(games, gained, lost).interval
            covered += chance * (low <= up - down <= high)
    assert covered > 0.945


def test_the_interval_of_a_paired_share():
    # 21 and 11 of 102 once padded: 0.098, with a standard error of 0.0546.
    value, interval, p = paired_shares(100, 20, 10)
    assert (value, *interval, p) == approx((0.1, -0.0090, 0.2051, 0.0726), abs=1e-4)


def test_holms_method():
    assert holm([0.04, 0.001, 0.016, 0.03]) == [False, True, True, False]
    assert holm([0.02, 0.04]) == [True, True]
    assert holm([0.03, 0.03]) == [False, False]
    assert holm([]) == []
    assert holm([0.004, 0.02], risk=0.01) == [True, False]
