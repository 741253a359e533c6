"""All about a player that the worth of a step depends on."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import clue_mechanics as m
from clue_core import Notebook, Place, Suspect
from clue_strategy.sides import others_playing, partners_playing, points_to_beat, rivals_playing

TURNS_PER_DOUBT = 0.45  # How much longer a game lasts for each card that may be in the envelope.


class Side(NamedTuple):
    """Whom a player wins with, and what that takes."""

    partners: tuple[Suspect, ...] = ()  # Those who are still playing.
    beside: tuple[str, ...] = ()  # "next" and "previous", where that is a partner.
    points_to_beat: int = 0  # Under `ending.most`.


_ALONE = Side()


class PlayerState(NamedTuple):
    """It is a key to what has been worked out, so it holds nothing that can change."""

    name: str
    place: Place | None
    round: int
    counters: tuple[tuple[str, int], ...]
    kept: tuple[str, ...]
    rivals_playing: int
    rivals_in_room: int
    turns_left: int  # About how long the game will last.
    removed_cards: tuple[tuple[str, int], ...]  # How many of some decks' cards have left the game.
    side: Side
    guilty: bool


def player_state(
    notebook: Notebook, name: Suspect, doubts: int, removable: Mapping[str, int]
) -> PlayerState:
    """A player as a notebook knows them. `removable` counts the cards that leave once drawn."""
    standing, rivals = m.Standing.of(notebook, name), rivals_playing(notebook, name)
    in_room = 0
    if isinstance(standing.place, str):
        in_room = [notebook.tokens[rival] for rival in rivals].count(standing.place)
    # In powers of two, so that what was worked out is often of use again.
    turns_left = 2 ** round(math.log2(1 + TURNS_PER_DOUBT * doubts))
    removed = [(card, min(notebook.drawn.get(card, 0), most)) for card, most in removable.items()]
    return PlayerState(
        name,
        standing.place,
        standing.round,
        tuple(standing.counters.items()),
        tuple(sorted(standing.kept)),
        len(rivals),
        in_room,
        turns_left,
        tuple(removed),
        _side_of(notebook, name),
        standing.guilty,
    )


def _side_of(notebook: Notebook, name: Suspect) -> Side:
    has_points = notebook.ruleset.ending.most is not None
    if not notebook.teams and not has_points:
        return _ALONE
    partners, others = partners_playing(notebook, name), others_playing(notebook, name)
    neighbours = {"next": others[0], "previous": others[-1]} if others else {}
    beside = tuple([word for word, other in neighbours.items() if other in partners])
    return Side(partners, beside, points_to_beat(notebook, name) if has_points else 0)
