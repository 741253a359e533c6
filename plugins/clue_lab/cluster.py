"""Plays batches on a Dask cluster. A worker starts the same watched jobs as this machine would."""

import pickle
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from secrets import token_hex
from typing import Any
from weakref import WeakSet

import distributed

from clue_core import BadName, ClueError, printable, quoted
from clue_lab.experiment import Batch, Experiment, Order
from clue_lab.pool import Jobs

_CONNECT = 10  # Seconds for the scheduler to answer.
_FIRST_WORKER = 30
_RECOUNT = 2  # Seconds between counts of the workers, who may come and go.
_IDLE = 10  # Seconds after which a worker takes it that the run has died, and stops its jobs.


class ClusterPool:
    """A connection to a scheduler. Dask plays a lost worker's batches again elsewhere."""

    def __init__(self, experiment: Experiment, timeout: float, address: str) -> None:
        if not address.strip():
            raise BadName("--scheduler needs an address, such as tcp://127.0.0.1:8786")
        self._address, self._name = address, token_hex(8)
        # As bytes, so that the scheduler does not run the plugin files on their way through.
        self._run = (self._name, pickle.dumps(experiment), timeout)
        self._futures: WeakSet[Any] = WeakSet()
        self._size, self._counted = 1, -float("inf")
        connect: Any = distributed.Client
        with _explained(address, "cannot be reached"):
            self._client = connect(address, timeout=_CONNECT, set_as_default=False)
        try:
            with _explained(address, "has no workers. Start one with `dask worker ADDRESS`"):
                self._client.wait_for_workers(1, timeout=_FIRST_WORKER)
        except BaseException:
            self._client.close()
            raise

    @property
    def size(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT:
            with _explained(self._address, "was lost"):
                self._size = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._size

    def submit(self, order: Order) -> "_ClusterBatch":
        with _explained(self._address, "was lost"):
            # Earlier games go first, because results are taken in order.
            future = self._client.submit(
                _play, *self._run, *order, pure=False, priority=-order.games.start
            )
        self._futures.add(future)
        return _ClusterBatch(future, self._address)

    def close(self) -> None:
        with suppress(Exception):  # If the cluster cannot be told, its jobs stop when idle.
            if self._client.status == "running":
                self._client.cancel(list(self._futures))
                self._client.run(_release, self._name, on_error="ignore")
        self._client.close()


class _ClusterBatch:
    """A batch on the cluster. A thread fetches it, because a timeout of Dask's drops the fetch."""

    def __init__(self, future: Any, address: str) -> None:
        self._future, self._address = future, address
        self._fetched: Future[Batch] = Future()
        self._fetcher = threading.Thread(target=self._fetch, daemon=True)

    def result(self, timeout: float) -> Batch:
        if self._fetcher.ident is None:
            self._fetcher.start()
        return self._fetched.result(timeout)

    def _fetch(self) -> None:
        try:
            with _explained(self._address, "could not play a batch"):
                self._fetched.set_result(self._future.result())
        except ClueError as error:
            self._fetched.set_exception(error)


@contextmanager
def _explained(address: str, what: str) -> Iterator[None]:
    try:
        yield
    except ClueError:
        raise
    except Exception as error:  # Dask passes on whatever a connection or a worker raised.
        reason = printable(f"{type(error).__name__}: {' '.join(str(error).split())[:300]}")
        raise ClueError(f"the cluster at {quoted(address)} {what} ({reason})") from None


# The rest runs on the workers.


class _WorkerJobs:
    """One run's jobs on this worker, kept from batch to batch along with their programs."""

    def __init__(self, name: str, experiment: bytes, timeout: float) -> None:
        self.jobs = Jobs(pickle.loads(experiment), timeout)
        self.playing, self.last_used = 0, time.monotonic()
        threading.Thread(target=self._expire, args=(name,), daemon=True).start()

    def _expire(self, name: str) -> None:
        while True:
            time.sleep(1)
            with _lock:
                if not self.playing and time.monotonic() - self.last_used > _IDLE:
                    del _runs[name]
                    break
        self.jobs.close()


_runs: dict[str, _WorkerJobs] = {}
_lock = threading.Lock()


def _play(
    name: str, experiment: bytes, timeout: float, games: range, arms: tuple[int, ...]
) -> Batch:
    with _lock:
        if name not in _runs:
            _runs[name] = _WorkerJobs(name, experiment, timeout)
        run = _runs[name]
        run.playing += 1
    try:
        return run.jobs.play(Order(games, arms))
    finally:
        with _lock:
            run.playing, run.last_used = run.playing - 1, time.monotonic()


def _release(name: str) -> None:
    # The run stays listed until it expires, so that a batch which comes late starts no job.
    if run := _runs.get(name):
        run.jobs.close()
