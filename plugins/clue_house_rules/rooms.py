"""Picks rooms out of any board, for plugins that have to work on every edition."""

from __future__ import annotations

from functools import lru_cache
from math import dist

import clue_core as clue


def open_rooms(ruleset: clue.Ruleset) -> tuple[clue.Room, ...]:
    """The rooms that a token can get to. A room drawn as scenery would be a trap."""
    layout = ruleset.layout
    return _joined_up(layout, ruleset.movement.passages) if layout else ()


@lru_cache(maxsize=16)
def _joined_up(layout: clue.Layout, passages: bool) -> tuple[clue.Room, ...]:
    reached = layout.steps_from(layout.starts.values(), passages=passages)
    return tuple(room for room in layout.rooms if room in reached)


def corner_rooms(ruleset: clue.Ruleset) -> list[clue.Room]:
    """A different room for each corner, clockwise from the top left; with no board, any four."""
    layout = ruleset.layout
    if layout is None:
        return list(ruleset.cards.rooms[:4])
    bottom, right = layout.height - 1, layout.width - 1
    corners = [(0, 0), (0, right), (bottom, right), (bottom, 0)]
    rooms: list[clue.Room] = []
    for corner in corners[: len(ruleset.cards.rooms)]:
        free = [room for room in ruleset.cards.rooms if room not in rooms]
        _, nearest = min((dist(cell, corner), room) for room in free for cell in layout.rooms[room])
        rooms.append(nearest)
    return rooms
