"""Where a person's lines come from. Here is the plain kind, which reads a pipe."""

import io
import math
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Protocol

import click
from attrs import Factory, frozen

from clue_core import Suspect, printable
from clue_terminal.typed import MAX_TYPED

TICK = 0.1  # Seconds between looks at the clock.


class Leave(Exception):
    """The person has quit, or there is no more input."""


class TimeUp(Exception):
    """Rule 24: the clock ran out while the person was being asked."""


@frozen
class Prompt:
    """A request for one line."""

    label: str
    who: Suspect | None = None  # Whose history of lines is at hand.
    colour: str = ""
    commands: Mapping[str, Sequence[str]] = Factory(dict)  # For Tab, each with what may follow it.
    names: Sequence[str] = ()  # For Tab: what may be typed with no command.
    default: str = ""  # What Enter alone means.
    seconds_left: Callable[[], float | None] = lambda: None


class Keyboard(Protocol):
    """A source of typed lines."""

    live: bool  # Whether a person is sitting at a terminal.

    def ask(self, prompt: Prompt) -> str:
        """The next line. Raises `Leave` or `TimeUp`."""

    def pause(self, seconds: float) -> None:
        """Give the person time to read."""

    def forget(self) -> None:
        """Drop whatever was typed ahead."""


class PipedLines:
    """Reads standard input a line at a time. A blank line is never taken for a command."""

    live = False

    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    def ask(self, prompt: Prompt) -> str:
        left = prompt.seconds_left()
        click.echo(f"{prompt.label}{'' if left is None else f' [{clock_face(left)}]'}> ", nl=False)
        line = ""
        try:
            with _interrupted_by_clock(prompt):
                line = rest = sys.stdin.readline(MAX_TYPED + 2) if sys.stdin else ""
                while len(rest) > MAX_TYPED and not rest.endswith("\n"):
                    rest = sys.stdin.readline(MAX_TYPED + 2)
        finally:
            if not (line and sys.stdin.isatty() and sys.stdout.isatty()):
                click.echo(printable(line.strip()))
        if not line:
            raise Leave
        return line.rstrip("\r\n")

    def pause(self, seconds: float) -> None:
        """Nobody is watching a pipe."""

    def forget(self) -> None:
        """A script's lines are all meant."""


def at_terminal() -> bool:
    """Whether a person is there to type and to read."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def clock_face(seconds: float) -> str:
    """Time left, as minutes and seconds. It shows 0:00 only when time is up."""
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


@contextmanager
def _interrupted_by_clock(prompt: Prompt) -> Iterator[None]:
    if sys.platform == "win32" or prompt.seconds_left() is None:
        yield
        return

    def look(*_: object) -> None:
        if prompt.seconds_left() == 0:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise TimeUp

    before = signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, TICK, TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
