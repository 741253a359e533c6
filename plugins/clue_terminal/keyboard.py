"""Where a person's lines come from. Here is the plain kind, which reads a pipe."""

import io
import math
import sys
from collections.abc import Callable, Iterable
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol

import click
from attrs import frozen

from clue_core import Aliases, printable
from clue_terminal.typed import MAX_TYPED

TICK = 0.1  # Seconds between looks at the clock.


class Leave(Exception):
    """The person has quit, or there is no more input."""


class TimeUp(Exception):
    """Rule 24: the clock ran out while the person was being asked."""


@frozen(kw_only=True)
class Prompt:
    """A request for one line."""

    label: str
    sign: str = "> "  # What follows the label and the clock.
    colour: str = ""
    who: str | None = None  # Whose history of lines is at hand.
    offers: Callable[[str], Iterable[str]] = lambda _: ()  # For Tab: what may follow some text.
    aliases: Aliases = ()  # Tab takes these for the names that it offers.
    start: str = ""  # Already on the line, ready to be changed.
    default: str = ""  # What Enter alone means.
    placeholder: str = ""  # Shown while the line is empty.
    cancels: bool = False  # Ctrl-C clears the line, and interrupts only an empty one.
    echo: bool = True  # A pipe's prompts and lines are printed, as a terminal would show them.
    seconds_left: Callable[[], float | None] = lambda: None


class Keyboard(Protocol):
    """A source of typed lines."""

    live: bool  # Whether a person is sitting at a terminal.

    def ask(self, prompt: Prompt) -> str:
        """The next line. Raises `Leave`, `TimeUp` or `KeyboardInterrupt`."""

    def pause(self, seconds: float) -> None:
        """Give the person time to read."""

    def forget(self) -> None:
        """Drop whatever was typed ahead."""


class PipedLines:
    """Reads standard input a line at a time. A blank line is never taken for a command."""

    live = False

    def __init__(self) -> None:
        # Unbuffered, since Python cannot exit while a thread waits on `sys.stdin.buffer`.
        source = sys.stdin.buffer if sys.stdin else io.BytesIO()
        self._text = io.TextIOWrapper(getattr(source, "raw", source), "utf-8-sig", "replace")
        self._typed = bool(sys.stdin) and sys.stdin.isatty()
        self._awaited: SimpleQueue[str] | None = None

    def ask(self, prompt: Prompt) -> str:
        left = prompt.seconds_left()
        if prompt.echo or self._typed:
            clock = "" if left is None else f" [{clock_face(left)}]"
            click.echo(f"{prompt.label}{clock}{prompt.sign}", nl=False, err=not prompt.echo)
        line = ""
        try:
            line = self._read() if left is None and not self._awaited else self._wait(prompt)
        finally:
            if prompt.echo and not (line and self._typed and sys.stdout.isatty()):
                click.echo(printable(line.strip()))
        if not line:
            raise Leave
        return line.rstrip("\n")

    def pause(self, seconds: float) -> None:
        """Nobody is watching a pipe."""

    def forget(self) -> None:
        """A script's lines are all meant."""

    def _wait(self, prompt: Prompt) -> str:
        """Read in a thread, since no system call waits on a pipe with a timeout everywhere.

        A line that comes too late for one prompt goes to the next.
        """
        if self._awaited is None:
            queue = self._awaited = SimpleQueue()
            Thread(target=lambda: queue.put(self._read()), daemon=True).start()
        while prompt.seconds_left() != 0:
            try:
                line = self._awaited.get(timeout=TICK)
            except Empty:
                continue
            self._awaited = None
            return line
        raise TimeUp

    def _read(self) -> str:
        """The next line, cut just past the limit; nothing at the end of the input."""
        try:
            line = rest = self._text.readline(MAX_TYPED + 2)
            while len(rest) > MAX_TYPED and not rest.endswith("\n"):
                rest = self._text.readline(MAX_TYPED + 2)
        except OSError:
            return ""
        return line


def clock_face(seconds: float) -> str:
    """Time left, as minutes and seconds. It shows 0:00 only when time is up."""
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))
