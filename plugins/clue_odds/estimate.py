"""Estimates the odds where there are too many states to count.

A Metropolis chain walks among the deals. A move passes cards round a ring of piles, so that every
pile stays full and takes only cards that it may. A demand may be broken on the way, at a price,
because the deals that meet them all need not be neighbours. Only deals that break none are kept,
and among those the chain favours none. Its seed and its number of moves are fixed.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from clue_core import Contradiction
from clue_odds.matching import fill
from clue_odds.open_deal import OpenDeal, members

MOST_KEPT = 4000
_ROUNDS = 150  # Of the first quarter of the moves, each followed by a change of prices.

_Pass = tuple[int, int, int, int]  # A card, the pile that it leaves, and its new pile and seat.


class Sample:
    """Some deals that are still possible, with the interface of `DealCount`.

    If it finds no deal that meets every demand, the shares are those of the near misses, and there
    is nothing to draw.
    """

    def __init__(self, deal: OpenDeal, moves: int) -> None:
        self._slots = [n for n, pile in enumerate(deal.piles) if pile.in_envelope]
        chain = _Chain(deal)
        for _ in range(_ROUNDS):
            chain.walk(moves // 4 // _ROUNDS)
            chain.adjust_prices()
        stride = max(len(deal.cards) // 8, moves // MOST_KEPT, 1)
        seen: dict[bool, list[tuple[int, ...]]] = {True: [], False: []}
        for _ in range(max(1, moves * 3 // 4 // stride)):
            chain.walk(stride)
            seen[not chain.broken].append(tuple(chain.home))
        self._deals = seen[True]
        self._counted = seen[True] or seen[False]
        self.total = len(self._counted)
        self.shares: list[dict[int, int]] = [
            Counter(homes) for homes in zip(*self._counted, strict=True)
        ]

    def draw(self, random: Random, n: int) -> Iterator[tuple[int, ...]]:
        """The pile of each open card, in `n` of the deals that were found."""
        return iter(random.choices(self._deals, k=n) if self._deals else ())

    def envelopes(self, limit: int) -> list[tuple[tuple[int, ...], float]]:
        """The likeliest sets of open cards in the envelope, each with its share of `total`.

        Where there are far more sets than deals, turning up once is luck. So each set gives up one
        sighting, and these are shared out as if the categories were independent.
        """
        slots = self._slots
        seen = Counter(tuple(homes.index(slot) for slot in slots) for homes in self._counted)
        found = []
        for cards, count in seen.items():
            shares = [self.shares[card][slot] for card, slot in zip(cards, slots, strict=True)]
            independent = math.prod(share / (self.total + 1) for share in shares)
            found.append((cards, count - 1 + len(seen) * independent))
        return sorted(found, key=lambda pair: -pair[1])[: max(limit, 0)]

    def sealing(self, cards: Collection[int]) -> float:
        """The share of `total` that has just these open cards in the envelope."""
        seen = {frozenset(some): share for some, share in self.envelopes(self.total)}
        shares = [sum(self.shares[card].get(slot, 0) for slot in self._slots) for card in cards]
        independent = math.prod(share / (self.total + 1) for share in shares)
        return seen.get(frozenset(cards), len(seen) * independent)


class _Chain:
    """One deal, which changes. It fits the piles, and breaks `broken` of the demands."""

    def __init__(self, deal: OpenDeal) -> None:
        self._random = Random(0).random
        self._weights = [deal.homes(card) for card in range(len(deal.cards))]
        self._options = [list(homes) for homes in self._weights]
        sizes = {n: pile.size for n, pile in enumerate(deal.piles)}
        if (filled := fill(sizes, dict(enumerate(self._options)))) is None:
            raise Contradiction("no deal agrees with all of these facts")
        self._piles = list(filled.values())
        self.home = [0] * len(deal.cards)
        for pile, cards in enumerate(self._piles):
            for card in cards:
                self.home[card] = pile

        # Rings start at the envelope a third of the time: its odds matter most.
        seats = [(pile, n) for pile, cards in enumerate(self._piles) for n in range(len(cards))]
        slots = [seat for seat in seats if deal.piles[seat[0]].in_envelope]
        self._starts = seats + slots * (len(seats) // (2 * len(slots) or 1))

        # The demands that each card meets on each pile, and how many cards meet each demand now.
        self._meets: list[dict[int, list[int]]] = [
            {pile: [] for pile in homes} for homes in self._options
        ]
        self._met = [0] * len(deal.demands)
        for n, demand in enumerate(deal.demands):
            for card in members(demand.cards):
                self._met[n] += demand.piles >> self.home[card] & 1
                for pile in self._meets[card].keys() & members(demand.piles):
                    self._meets[card][pile].append(n)
        self.broken = self._met.count(0)
        self._prices = [math.log(4 + 2 * len(self._met))] * len(self._met)

    def adjust_prices(self) -> None:
        """Make the broken demands dearer; if there are none, make all cheaper."""
        for n, met in enumerate(self._met):
            if not met:
                self._prices[n] += 0.5
            elif not self.broken:
                self._prices[n] *= 0.99

    def walk(self, moves: int) -> None:
        """Propose some rings: each card takes the seat of the next, and the last the first's."""
        random, piles, options, starts = self._random, self._piles, self._options, self._starts
        for _ in range(moves):
            first, first_seat = starts[int(random() * len(starts))]
            card, old = piles[first][first_seat], first
            ring: list[_Pass] = []
            visited = [first]
            while True:
                homes = options[card]
                new = homes[int(random() * len(homes))]
                if new in visited:
                    break
                seat = int(random() * len(piles[new]))
                ring.append((card, old, new, seat))
                card, old = piles[new][seat], new
                if random() < 0.7:
                    if first in self._weights[card]:
                        ring.append((card, old, first, first_seat))
                        self._try(ring)
                    break
                visited.append(new)

    def _try(self, ring: list[_Pass]) -> None:
        met, prices, meets, weights = self._met, self._prices, self._meets, self._weights
        # The way back starts from the last card, and so chooses among its homes, not the first's.
        odds = len(weights[ring[0][0]]) / len(weights[ring[-1][0]])
        price, broken = 0.0, self.broken
        for card, old, new, _ in ring:
            odds *= weights[card][new] / weights[card][old]
            for n in meets[card][new]:
                met[n] += 1
                if met[n] == 1:
                    price, broken = price - prices[n], broken - 1
            for n in meets[card][old]:
                met[n] -= 1
                if not met[n]:
                    price, broken = price + prices[n], broken + 1
        if price:
            odds *= math.exp(min(-price, 50))
        if self._random() < odds:
            self.broken = broken
            for card, _, new, seat in ring:
                self._piles[new][seat], self.home[card] = card, new
            return
        for card, old, new, _ in ring:
            for n in meets[card][new]:
                met[n] -= 1
            for n in meets[card][old]:
                met[n] += 1
