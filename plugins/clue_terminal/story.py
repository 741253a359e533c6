"""A game as lines to read, each with the turn that it belongs to."""

import sys
from collections.abc import Iterable, Sequence

import click
from attrs import frozen

from clue_core import (
    Ended,
    Event,
    Moved,
    Narrator,
    Rolled,
    Ruleset,
    Summoned,
    Suspect,
    Turn,
    printable,
)


@frozen
class Line:
    """One event in the narrator's words."""

    text: str
    event: Event
    turn: Suspect | None  # Whose turn it is; None before the first, and for the result.

    @property
    def minor(self) -> bool:
        """Whether the board shows as much, so that the line can go where room is short."""
        return isinstance(self.event, Turn | Rolled | Moved | Summoned)

    @property
    def plain(self) -> str:
        """The line for a pipe or a file: each turn is a paragraph."""
        if isinstance(self.event, Turn | Ended):
            return f"\n{self.text}"
        return f"  {self.text}" if self.turn else self.text


class Story:
    """All that has been told to one player, or with None to an onlooker."""

    def __init__(self, ruleset: Ruleset, you: Suspect | None = None) -> None:
        self.lines: list[Line] = []
        self._narrator = Narrator(ruleset, you)
        self._turn: Suspect | None = None

    def read(self, events: Iterable[Event]) -> list[Line]:
        """Take in the next events, and return their lines."""
        start = len(self.lines)
        for event in events:
            if isinstance(event, Turn | Ended):
                self._turn = event.player if isinstance(event, Turn) else None
            if text := self._narrator.tell(event):
                self.lines.append(Line(printable(text), event, self._turn))
        return self.lines[start:]

    def last_turns(self, count: int) -> list[Line]:
        """The lines of the last few turns; all of them, if there have not been so many."""
        starts = [n for n, line in enumerate(self.lines) if isinstance(line.event, Turn)]
        return self.lines[starts[-count] if 0 < count <= len(starts) else 0 :]


def print_story(ruleset: Ruleset, lines: Sequence[Line]) -> None:
    """Print some lines at once: in colour on a terminal, and otherwise without loading rich."""
    if lines and sys.stdout.isatty():
        from clue_terminal.screen import Screen

        Screen(ruleset).scroll(lines)
    elif lines:
        click.echo("\n".join(line.plain for line in lines))
