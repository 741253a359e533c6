"""Where a roll reaches, in words."""

from clue_core import Destinations, listing, plural


def reached(reach: Destinations) -> str:
    """The rooms that a roll reaches, and how many squares."""
    return listing([*reach.rooms, *([plural(len(reach.cells), "square")] if reach.cells else [])])
