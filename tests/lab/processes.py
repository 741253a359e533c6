"""Waits for, and looks for, the processes that a test has started."""

import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.steady import PATIENCE


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


def running_here():
    """The live processes, other than this one, that work in the test's own folder."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.cwd() == str(Path.cwd()) and process != psutil.Process():
                found.append(process)
    return found
