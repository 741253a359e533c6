"""A child process that cannot outlive this one, however this one ends."""

import sys
from collections.abc import Sequence
from subprocess import DEVNULL, PIPE, Popen


class Child(Popen[bytes]):
    """A process with a pipe each way, in a session of its own.

    So Ctrl-C is ours to handle, and its own children are ours to stop.
    """

    def __init__(self, command: Sequence[str]) -> None:
        super().__init__(command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        self._guard = None
        if sys.platform != "win32":
            # Nothing is written to the guard. Its input ends when we do, even by SIGKILL.
            guard = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{self.pid}"]
            self._guard = Popen(
                guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
            )

    def stop(self) -> None:
        """Kill it and all that it started. A second call does nothing."""
        if self._guard:
            assert self._guard.stdin
            self._guard.stdin.close()
            self._guard.wait()
        self.kill()
        self.wait()
