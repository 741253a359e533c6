"""The game as a rule plugin sees it: everything, and read-only."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from attrs import Factory, field, frozen

from clue_core.engine.events import Event, Named, Turn
from clue_core.engine.movement import Walk
from clue_core.engine.state import Claim, State
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset


class TurnSoFar(NamedTuple):
    """How far the current turn has come."""

    may_move: bool  # A roll or a passage is on offer.
    must_move: bool  # Has rolled, and has somewhere to go.
    rolled: bool  # Has rolled and not moved, even if blocked in.
    moved: bool
    suggested: bool
    over: bool
    walk: Walk | None  # That of the latest roll.


class _Events(Sequence[Event]):
    def __init__(self, events: list[Event]) -> None:
        self._events = events

    def __getitem__(self, index: Any) -> Any:
        return self._events[index]

    def __len__(self) -> int:
        return len(self._events)


@frozen
class GameView:
    """What a hook gets as `game`. `state` is the one thing that a plugin may change."""

    _game: State = field(repr=False)
    _name: str
    options: Any
    state: dict[Any, Any] = Factory(dict)

    @property
    def random(self) -> Random:
        """This plugin's own seeded generator. Any other chance would break `resume`."""
        return self._game.stream(f"plugin {self._name}")

    @property
    def ruleset(self) -> Ruleset:
        """The cards, the board and the rules."""
        return self._game.ruleset

    @property
    def players(self) -> tuple[Suspect, ...]:
        """Everyone who was dealt in, dummies included, in turn order."""
        return self._game.players

    @property
    def dummies(self) -> tuple[Suspect, ...]:
        """The players whom nobody plays. They only answer."""
        return self._game.dummies

    @property
    def still_in(self) -> tuple[Suspect, ...]:
        """The players who still take turns."""
        return tuple(filter(self._game.is_in, self._game.players))

    @property
    def teams(self) -> tuple[tuple[Suspect, ...], ...]:
        """Each team's players. Empty in a game with no teams."""
        return self._game.teams

    def team_of(self, player: Suspect) -> tuple[Suspect, ...]:
        """A player and their partners."""
        return self._game.team_of(player)

    @property
    def asking(self) -> Claim | None:
        """The suggestion or the question that is being answered at this moment."""
        return self._game.asking

    @property
    def current(self) -> Suspect:
        """Whose turn it is."""
        return self._game.current

    @property
    def round(self) -> int:
        """How many times play has come to the first seat, from 1."""
        return self._game.round

    @property
    def eliminated(self) -> tuple[Suspect, ...]:
        """Who is out, in the order that they went."""
        return tuple(self._game.eliminated)

    @property
    def tokens(self) -> Mapping[Suspect, Place]:
        """Where each character stands, played or not."""
        return MappingProxyType(self._game.tokens)

    @property
    def weapons(self) -> Mapping[Weapon, Room]:
        """Where each weapon lies."""
        return MappingProxyType(self._game.weapons)

    @property
    def hands(self) -> Mapping[Suspect, tuple[Card, ...]]:
        """Each player's cards."""
        return MappingProxyType(self._game.hands)

    @property
    def envelope(self) -> tuple[Card, ...]:
        """The answer."""
        return self._game.envelope

    @property
    def set_aside(self) -> tuple[Card, ...]:
        """The cards that lie face down."""
        return self._game.set_aside

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The leftover cards that everyone has seen."""
        return self._game.face_up

    @property
    def events(self) -> Sequence[Event]:
        """Every event so far, those that `clue_react` has yet to be shown included."""
        return _Events(self._game.events)

    def name_of(self, player: Suspect) -> str:
        """A person's own name, for what a plugin says; or else that of their character."""
        setup = takewhile(lambda event: not isinstance(event, Turn), self._game.events)
        return next((it.names.get(player, player) for it in setup if isinstance(it, Named)), player)

    @property
    def shut(self) -> tuple[Door, ...]:
        """The doors that are shut."""
        return self._game.shut

    @property
    def skips(self) -> tuple[Suspect, ...]:
        """A player for each turn that is yet to be missed."""
        return tuple(self._game.skipped_turns)

    @property
    def extra_turns(self) -> tuple[Suspect, ...]:
        """Those who take a turn as soon as this one ends."""
        return tuple(self._game.extra_turns)

    @property
    def turn(self) -> TurnSoFar:
        """How far the current turn has come."""
        turn = self._game.turn
        must_move = turn.destinations is not None
        may_move = (turn.may_move or turn.extra_moves > 0) and not must_move
        rolled, moved, suggested = bool(turn.dice), turn.moves > 0, turn.suggestions > 0
        return TurnSoFar(may_move, must_move, rolled, moved, suggested, turn.over, turn.walk)
