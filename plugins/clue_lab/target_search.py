"""Runs the race of `--target` on real games."""

from collections.abc import Sequence

from clue_lab.comparison import Best
from clue_lab.experiment import Played
from clue_lab.intervals import Figure
from clue_lab.measures import LEAD, Measure
from clue_lab.race import race
from clue_lab.run import Run


class TargetSearch:
    """A run as the runners of a race. The variants are judged at the casual table, if any."""

    def __init__(self, run: Run, measure: Measure) -> None:
        self._run, self._measure, self._arms_of = run, measure, run.experiment.arms_of
        self._fresh_games = 0
        self._table = 0 if measure is LEAD else -1  # Only the careful table has an expert.

    def nearest(self, target: float, games: int) -> Best | None:
        names = [variant.name for variant in self._run.experiment.variants]
        if not (outcome := race(self, len(names), games, target)):
            return None
        tied = tuple(names[n] for n in outcome.tied)
        return Best(names[outcome.winner], *outcome.figure, target, self._fresh_games, tied)

    def play(self, games: range, variants: Sequence[int]) -> None:
        self._run.play(games, sorted(arm for it in variants for arm in self._arms_of(it)))

    def play_afresh(self, games: range, variant: int) -> Figure | None:
        arms = self._arms_of(variant)
        fresh = self._run.new_totals(arms[self._table])

        def count(game: dict[int, Played]) -> None:
            if arms[self._table] in game:
                fresh.add(game[arms[self._table]].row)

        self._run.play(games, arms, count)
        self._fresh_games = fresh.games
        return self._measure.figure(fresh.summary()) if fresh.games else None

    def figure(self, variant: int) -> Figure | None:
        totals = self._run.totals[self._arms_of(variant)[self._table]]
        return self._measure.figure(totals.summary()) if totals.games else None
