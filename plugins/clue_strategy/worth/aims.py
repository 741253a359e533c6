"""What a player is after. Each bot has its own idea of that."""

from collections.abc import Mapping
from typing import Protocol

from clue_core import Card, Room


class Aims(Protocol):
    """What an `Appraiser` needs to be told about its player."""

    def doubts(self) -> Mapping[Card, float]:
        """The cards that may be in the envelope or not, each with its chance."""

    def goals(self) -> Mapping[Room, float]:
        """The rooms worth entering: 1 for the best, and less for the others."""
