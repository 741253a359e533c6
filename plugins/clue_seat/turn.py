"""What a seat remembers of turns, beyond the notebook."""

from attrs import Factory, define

import clue_core as clue
from clue_core import Event, Player, Room


@define
class TurnMemory:
    """The turn in play, and where this player has been called to."""

    you: Player | None
    rolled: clue.Rolled | None = None
    faces: dict[str, str] = Factory(dict)  # They stay when the moving dice are thrown again.
    total: int | None = None  # Of the roll, as rules have changed it.
    suggested: bool = False
    summoned_to: Room | None = None  # Where this player was called, and has yet to act.
    _player: Player | None = None

    def read(self, event: Event) -> None:
        """Take in the next event."""
        match event:
            case clue.Turn(player):
                self._next_turn(player)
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

    def _acted(self, player: Player) -> None:
        if player == self.you:
            self.summoned_to = None

    def _next_turn(self, player: Player) -> None:
        if self._player:
            self._acted(self._player)
        self._player, self.rolled, self.faces, self.total = player, None, {}, None
        self.suggested = False
