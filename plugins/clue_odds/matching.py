"""Fits cards into places of limited size: a bipartite matching, by augmenting paths."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

C = TypeVar("C")
P = TypeVar("P")


def fill(sizes: Mapping[P, int], options: Mapping[C, Sequence[P]]) -> dict[P, list[C]] | None:
    """The cards of each place, with every card in one of its options; None if that cannot be."""
    taken: dict[P, list[C]] = {place: [] for place in sizes}

    def put(card: C, tried: set[P]) -> bool:
        places = [place for place in options[card] if place not in tried]
        tried.update(places)
        for place in places:
            if len(taken[place]) < sizes[place]:
                taken[place].append(card)
                return True
        for place in places:
            for seat, other in enumerate(taken[place]):
                if put(other, tried):
                    taken[place][seat] = card
                    return True
        return False

    for card, places in options.items():
        for place in places:  # Most cards find room at once, and are spared the search.
            if len(taken[place]) < sizes[place]:
                taken[place].append(card)
                break
        else:
            if not put(card, set()):
                return None
    return taken
