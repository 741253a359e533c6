"""A child process that cannot outlive this one, however this one ends."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from subprocess import DEVNULL, PIPE, Popen

if sys.platform == "win32":
    _APART = subprocess.CREATE_NEW_PROCESS_GROUP

    def _guard(pid: int) -> Callable[[], object]:
        """Windows kills a job's processes with its last handle, and ours goes when we end."""
        from contextlib import suppress

        import win32api
        import win32con
        import win32job

        job, kind = win32job.CreateJobObject(None, ""), win32job.JobObjectExtendedLimitInformation
        limits = win32job.QueryInformationJobObject(job, kind)
        limits["BasicLimitInformation"]["LimitFlags"] |= win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        win32job.SetInformationJobObject(job, kind, limits)
        rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
        with suppress(win32api.error):  # It may have ended already.
            win32job.AssignProcessToJobObject(job, win32api.OpenProcess(rights, False, pid))
        return job.Close

else:
    _APART = 0

    def _guard(pid: int) -> Callable[[], object]:
        """Nothing is written to this shell. Its input ends when we do, even by SIGKILL."""
        command = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{pid}"]
        shell = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
        return lambda: shell.returncode is None and shell.communicate()


class Child(Popen[bytes]):
    """A process with a pipe each way, in a session of its own.

    So Ctrl-C is ours to handle, and its own children are ours to stop.
    """

    def __init__(self, command: Sequence[str]) -> None:
        super().__init__(
            command, stdin=PIPE, stdout=PIPE, start_new_session=True, creationflags=_APART
        )
        self._kill_all = _guard(self.pid)

    def stop(self) -> None:
        """Kill it and all that it started. A second call does nothing."""
        self._kill_all()
        self.kill()
        self.wait()
