"""The odds of every card and owner, and of whole solutions."""

import math
from collections.abc import Mapping
from random import Random

from clue_core import ENVELOPE, Card, Knowledge
from clue_odds.counting import Count
from clue_odds.puzzle import Puzzle

# Steps of counting before it gives way to an estimate. Never a clock: a seed must give one game.
BUDGET = 1_500_000


class Odds:
    """The share of all the deals that agree with what one player knows.

    Only what is proved has odds of exactly 0 or 1. Raises `Contradiction` if no deal agrees.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self._deck = knowledge.cards.all
        self._puzzle = puzzle = Puzzle.of(knowledge)
        self._deals = Count(puzzle, BUDGET)
        self.exact = True

        table = {card: dict.fromkeys(knowledge.owners, 0.0) for card in self._deck}
        for card, owner in puzzle.placed.items():
            table[card][owner] = 1.0
        for card, shares in zip(puzzle.cards, self._deals.shares, strict=True):
            for n, share in shares.items():
                pile = puzzle.piles[n]
                for owner, room in pile.owners.items():
                    table[card][owner] = _ratio(share * room, self._deals.total * pile.size)
        self.cards: Mapping[Card, Mapping[str, float]] = table

        proved = tuple(card for card in self._deck if table[card][ENVELOPE] == 1)
        self.solution = proved if len(proved) == knowledge.sizes[ENVELOPE] else None

    def of(self, card: Card, owner: str) -> float:
        """The odds that an owner holds a card."""
        return self.cards[card][owner]

    def solutions(self, limit: int) -> list[tuple[tuple[Card, ...], float]]:
        """The likeliest solutions with their odds, likeliest first."""
        puzzle, place = self._puzzle, {card: n for n, card in enumerate(self._deck)}
        known = [place[card] for card, owner in puzzle.placed.items() if owner == ENVELOPE]
        found = sorted(
            (-count, sorted([*known, *(place[puzzle.cards[n]] for n in cards)]))
            for cards, count in self._deals.envelopes(limit)
        )
        return [
            (tuple(self._deck[n] for n in cards), _ratio(-count, self._deals.total))
            for count, cards in found
        ]

    def deals(self, random: Random, n: int) -> list[Mapping[Card, str]]:
        """Deals drawn evenly, each as the owner of every card that does not lie face up."""
        return [self._puzzle.deal(homes, random) for homes in self._deals.draw(random, n)]


def _ratio(part: int, whole: int) -> float:
    """A share of some deals, which rounding does not turn into a proof."""
    if part == whole:
        return 1.0
    return min(max(part / whole, math.ulp(0)), math.nextafter(1, 0))
