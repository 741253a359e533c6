"""Opens the keyboard and the console that suit standard input and output.

A game between bots needs neither, so prompt_toolkit and rich are loaded only here, when asked for.
"""

import sys
from typing import IO, TYPE_CHECKING, cast

from clue_terminal.keyboard import Keyboard, PipedLines

if TYPE_CHECKING:
    from rich.console import Console


def at_terminal() -> bool:
    """Whether a person is there to type and to read."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def open_keyboard() -> Keyboard:
    """A line editor for a person, or else the lines of a pipe. Open one for each command."""
    if not at_terminal():
        return PipedLines()
    from clue_terminal.line_editor import LineEditor

    return LineEditor()


def open_console() -> "Console":
    """Standard output, on which no text is read as markup."""
    from rich.console import Console

    if not sys.stdout.isatty():
        return Console(highlight=False, markup=False, emoji=False, legacy_windows=False)
    from clue_terminal.line_editor import TerminalFile

    file = cast(IO[str], TerminalFile())
    return Console(file=file, highlight=False, markup=False, emoji=False, legacy_windows=False)
