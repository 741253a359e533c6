"""The game as a rule plugin sees it: everything, and read-only."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType
from typing import Any

from attrs import Factory, field, frozen

from clue_core.engine.state import State
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.model import Ruleset


@frozen
class Claim:
    """A suggestion or an accusation: its cards in category order, and as the player ranked them."""

    player: Suspect
    cards: tuple[Card, ...]
    ranking: tuple[Card, ...]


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
        """Everyone who was dealt in, in turn order."""
        return self._game.players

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
        """Where each suspect stands, played or not."""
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
