"""Which round it is, and who is to miss a turn: no event tells either, but the order of turns."""

from collections.abc import Sequence
from typing import Self

from clue_core.engine.events import Event, Opened, Turn, TurnGained, TurnLost
from clue_core.reading.kinds import Suspect


class Rounds:
    """Follows the order of play. It reads events only when it is asked, since few rules ask."""

    def __init__(self) -> None:
        self.number = 1
        self.skips: list[Suspect] = []
        self._read, self._seat = 0, -1
        self._players: tuple[Suspect, ...] = ()
        self._extra: list[Suspect] = []

    def after(self, events: Sequence[Event]) -> Self:
        """Catch up with the events. They may only grow between calls."""
        for event in events[self._read :]:
            if type(event) is Turn and event.player in self._extra:
                del self._extra[: self._extra.index(event.player) + 1]
            elif type(event) is Turn:
                self._pass_to(event.player)
            elif type(event) is TurnGained:
                self._extra.append(event.player)
            elif type(event) is TurnLost:
                self.skips.append(event.player)
            elif type(event) is Opened:
                self._players = event.players
        self._read = len(events)
        return self

    def _pass_to(self, player: Suspect) -> None:
        while player in self._players:
            self.number += self._seat == len(self._players) - 1
            self._seat = (self._seat + 1) % len(self._players)
            if self._players[self._seat] in self.skips:
                self.skips.remove(self._players[self._seat])
            elif self._players[self._seat] == player:
                return
