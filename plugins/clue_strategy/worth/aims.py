"""What a player is after. Each bot has its own idea of that."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from clue_core import Card, Place, Room


class WayOut(NamedTuple):
    """A rule, a power or a kept card by which a player wins, in any of some places."""

    name: str
    places: tuple[Place, ...]  # Rooms, or else marked squares.
    round: int  # The first in which it does.
    on_arrival: bool  # It takes a move that ends there, and standing there will not do.

    @property
    def rooms(self) -> list[Room]:
        """Those of its places that are rooms."""
        return [place for place in self.places if isinstance(place, str)]


class Aims(Protocol):
    """What an `Appraiser` needs to be told about its player."""

    def doubts(self) -> Mapping[Card, float]:
        """The cards that may be in the envelope or not, each with its chance."""

    def goals(self) -> Mapping[Room, float]:
        """The rooms worth entering: 1 for the best, and less for the others."""
