"""Which round it is, from the turns that were taken, gained and lost."""

from collections.abc import Sequence

from clue_core.engine.events import Event, Opened, Turn, TurnGained, TurnLost
from clue_core.reading.kinds import Suspect


class Rounds:
    """Follows the order of play. It reads events only when it is asked, since few rules ask."""

    def __init__(self) -> None:
        self._read, self._round, self._seat = 0, 1, -1
        self._players: tuple[Suspect, ...] = ()
        self._extra: list[Suspect] = []
        self._skips: list[Suspect] = []

    def after(self, events: Sequence[Event]) -> int:
        """The round once all these events have happened. They may only grow between calls."""
        for event in events[self._read :]:
            if type(event) is Turn and event.player in self._extra:
                del self._extra[: self._extra.index(event.player) + 1]
            elif type(event) is Turn:
                self._pass_to(event.player)
            elif type(event) is TurnGained:
                self._extra.append(event.player)
            elif type(event) is TurnLost:
                self._skips.append(event.player)
            elif type(event) is Opened:
                self._players = event.players
        self._read = len(events)
        return self._round

    def _pass_to(self, player: Suspect) -> None:
        while player in self._players:
            self._round += self._seat == len(self._players) - 1
            self._seat = (self._seat + 1) % len(self._players)
            if self._players[self._seat] in self._skips:
                self._skips.remove(self._players[self._seat])
            elif self._players[self._seat] == player:
                return
