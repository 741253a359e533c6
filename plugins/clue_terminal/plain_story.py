"""The story of a game that nobody is sitting at: one between bots, or a record."""

import sys
from collections.abc import Iterable

import click

from clue_core import Ended, Event, Player, Ruleset, Turn, printable
from clue_seat import Story


def print_story(ruleset: Ruleset, events: Iterable[Event], you: Player | None = None) -> None:
    """Print it all at once: in colour on a terminal, and otherwise without loading rich."""
    lines = Story(ruleset, you).read(events)
    if sys.stdout.isatty():
        from clue_terminal.printer import Printer

        printer = Printer(ruleset)
        if ruleset.theme.story:
            printer.cover()
        printer.show(printer.story_rows(lines))
        return
    rows = [*map(printable, story.splitlines()), ""] if (story := ruleset.theme.story) else []
    for line in lines:
        heads = isinstance(line.event, Turn | Ended)
        indent = "  " if line.player else ""
        rows += ["", line.text] if heads else [indent + line.text]
    click.echo("\n".join(rows))
