"""The process that plays a job's games: `python -m clue_lab.playing FOLDER`.

It reads pickles on standard input: the import path, an experiment, and then one `Order` at a
time. It answers each with a `Batch`.
"""

import gc
import os
import pickle
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from clue_core import ClueError, Lineup, printable
from clue_lab.experiment import Batch, Experiment, Order, Played
from clue_lab.row import measure
from clue_lab.seating import seat
from clue_lab.watch import ACTIONS, ARM, GAME, WatchedPlugins, Whereabouts

WHEREABOUTS = "marks"
_NAMELESS = sys.platform == "linux"  # There a file with no name can be opened by a path.


class GamePlayer:
    """Plays any games of one experiment, and keeps its outside programs from game to game."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        self._experiment = experiment
        self._folder = folder
        self._whereabouts = whereabouts = Whereabouts(folder / WHEREABOUTS)
        with suppress(OSError):  # Both ends have it now, and a killed parent could not tidy up.
            (folder / WHEREABOUTS).unlink()
            if _NAMELESS or not experiment.recorded:
                folder.rmdir()
        self._lineups: list[Lineup] = []
        self._plugins = [WatchedPlugins(it.variant.plugins, whereabouts) for it in experiment.arms]
        for arm, plugins in zip(experiment.arms, self._plugins, strict=True):
            rules = (arm.variant.ruleset, arm.seats, plugins)
            first = self._lineups[:1]
            self._lineups.append(
                first[0].variant(*rules) if first else Lineup(*rules, experiment.programs)
            )

    def close(self) -> None:
        """Stop the outside programs."""
        self._lineups[0].close()

    def play(self, order: Order) -> Batch:
        """Play each game in each arm, and stop at a failure."""
        began = time.monotonic()
        done: list[list[Played]] = []
        for game in order.games:
            seed, played = self._experiment.seed_of(game), []
            for index in order.arms:
                try:
                    played.append(self._game(game, seed, index))
                except BaseException as error:
                    failure = self._experiment.failure(self._blame(error), game, index)
                    return Batch(done, failure=failure)
            done.append(played)
        return Batch(done, time.monotonic() - began)

    def _blame(self, error: BaseException) -> str:
        if isinstance(error, ClueError):
            return str(error)
        # What the core lets through, such as a bot's own KeyboardInterrupt, needs its seed too.
        return printable(f"{self._whereabouts.running() or 'the engine'} raised {error!r}"[:500])

    def _game(self, game: int, seed: str, index: int) -> Played:
        numbers, lineup = self._whereabouts.numbers, self._lineups[index]
        numbers[GAME], numbers[ARM] = game, index
        suspects = seat(lineup.ruleset, lineup.seats, game, seed)
        arm = self._experiment.arms[index]
        chance = random.getstate()
        with self._scratch(arm.casual) as path:
            with lineup.table(seed, suspects=suspects, record=path) as table:
                step = table.step
                while step():
                    numbers[ACTIONS] += 1
            record = path.read_bytes() if path else None
        seconds, deeds = self._experiment.seconds, self._plugins[index].take_deeds()
        row = measure(table, arm.variant.name, game, suspects, seconds, deeds)
        return Played(index, row, record, random.getstate() != chance)

    @contextmanager
    def _scratch(self, casual: bool) -> Iterator[Path | None]:
        """Where one game is recorded. A file with no name is gone even if the job is killed."""
        if casual or not self._experiment.recorded:
            yield None
        elif _NAMELESS:
            with TemporaryFile() as file:
                yield Path(f"/proc/self/fd/{file.fileno()}")
        else:
            (self._folder / "game.jsonl").unlink(missing_ok=True)
            yield self._folder / "game.jsonl"


def serve(folder: Path) -> None:
    """Play batches until the input ends."""
    orders, results = _take_pipes()
    sys.path[:] = pickle.load(orders)
    try:
        player = GamePlayer(pickle.load(orders), folder)
    except ClueError as error:  # A plugin that loaded for the parent need not on another machine.
        _send(Batch([], failure=str(error)), results)
        return
    gc.set_threshold(20_000)  # A game makes many objects, and few that need collecting.
    gc.freeze()  # What is loaded stays, so the collector need not go through it again and again.
    with suppress(EOFError):
        while True:
            _send(player.play(pickle.load(orders)), results)
    player.close()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keep the pipes from bots and plugins: what they print goes to standard error."""
    orders, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return orders, results


def _send(batch: Batch, results: BinaryIO) -> None:
    pickle.dump(batch, results)
    results.flush()


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
