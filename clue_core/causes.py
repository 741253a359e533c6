"""What put each player out, and what ended the game, as the order of the events tells it."""

from typing import NamedTuple

from clue_core.engine import events as e
from clue_core.reading.kinds import Suspect


class CauseOfOut(NamedTuple):
    """Why one player is out."""

    accusation: bool  # Their own, which was wrong.
    name: str | None  # Or else the rule, card or power, if it gave its name.
    emptied: tuple[str, str] | None  # Their counter that had just run out, and what emptied it.


class Causes:
    """Reads public events only, so it is the same for every player."""

    def __init__(self) -> None:
        self.outs: dict[Suspect, CauseOfOut] = {}
        self.latest: str | None = None  # The rule, card or power that is being carried out.
        self._accuser: Suspect | None = None
        self._emptied: dict[Suspect, tuple[str, str]] = {}

    def read(self, event: e.Event) -> None:
        """Take in the next event."""
        match event:
            case e.Turn() | e.Suggested() | e.Moved(via="dice" | "passage"):
                self._start_afresh(None)
            case e.Accused(player):
                self._start_afresh(None)
                self._accuser = player
            case e.Used(_, name):
                self._start_afresh(name)
            case e.Triggered(_, name) | e.Drew(_, _, str(name)):
                self.latest, self._accuser = name, None
            case e.Counted(str(player), counter, 0) if self.latest:
                self._emptied[player] = counter, self.latest
            case e.Counted(str(player)):
                self._emptied.pop(player, None)
            case e.Eliminated(player):
                emptied = self._emptied.get(player)
                self.outs[player] = CauseOfOut(player == self._accuser, self.latest, emptied)

    def _start_afresh(self, name: str | None) -> None:
        self.latest, self._accuser = name, None
        self._emptied.clear()
