"""All that is true in one game, secrets included. No player is ever given this."""

from random import Random
from typing import Literal, TypeAlias

from attrs import Factory, define, frozen

from clue_core.descriptions import Declared
from clue_core.engine.events import Event
from clue_core.engine.movement import Destinations, Walk
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.audit import MAX_ROLL
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset

Moment: TypeAlias = Literal["asked", "summoned"]


@frozen
class Claim:
    """A suggestion, a question or an accusation: its cards in category order, and as named."""

    player: Suspect
    cards: tuple[Card, ...]
    ranking: tuple[Card, ...]


@define
class Interruption:
    """A player's chance to act out of turn: they are about to answer, or to be fetched."""

    player: Suspect
    moment: Moment
    refused: bool = False


@define
class JointAct:
    """What players have brought about by acting together. It takes hold once all have acted."""

    ends_the_game: bool = False
    winners: list[Suspect] = Factory(list)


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
    players: tuple[Suspect, ...]  # Everyone with a hand, dummies included, in turn order.
    dummies: tuple[Suspect, ...]
    teams: tuple[tuple[Suspect, ...], ...]
    current: Suspect
    envelope: tuple[Card, ...]
    tokens: dict[Suspect, Place]
    weapons: dict[Weapon, Room]
    declared: Declared = Factory(Declared)
    hands: dict[Suspect, tuple[Card, ...]] = Factory(dict)
    face_up: tuple[Card, ...] = ()
    set_aside: tuple[Card, ...] = ()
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
    counters: dict[tuple[Suspect | None, str], int] = Factory(dict)
    asking: Claim | None = None  # The suggestion or the question that is being answered.
    interruption: Interruption | None = None
    joint_act: JointAct | None = None  # Inside a `Together`.
    events: list[Event] = Factory(list)
    _streams: dict[str, Random] = Factory(dict)

    @property
    def steps(self) -> int:
        """Rule 7: what the dice that lie on the table come to."""
        total = sum(self.turn.dice) + self.ruleset.movement.bonus + self.turn.change
        return max(1, min(total, MAX_ROLL))

    @property
    def sides(self) -> tuple[tuple[Suspect, ...], ...]:
        """Those who win or lose as one: each team, or with no teams each player who plays."""
        return self.teams or tuple((it,) for it in self.players if it not in self.dummies)

    def team_of(self, player: Suspect) -> tuple[Suspect, ...]:
        """A player and their partners."""
        return next((team for team in self.teams if player in team), (player,))

    def is_in(self, player: Suspect) -> bool:
        """Whether a player still takes turns."""
        return player not in self.eliminated and player not in self.dummies

    def stream(self, name: str) -> Random:
        """The source of chance for one purpose, so that no use of chance disturbs another."""
        if name not in self._streams:
            self._streams[name] = stream(self.seed, name)
        return self._streams[name]

    def in_order(self, cards: tuple[Card, ...] | list[Card]) -> tuple[Card, ...]:
        """Cards in category order."""
        return tuple(sorted(cards, key=self.ruleset.cards.position.__getitem__))

    def claim(self, player: Suspect, named: tuple[Card, ...]) -> Claim:
        """Some cards that a player names."""
        return Claim(player, self.in_order(named), named)

    def audience(self, *players: Suspect | None) -> tuple[Suspect, ...]:
        """Some players, in turn order."""
        return tuple([player for player in self.players if player in players])


def stream(seed: str, name: str) -> Random:
    """A generator seeded through SHA-512, so that one stream tells nothing of another."""
    return Random(f"{name}/{seed}")
