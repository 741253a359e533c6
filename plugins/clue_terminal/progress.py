"""The bar that a long review shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from clue_core import Wording, printable


@contextmanager
def review_progress(words: Wording) -> Iterator[Callable[[int, int], None]]:
    """Gives the `progress` of `review_game`. It draws on standard error, if that is a terminal."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(printable(words.say("terminal.reviewing")), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
