"""What is still open of a deal, in numbers: the input of the counter and of the sampler."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from attrs import frozen

from clue_core import ENVELOPE, Card, Knowledge

Weights = Mapping[str, Mapping[Card, float]]

_GRAIN = 256  # Weights are rounded to this fraction, since counts are whole numbers.


@frozen
class Pile:
    """Room for `size` of the open cards: a hand, several hands, or one slot of the envelope.

    Hands of which the same is known share a pile. Every way to fill it splits among them in the
    same number of ways, so they need not be told apart until the end.
    """

    owners: Mapping[str, int]  # How many open cards each takes.
    size: int
    cards: int  # A mask of the open cards that it may take.
    weights: Mapping[Card, float]

    @property
    def in_envelope(self) -> bool:
        return ENVELOPE in self.owners


@frozen
class Demand:
    """One of some cards goes to one of some piles. Both are masks.

    A disproval has one pile. A wrong accusation has every pile outside the envelope.
    """

    cards: int
    piles: int


@frozen
class OpenDeal:
    """The open cards, the piles that they fill, and the demands that no known card meets."""

    placed: Mapping[Card, str]
    cards: Sequence[Card]
    piles: Sequence[Pile]
    demands: Sequence[Demand]

    @classmethod
    def of(cls, knowledge: Knowledge, weights: Weights, pool: bool) -> "OpenDeal":
        """Without `pool`, each hand is a pile of its own."""
        cards = knowledge.unplaced()
        bit = {card: 1 << n for n, card in enumerate(cards)}

        def mask(some: Sequence[Card]) -> int:
            return sum(bit.get(card, 0) for card in some)

        clauses: dict[str, list[int]] = {}
        for owner, some in knowledge.clauses:
            clauses.setdefault(owner, []).append(mask(some))

        placed = dict.fromkeys(knowledge.holds(ENVELOPE), ENVELOPE)
        alike: dict[tuple[int, str], dict[str, int]] = {}
        for owner in knowledge.owners[:-1]:
            held = knowledge.holds(owner)
            placed.update(dict.fromkeys(held, owner))
            if room := knowledge.sizes[owner] - len(held):
                alone = not pool or owner in clauses or weights.get(owner)
                known = mask(knowledge.may_hold(owner, cards)), owner if alone else ""
                alike.setdefault(known, {})[owner] = room

        piles, demands = [], []
        for n, ((may, owner), owners) in enumerate(alike.items()):
            piles.append(Pile(owners, sum(owners.values()), may, weights.get(owner, {})))
            demands += [Demand(some, 1 << n) for some in _strongest(clauses.get(owner, []))]
        hands = (1 << len(piles)) - 1
        wrong = [mask(solution) for solution in knowledge.ruled_out]
        demands += [Demand(some, hands) for some in _strongest(wrong)]
        for category in knowledge.cards.categories.values():
            if may := mask(knowledge.may_hold(ENVELOPE, category)):
                piles.append(Pile({ENVELOPE: 1}, 1, may, weights.get(ENVELOPE, {})))
        slots = (1 << len(piles)) - 1 & ~hands
        demands += [Demand(some, slots) for some in _strongest(clauses.get(ENVELOPE, []))]
        return cls(placed, cards, piles, demands)

    def homes(self, card: int) -> dict[int, int]:
        """The piles that may take an open card, each with its weight."""
        name = self.cards[card]
        weights = {
            n: max(1, round(pile.weights[name] * _GRAIN)) if name in pile.weights else _GRAIN
            for n, pile in enumerate(self.piles)
            if pile.cards >> card & 1
        }
        common = math.gcd(*weights.values())
        return {n: weight // common for n, weight in weights.items()}

    def deal(self, homes: Sequence[int], random: Random) -> dict[Card, str]:
        """Every card's owner, given the pile of each open card. Shared piles split at random."""
        seats = []
        for pile in self.piles:
            seats.append([owner for owner, room in pile.owners.items() for _ in range(room)])
            if len(pile.owners) > 1:
                random.shuffle(seats[-1])
        dealt = {card: seats[pile].pop() for card, pile in zip(self.cards, homes, strict=True)}
        return {**self.placed, **dealt}


def members(mask: int) -> list[int]:
    """The numbers of a mask's bits, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def _strongest(clauses: list[int]) -> list[int]:
    """Those that no other implies."""
    kept: list[int] = []
    for clause in sorted(set(clauses), key=int.bit_count):
        if all(other & ~clause for other in kept):
            kept.append(clause)
    return kept
