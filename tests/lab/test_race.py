"""The search for a target and the intervals that are new with it, on made-up games."""

from random import Random

import pytest

from clue_lab import Wins
from clue_lab.fairness import against_even, largest_gap
from clue_lab.intervals import Figure, wilson
from clue_lab.race import race


class Coins:
    """Variants in which something happens with a known chance. They share half of their luck."""

    def __init__(self, chances, seed):
        self.chances, self.random = chances, Random(seed)
        self.games, self.hits = [0] * len(chances), [0] * len(chances)

    def play(self, games, variants):
        luck = self.random.random
        for _ in games:
            shared = luck()
            for n in variants:
                self.games[n] += 1
                self.hits[n] += (shared if luck() < 0.5 else luck()) < self.chances[n]

    def play_afresh(self, games, variant):
        before = self.hits[variant]
        self.play(games, [variant])
        hits = self.hits[variant] - before
        return Figure(hits / len(games), wilson(hits, len(games)))

    def figure(self, n):
        return Figure(self.hits[n] / self.games[n], wilson(self.hits[n], self.games[n]))


def races(chances, target, games=1000, runs=200):
    for seed in range(runs):
        coins = Coins(chances, seed)
        yield coins, race(coins, len(chances), games, target)


def test_the_nearest_wins_and_the_hopeless_get_few_games():
    found = list(races([0.7, 0.45, 0.21, 0.1, 0.02], 0.2))
    assert sum(outcome.winner == 2 for _, outcome in found) >= 196
    assert all(coins.games[outcome.winner] == 1000 for coins, outcome in found)
    assert sum(coins.games[0] for coins, _ in found) / 200 < 70
    assert sum(sum(coins.games) for coins, _ in found) / 200 < 2500  # Of 5,000 without a race.


def test_the_winners_figure_is_not_flattered_by_the_luck_that_picked_it():
    found = [outcome.figure for _, outcome in races([0.3] * 8, 0.2, games=300, runs=400)]
    assert sum(it.value for it in found) / 400 == pytest.approx(0.3, abs=0.007)
    covered = sum(it.interval[0] <= 0.3 <= it.interval[1] for it in found)
    assert covered / 400 == pytest.approx(0.95, abs=0.03)


@pytest.mark.parametrize("chances", [[0.15, 0.25], [0.24, 0.25, 0.25, 0.25], [0.22, 0.17, 0.23]])
def test_one_that_is_truly_nearest_is_the_winner_or_said_to_tie(chances):
    kept = sum(0 in (it.winner, *it.tied) for _, it in races(chances, 0.2, games=600))
    assert kept >= 190


def test_the_interval_of_the_largest_gap_covers_it():
    random, chances, covered = Random(1), [0.31, 0.25, 0.22, 0.22], 0
    for _ in range(400):
        winners = random.choices(range(4), chances, k=200)
        seats = [Wins(str(seat), winners.count(seat), 200) for seat in range(4)]
        low, high = largest_gap(against_even({"seat": seats}, 0.25)).interval
        covered += low <= 0.06 <= high
    assert covered >= 380


def test_the_interval_of_like_bots_who_win_together_covers_their_rate():
    random, covered = Random(2), 0
    for _ in range(400):
        wins = 3 * sum(random.random() < 0.6 for _ in range(100))
        low, high = Wins("logic", wins, 100, copies=3, shared=True).interval
        covered += low <= 0.6 <= high
    assert covered / 400 == pytest.approx(0.95, abs=0.025)
