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
            match event:
                case Opened(players=players):
                    self._players = players
                case TurnGained(player):
                    self._extra.append(player)
                case TurnLost(player):
                    self._skips.append(player)
                case Turn(player) if player in self._extra:
                    del self._extra[: self._extra.index(player) + 1]
                case Turn(player):
                    self._pass_to(player)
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
