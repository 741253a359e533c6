"""Public names of this package that now live in another."""

from clue_core import SeatFile

__all__ = ["SeatFile"]
