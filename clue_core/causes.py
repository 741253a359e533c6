"""What put each player out, and what ended the game, as the order of the events tells it."""

from collections.abc import Collection, Mapping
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
        self._harms: Mapping[str, Collection[str]] = {}
        self._source: str | None = None  # The rule, power or kept card that is being carried out.
        self._drawn: list[str] = []  # The cards that it has drawn, or that those have.
        self._accuser: Suspect | None = None
        self._emptied: dict[Suspect, tuple[str, str]] = {}

    def read(self, event: e.Event) -> None:
        """Take in the next event."""
        match event:
            case e.Opened():
                self._harms = event.declared.harms
            case e.Turn() | e.Suggested() | e.Moved(via="dice" | "passage"):
                self._start_afresh(None)
            case e.Accused(player):
                self._start_afresh(None)
                self._accuser = player
            case e.Used(_, name):
                self._start_afresh(name)
            case e.Triggered(_, name):  # What ran out still counts: it may have set this off.
                self._source, self._drawn, self._accuser = name, [], None
            case e.Drew(_, _, str(card)):
                self._drawn.append(card)
                self._accuser = None
            case e.Counted(str(player), counter, 0) if by := self.blamed_for(counter):
                self._emptied[player] = counter, by
            case e.Counted(str(player)):
                self._emptied.pop(player, None)
            case e.Eliminated(player):
                blamed, emptied = self.blamed_for("out"), self._emptied.get(player)
                self.outs[player] = CauseOfOut(player == self._accuser, blamed, emptied)

    def blamed_for(self, harm: str) -> str | None:
        """The latest card that is not known to be incapable of a harm, or else what drew it."""
        able = (card for card in reversed(self._drawn) if harm in self._harms.get(card, [harm]))
        return next(able, self._source)

    def _start_afresh(self, name: str | None) -> None:
        self._source, self._drawn, self._accuser = name, [], None
        self._emptied.clear()
