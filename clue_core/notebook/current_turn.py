"""Whose turn it is, how far it has come, and the round: all as the public events tell them."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from clue_core.engine import events as e
from clue_core.reading.kinds import Place, Suspect


class CurrentTurn:
    """The turn in play. It is the same for every player, and for an onlooker."""

    def __init__(self) -> None:
        self.player: Suspect | None = None  # None until the first turn begins.
        self.number = 0  # Of the turns of all players, from 1.
        self.round = 1
        self.skips: list[Suspect] = []  # A player for each turn that is yet to be missed.
        self.turns_since_suggesting: dict[Suspect, int] = {}  # Each player's own, with this one.
        self._players: tuple[Suspect, ...] = ()
        self._has_board = False
        self._seat = -1  # Whose turn it last was in the order of play. An extra turn leaves it.
        self._extra_turns: list[Suspect] = []
        self._summoned: dict[Suspect, Place] = {}  # Since each player's last turn began.
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.rolled: e.Rolled | None = None  # The latest throw.
        self.faces: dict[str, str] = {}  # Of further dice, which lie still for a reroll.
        self.total: int | None = None  # Of the latest roll, as rules have changed it.
        self.steps_to_walk = 0  # The same, until the token moves.
        self.moves = 0
        self.suggestions = 0
        self.spare_suggestions = 0  # Those that rules gave, and are left. They cost no move.
        self.used: list[str] = []  # Powers and kept cards.
        # The turn has begun, or a rule has given a move, and nothing has taken its place since.
        self.move_is_next = self._has_board
        self._has_own_move = self._has_board
        self._has_own_suggestion = True
        self._began_summoned_to: Place | None = None

    @property
    def suggestions_left(self) -> int:
        """The turn's own and the spare ones, whether or not the token stands where it can."""
        return self.spare_suggestions + (1 if self._has_own_suggestion else 0)

    def following(self, passed_over: Collection[Suspect]) -> tuple[Suspect, int] | None:
        """Who plays next as things stand, and in which round. `passed_over` take no turns."""
        if extra := [player for player in self._extra_turns if player not in passed_over]:
            return extra[0], self.round
        skips, seats = self.skips[:], len(self._players)
        for seat in range(self._seat + 1, self._seat + 1 + seats * (len(skips) + 1)):
            player = self._players[seat % seats]
            if player in skips:
                skips.remove(player)
            elif player not in passed_over:
                return player, self.round + seat // seats
        return None

    def summoned_to(self, player: Suspect | None) -> Place | None:
        """Where someone else has put a player, who has not rolled, moved or suggested since."""
        if player in self._summoned:
            return self._summoned[player]
        return self._began_summoned_to if player == self.player else None

    def read(self, events: Iterable[e.Event]) -> None:
        """Take in the next events."""
        for event in events:
            if type(event) in _READERS:
                _READERS[type(event)](self, event)

    def _opened(self, event: e.Opened) -> None:
        self._players = event.players
        self._has_board = event.ruleset.layout is not None
        self.turns_since_suggesting = dict.fromkeys(event.players, 0)

    def _turn(self, event: e.Turn) -> None:
        player = self.player = event.player
        self.number += 1
        self.turns_since_suggesting[player] = self.turns_since_suggesting.get(player, 0) + 1
        if player in self._extra_turns:
            # Any that were given before it belong to players who are out.
            del self._extra_turns[: self._extra_turns.index(player) + 1]
        elif player in self._players:
            self._go_round_to(player)
        self._start_afresh()
        self._began_summoned_to = self._summoned.pop(player, None)

    def _go_round_to(self, player: Suspect) -> None:
        """No event tells of a new round, or of a turn as it is missed, but the order of turns."""
        while True:
            self._seat += 1
            if self._seat == len(self._players):
                self._seat = 0
                self.round += 1
            seated = self._players[self._seat]
            if seated in self.skips:
                self.skips.remove(seated)
            elif seated == player:
                return

    def _turn_gained(self, event: e.TurnGained) -> None:
        self._extra_turns.append(event.player)

    def _turn_lost(self, event: e.TurnLost) -> None:
        self.skips.append(event.player)

    def _rolled(self, event: e.Rolled) -> None:
        self.rolled = event
        if event.faces:
            self.faces = {**self.faces, **event.faces}
        if event.dice:
            self.total = self.steps_to_walk = event.total
            self._spend_move()

    def _roll_changed(self, event: e.RollChanged) -> None:
        if event.total is not None:
            self.total = self.steps_to_walk = event.total

    def _moved(self, _: e.Moved) -> None:
        self.moves += 1
        self.steps_to_walk = 0
        self._spend_move()

    def _move_gained(self, _: e.MoveGained) -> None:
        self.move_is_next = True

    def _spend_move(self) -> None:
        self.move_is_next = self._has_own_move = False
        self._began_summoned_to = None

    def _suggested(self, event: e.Suggested) -> None:
        """The turn's own suggestion ends its moving, so a spare one is spent while that is left."""
        self.suggestions += 1
        self.turns_since_suggesting[event.player] = 0
        self._began_summoned_to = None
        if self.spare_suggestions and (self._has_own_move or not self._has_own_suggestion):
            self.spare_suggestions -= 1
        else:
            self._has_own_suggestion = False
            self._spend_move()

    def _suggestion_gained(self, _: e.SuggestionGained) -> None:
        self.spare_suggestions += 1

    def _used(self, event: e.Used) -> None:
        if event.player == self.player:
            self.used.append(event.name)

    def _was_summoned(self, event: e.Summoned) -> None:
        if event.piece in self._players:
            self._summoned[event.piece] = event.to


_READERS: dict[type[e.Event], Callable[[CurrentTurn, Any], None]] = {
    e.Opened: CurrentTurn._opened,
    e.Turn: CurrentTurn._turn,
    e.TurnGained: CurrentTurn._turn_gained,
    e.TurnLost: CurrentTurn._turn_lost,
    e.Rolled: CurrentTurn._rolled,
    e.RollChanged: CurrentTurn._roll_changed,
    e.Moved: CurrentTurn._moved,
    e.MoveGained: CurrentTurn._move_gained,
    e.Suggested: CurrentTurn._suggested,
    e.SuggestionGained: CurrentTurn._suggestion_gained,
    e.Used: CurrentTurn._used,
    e.Summoned: CurrentTurn._was_summoned,
}
