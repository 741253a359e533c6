"""Shares the games out in batches, and hands them back in order."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from clue_core import ClueError, PluginError
from clue_lab.experiment import Batch, Experiment, Order, Played
from clue_lab.job import Job

_BATCH_SECONDS = 0.2  # Long enough to hide a batch's cost, and short enough for a progress bar.
_LARGEST_BATCH = 100
_BATCHES_AHEAD = 4  # For each job. This bounds memory, however many games there are.


class Pending(Protocol):
    """A batch that has been handed out."""

    def result(self, timeout: float) -> Batch:
        """The batch, or `TimeoutError`."""


class Pool(Protocol):
    """Somewhere to play batches: this machine, or a cluster."""

    @property
    def size(self) -> int:
        """How many batches can be played at once."""

    def submit(self, order: Order) -> Pending:
        """Hand out a batch."""

    def close(self) -> None:
        """Stop every job."""


class LocalPool:
    """Jobs on this machine, each waited on by a thread."""

    def __init__(self, experiment: Experiment, timeout: float, size: int) -> None:
        self.size = size
        self._jobs = Jobs(experiment, timeout)
        self._threads = ThreadPoolExecutor(size)

    def submit(self, order: Order) -> Pending:
        return self._threads.submit(self._jobs.play, order)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._jobs.close()
        self._threads.shutdown()


class Jobs:
    """As many jobs as there are threads playing at once, started as they are needed."""

    def __init__(self, experiment: Experiment, timeout: float) -> None:
        self._experiment, self._timeout = experiment, timeout
        self._lock = threading.Lock()
        self._all: list[Job] = []
        self._idle: list[Job] = []
        self._failed: tuple[int, Batch] | None = None

    def play(self, order: Order) -> Batch:
        """Play a batch on an idle job, or on a new one."""
        with self._lock:
            if self._failed and order.games.start > self._failed[0]:
                return self._failed[1]  # The run ends before it comes to these games.
            if not self._idle:
                try:
                    self._all.append(Job(self._experiment, self._timeout))
                except OSError as error:
                    raise ClueError(f"a job could not be started: {error}") from None
                self._idle.append(self._all[-1])
            job = self._idle.pop()
        batch = job.play(order)
        with self._lock:
            if not batch.failure:
                self._idle.append(job)
            elif not self._failed or order.games.start < self._failed[0]:
                self._failed = (order.games.start, Batch([], failure=batch.failure))
        return batch

    def close(self) -> None:
        """Stop every job, and start no more."""
        with self._lock:
            self._failed = (0, Batch([], failure="the run's jobs have been stopped"))
        for job in self._all:
            job.dismiss()
        for job in self._all:
            job.close()


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    pool: Pool, games: range, arms: Callable[[], tuple[int, ...]], stopped: Callable[[], bool]
) -> Iterator[list[Played]]:
    """Each of some games in the arms that are still wanted, until all are played or `stopped`.

    Batches are sized by how fast games go, which cannot change a game. Taking them in order makes
    the first failure the same for any number of jobs, and keeps short games from being favoured
    in a run that is cut off.
    """
    pending: deque[Pending] = deque()
    left, size, done = games, 1, 0
    while (left or pending) and arms() and not stopped():
        # Little is ordered ahead at first, when an arm may yet prove endless and be given up.
        while left and len(pending) < min(_BATCHES_AHEAD, 1 + done // _BATCHES_AHEAD) * pool.size:
            # Batches shrink toward the end, so that the jobs finish together.
            count = max(1, min(size, len(left) // (2 * pool.size)))
            pending.append(pool.submit(Order(left[:count], arms())))
            left = left[count:]
        try:
            batch = pending[0].result(timeout=0.1)
        except TimeoutError:
            continue
        pending.popleft()
        done += 1
        yield from batch.games
        if batch.failure:
            raise PluginError(batch.failure)
        fitting = int(_BATCH_SECONDS * len(batch.games) / max(batch.seconds, 1e-6))
        size = min(fitting, 2 * size + 1, _LARGEST_BATCH)
