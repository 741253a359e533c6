"""All that is true in one game, secrets included. No player is ever given this."""

from random import Random
from typing import NoReturn

from attrs import Factory, define

from clue_core.descriptions import Declared
from clue_core.engine.events import Ended, Event, Reason
from clue_core.engine.movement import Destinations, Walk
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.audit import MAX_ROLL
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset


class GameOver(Exception):
    """Unwinds the turn in progress, from wherever the game ended."""


@define
class Progress:
    """How far the current turn has come."""

    may_move: bool = False
    dice: tuple[int, ...] = ()  # Set between the roll and the move, even if no move is legal.
    change: int = 0  # What plugins add to the roll.
    walk: Walk | None = None  # That of the latest roll.
    destinations: Destinations | None = None  # Set while a move must be made.
    arrived: bool = False  # Entered the room on this turn, or began the game in it (rule 13).
    summoned: bool = False  # Was brought here by someone else (rule 16).
    suggested: bool = False  # Has made the one suggestion of rule 13.
    extra_moves: int = 0
    extra_suggestions: int = 0
    moves: int = 0
    suggestions: int = 0
    over: bool = False


@define
class State:
    """The table, the hands and the story so far."""

    ruleset: Ruleset
    seed: str
    players: tuple[Suspect, ...]
    current: Suspect
    envelope: tuple[Card, ...]
    hands: dict[Suspect, tuple[Card, ...]]
    face_up: tuple[Card, ...]
    set_aside: tuple[Card, ...]
    tokens: dict[Suspect, Place]
    weapons: dict[Weapon, Room]
    declared: Declared = Factory(Declared)
    round: int = 1
    turn: Progress = Factory(lambda: Progress(over=True))  # Until the first turn begins.
    eliminated: list[Suspect] = Factory(list)
    summoned: set[Suspect] = Factory(set)  # Moved by someone else since their last turn.
    has_played: set[Suspect] = Factory(set)
    last_suggested_in: dict[Suspect, Room] = Factory(dict)
    extra_turns: list[Suspect] = Factory(list)
    skipped_turns: list[Suspect] = Factory(list)
    laid: set[Card] = Factory(set)
    shut: tuple[Door, ...] = ()
    events: list[Event] = Factory(list)
    _streams: dict[str, Random] = Factory(dict)

    @property
    def steps(self) -> int:
        """Rule 7: what the dice that lie on the table come to."""
        total = sum(self.turn.dice) + self.ruleset.movement.bonus + self.turn.change
        return max(1, min(total, MAX_ROLL))

    def stream(self, name: str) -> Random:
        """The source of chance for one purpose, so that no use of chance disturbs another."""
        if name not in self._streams:
            self._streams[name] = stream(self.seed, name)
        return self._streams[name]

    def in_order(self, cards: tuple[Card, ...] | list[Card]) -> tuple[Card, ...]:
        """Cards in category order."""
        return tuple(sorted(cards, key=self.ruleset.cards.position.__getitem__))

    def audience(self, *players: Suspect | None) -> tuple[Suspect, ...]:
        """Some players, in turn order."""
        return tuple(filter(players.__contains__, self.players))

    def end(self, winner: Suspect | None, reason: Reason) -> NoReturn:
        """Open the envelope, and stop play."""
        self.events.append(Ended(winner, self.envelope, reason))
        raise GameOver


def stream(seed: str, name: str) -> Random:
    """A generator seeded through SHA-512, so that one stream tells nothing of another."""
    return Random(f"{name}/{seed}")
