"""Plays an experiment's games, and adds them up as they come."""

from collections.abc import Callable, Collection, Sequence

from clue_lab.experiment import Experiment, Played
from clue_lab.pairing import Pairing
from clue_lab.pool import Pool, in_order
from clue_lab.totals import Totals


class Run:
    """The totals of each arm so far, and its pairing with the first variant at the same table."""

    def __init__(
        self,
        experiment: Experiment,
        pool: Pool,
        counted: Sequence[str],
        on_played: Callable[[Played, int], object],
        stopped: Callable[[], bool],
    ) -> None:
        """`counted` rules get an interval. `on_played` is also told how many games are to come."""
        self.experiment, self._pool, self._counted = experiment, pool, counted
        self._on_played, self._stopped = on_played, stopped
        arms = experiment.arms
        self.totals = [self.new_totals(arm) for arm in range(len(arms))]
        self.pairings = {
            n: Pairing(arms[0].variant.ruleset, arm.variant.ruleset, counted)
            for n, arm in enumerate(arms)
            if n != experiment.first_of(n)
        }
        self.unseeded: set[int] = set()

    def new_totals(self, arm: int) -> Totals:
        """Empty totals for an arm."""
        experiment, variant = self.experiment, self.experiment.arms[arm].variant
        return Totals(
            variant.ruleset, variant.plugins, experiment.seed, experiment.seconds, self._counted
        )

    def play(
        self,
        games: range,
        arms: Collection[int],
        on_game: Callable[[dict[int, Played]], bool | None] = lambda _: None,
    ) -> None:
        """Play some games in some arms, or until `on_game` says that it is enough.

        An arm whose games do not end is given up. That is decided in the order of the games, so it
        does not depend on how many jobs there are.
        """

        def going() -> tuple[int, ...]:
            return tuple(arm for arm in arms if not self.totals[arm].troubles.endless)

        for game in in_order(self._pool, games, going, self._stopped):
            wanted = going()
            played = {it.arm: it for it in game if it.arm in wanted}
            for arm, it in played.items():
                self._add(it, played.get(self.experiment.first_of(arm)))
            for it in played.values():
                self._on_played(it, (games.stop - it.row.game - 1) * len(played))
            if on_game(played):
                return

    def _add(self, played: Played, first: Played | None) -> None:
        self.totals[played.arm].add(played.row)
        if first and first is not played:
            self.pairings[played.arm].add(first.row, played.row)
        if played.unseeded:
            self.unseeded.add(played.arm)
