"""A game as text, with only what somebody who holds no cards would see."""

from clue_core import Narrator, Notebook, Table
from clue_drawing import board_text

LATEST = 12


class Onlooker:
    """Watches one game."""

    def __init__(self, table: Table) -> None:
        self._table, self._read = table, 0
        self._notebook, self._narrator = Notebook(None), Narrator(table.ruleset)
        self._story: list[str] = []

    def news(self) -> list[str]:
        """A line for each public event since the last look."""
        events = self._table.seen_by(None, self._read)
        self._read = len(self._table.events)
        self._notebook.read(events)
        lines = [line for event in events if (line := self._narrator.tell(event))]
        self._story += lines
        return lines

    def picture(self) -> str:
        """The board, if there is one, and the latest events."""
        self.news()
        seen = self._notebook
        board = board_text(seen.ruleset, seen.tokens, seen.weapons, shut=seen.shut).plain
        return "\n\n".join(filter(None, [board.rstrip(), "\n".join(self._story[-LATEST:])]))
