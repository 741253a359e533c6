"""A job: a process that plays batches, and is watched in case somebody's code hangs or exits."""

import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from clue_core import Child
from clue_lab.experiment import Batch, Experiment, Order
from clue_lab.playing import WHEREABOUTS
from clue_lab.watch import ARM, GAME, Whereabouts

_TICK = 0.1  # Seconds between looks at a job.
# For all but Python bots and hooks. The core gives an outside program 30 seconds, three times over.
_ENGINE_TIMEOUT = 120
_GRACE = 5  # Seconds for a job and its programs to see the end of their input, and finish.


class Job:
    """One process. A single thread plays batches on it, and any thread may close it."""

    def __init__(self, experiment: Experiment, timeout: float) -> None:
        self._experiment, self._timeout = experiment, timeout
        self._folder = TemporaryDirectory(prefix="clue-lab-", ignore_cleanup_errors=True)
        self._whereabouts = Whereabouts(Path(self._folder.name, WHEREABOUTS))
        # With -P, a file in the user's folder cannot stand in for a module.
        self._child = Child([sys.executable, "-P", "-m", "clue_lab.playing", self._folder.name])
        assert self._child.stdin and self._child.stdout
        self._orders, self._results = self._child.stdin, self._child.stdout
        self._unsent: list[object] = [sys.path, experiment]
        self._busy = threading.Lock()
        self._closed = threading.Event()
        self._hung_for = 0.0
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def play(self, order: Order) -> Batch:
        """Play some games, and wait for them. After a failure the job is of no more use."""
        with self._busy:
            if self._closed.is_set():
                return Batch([], failure="the run's jobs have been stopped")
            orders, self._unsent = [*self._unsent, order], []
            with suppress(OSError, ValueError):  # It has died, and the reading will say how.
                self._orders.write(b"".join(map(pickle.dumps, orders)))
                self._orders.flush()
            try:
                batch: Batch = pickle.load(self._results)
            except (EOFError, ValueError, pickle.UnpicklingError):
                return Batch([], failure=self._last_words(order))
            return batch

    def dismiss(self) -> None:
        """Begin to end: an idle job is let finish, so that bots can flush their files."""
        self._closed.set()
        if self._busy.locked():
            self._child.stop()
        with suppress(OSError):
            self._orders.close()

    def close(self) -> None:
        """Wait for a dismissed job, and leave nothing that it started."""
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE)
        self._child.stop()
        with self._busy:
            self._results.close()
            self._watcher.join()
            self._whereabouts.close()
        self._folder.cleanup()

    def _watch(self) -> None:
        # Ticks are counted, and no clock is read, so that a suspended run is not taken for hung.
        seen, still = None, 0.0
        while not self._closed.wait(_TICK):
            now = self._whereabouts.numbers.tolist()
            seen, still = now, still + _TICK if now == seen and self._busy.locked() else 0
            limit = (
                self._timeout
                if self._whereabouts.running()
                else max(self._timeout, _ENGINE_TIMEOUT)
            )
            if still >= limit:
                self._hung_for = limit
            # One that has died is stopped too, since a process that it forked may hold the pipe.
            if self._hung_for or self._child.poll() is not None:
                self._child.stop()
                return

    def _last_words(self, order: Order) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE)
        self._child.stop()
        status, culprit = self._child.returncode, self._whereabouts.running()
        if self._hung_for:
            how = f"hung: no answer in {self._hung_for:g} seconds. If it is slow, raise --timeout."
        elif status < 0:
            how = f"was stopped by signal {-status} ({signal.strsignal(-status)})"
        else:
            how = f"exited with status {status}"
        what = f"{culprit or 'its job'} {how}"
        numbers = self._whereabouts.numbers
        if numbers[GAME] in order.games:
            return self._experiment.failure(what, numbers[GAME], numbers[ARM])
        return self._experiment.failure(what, order.games[0], order.arms[0])
