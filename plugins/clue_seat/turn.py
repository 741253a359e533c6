"""What a seat remembers of turns, beyond the notebook."""

from attrs import Factory, define

import clue_core as clue
from clue_core import Event, Player, Room


@define
class TurnMemory:
    """The turn in play, and what is waiting for this player's next one."""

    you: Player | None
    rolled: clue.Rolled | None = None
    faces: dict[str, str] = Factory(dict)  # They stay when the moving dice are thrown again.
    total: int | None = None  # Of the roll, as rules have changed it.
    suggested: bool = False
    summoned_to: Room | None = None  # Where this player was called, and has yet to act.
    skips: int = 0  # Turns that this player is yet to miss.
    _player: Player | None = None
    _ahead: list[Player] = Factory(list)  # Everyone, from the next in the round.
    _extra: list[Player] = Factory(list)  # Who has an extra turn to come.

    def read(self, event: Event) -> None:
        """Take in the next event."""
        match event:
            case clue.Opened(players=players):
                self._ahead = list(players)
            case clue.Turn(player):
                self._next_turn(player)
                self._pass_over_to(player)
            case clue.TurnGained(player):
                self._extra.append(player)
            case clue.Rolled(player, dice):
                self.rolled, self.faces = event, {**self.faces, **event.faces}
                self.total = event.total if dice else None
                self._acted(player)
            case clue.RollChanged(total=int(total)):
                self.total = total
            case clue.Moved(player):
                self._acted(player)
            case clue.Suggested(player):
                self.suggested = True
                self._acted(player)
            case clue.Summoned(self.you, to):
                self.summoned_to = to if isinstance(to, str) else None
            case clue.TurnLost(self.you):
                self.skips += 1

    def _acted(self, player: Player) -> None:
        if player == self.you:
            self.summoned_to = None

    def _next_turn(self, player: Player) -> None:
        if self._player:
            self._acted(self._player)
        self._player, self.rolled, self.faces, self.total = player, None, {}, None
        self.suggested = False

    def _pass_over_to(self, player: Player) -> None:
        """No event tells of a turn as it is missed, so the order of turns has to."""
        if player in self._extra:
            self._extra.remove(player)
            return
        after = self._ahead.index(player) + 1
        if self.you in self._ahead[:after]:
            self.skips = 0 if player == self.you else max(self.skips - 1, 0)
        self._ahead = self._ahead[after:] + self._ahead[:after]
