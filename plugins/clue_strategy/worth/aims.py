"""What a player is after. Each bot has its own idea of that."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from clue_core import Card, Place, Room


class WayOut(NamedTuple):
    """A place where a player wins, by a rule, a power or a kept card."""

    name: str
    place: Place  # A room, or a marked square.
    round: int  # The first in which it is of use to come there.
    on_arrival: bool  # It takes a move that ends there, and standing there will not do.
    turns_after: int = 0  # 1 if it only wins as the turn after one's coming begins.


class Aims(Protocol):
    """What an `Appraiser` needs to be told about its player."""

    def doubts(self) -> Mapping[Card, float]:
        """The cards that may be in the envelope or not, each with its chance."""

    def goals(self) -> Mapping[Room, float]:
        """The rooms worth entering: 1 for the best, and less for the others."""
