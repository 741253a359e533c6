"""The odds of every card and owner, and of whole solutions."""

import math
from collections.abc import Collection, Mapping
from random import Random

from clue_core import ENVELOPE, Card, Contradiction, Knowledge
from clue_odds.earlier_proofs import with_earlier_proofs
from clue_odds.estimate import Sample
from clue_odds.exact_count import DealCount, OverBudget
from clue_odds.open_deal import OpenDeal, Weights

# Steps of counting before it gives way to an estimate. Never a clock: a seed must give one game.
BUDGET = 1_500_000
STEPS_PER_MOVE = 8  # A move of the sampler takes about as long as this many steps,
STEPS_PER_PROBE = 5000  # and the search for one more proof no longer than this many.
_FEW_STATES = 2000


class Odds:
    """The share of all the deals that agree with what one player knows.

    Only what is proved has odds of exactly 0 or 1. Raises `Contradiction` if no deal agrees. Where
    counting would pass the `budget`, the odds are an estimate and `exact` is false; an estimate
    may miss a proof, or a contradiction. Nor are they `exact` once a card has changed hands unseen.

    `weights` are guesses: `{"Ann": {"Rope": 0.25}}` makes each deal in which Ann holds the Rope
    count a quarter. They prove nothing, and none is taken as less than 1/256.
    """

    def __init__(
        self, knowledge: Knowledge, *, weights: Weights | None = None, budget: int = BUDGET
    ) -> None:
        knowledge = with_earlier_proofs(knowledge)
        self._deck, self._owners = knowledge.cards, knowledge.owners
        # Weighted odds are made to be drawn from, which is quickest with each hand on its own.
        pool = weights is None or _states(knowledge) > _FEW_STATES
        self._open = rest = OpenDeal.of(knowledge, weights or {}, pool)
        self._deals: DealCount | Sample
        try:
            self._deals = DealCount(rest, budget, hasty=weights is not None)
        except OverBudget:
            self._deals = Sample(rest, budget // STEPS_PER_MOVE)
        self.counted = isinstance(self._deals, DealCount)
        self.exact = self.counted and knowledge.complete

        table = {card: dict.fromkeys(knowledge.owners, 0.0) for card in self._deck.all}
        for card, owner in rest.placed.items():
            table[card][owner] = 1.0
        for card, shares in zip(rest.cards, self._deals.shares, strict=True):
            for n, share in shares.items():
                pile = rest.piles[n]
                for owner, room in pile.owners.items():
                    table[card][owner] = _ratio(share * room, self._deals.total * pile.size)
        if not self.counted:
            _leave_doubt(table, knowledge, self._deals.total, budget // STEPS_PER_PROBE)
        self.cards: Mapping[Card, Mapping[str, float]] = table

        proved = tuple(card for card, odds in table.items() if odds[ENVELOPE] == 1)
        self.solution = proved if len(proved) == knowledge.sizes[ENVELOPE] else None

    def of(self, card: Card, owner: str) -> float:
        """The odds that an owner holds a card."""
        return self.cards[card][owner]

    def of_solution(self, cards: Collection[Card]) -> float:
        """The odds that the envelope holds these cards, one of each category."""
        if not all(self.of(card, ENVELOPE) for card in cards):
            return 0.0
        if self.solution:
            return 1.0
        count = self._deals.sealing([n for n, card in enumerate(self._open.cards) if card in cards])
        return _ratio(count, self._deals.total) if count or not self.counted else 0.0

    def solutions(self, limit: int) -> list[tuple[tuple[Card, ...], float]]:
        """The likeliest solutions with their odds, likeliest first."""
        if self.solution:
            return [(self.solution, 1.0)][: max(limit, 0)]
        rest, position = self._open, self._deck.position
        known = [position[card] for card, owner in rest.placed.items() if owner == ENVELOPE]
        found = sorted(
            (-count, sorted([*known, *(position[rest.cards[n]] for n in cards)]))
            for cards, count in self._deals.envelopes(limit)
        )
        return [
            (tuple(self._deck.all[n] for n in cards), _ratio(-count, self._deals.total))
            for count, cards in found
        ]

    def deals(self, random: Random, n: int) -> list[Mapping[Card, str]]:
        """Deals drawn evenly, each as the owner of every card that does not lie face up.

        An estimate that came upon no deal which agrees with every fact has none to give.
        """
        return [self._open.deal(homes, random) for homes in self._deals.draw(random, n)]

    def spread(self, random: Random, n: int) -> dict[str, dict[Card, int]]:
        """`n` deals side by side: bit k of `[owner][card]` is set if that is so in deal k.

        This is for bots, and trades a little accuracy for speed: each choice of a deal is rounded
        to 1/256, or in a large game an eighth as many deals are drawn, and each is used 8 times.
        """
        rest, everywhere = self._open, (1 << n) - 1
        masks = {owner: dict.fromkeys(self._deck.all, 0) for owner in self._owners}
        if isinstance(self._deals, DealCount) and all(len(pile.owners) == 1 for pile in rest.piles):
            for card, owner in rest.placed.items():
                masks[owner][card] = everywhere
            for card, piles in zip(rest.cards, self._deals.spread(random, n), strict=True):
                for pile, mask in piles.items():
                    masks[next(iter(rest.piles[pile].owners))][card] = mask
            return masks
        for k, deal in enumerate(self.deals(random, math.ceil(n / 8))):
            copies = 0xFF << 8 * k & everywhere
            for card, owner in deal.items():
                masks[owner][card] |= copies
        return masks


def _states(knowledge: Knowledge) -> int:
    """In how many ways the hands can be partly filled."""
    hands = knowledge.owners[:-1]
    return math.prod(knowledge.sizes[hand] - len(knowledge.holds(hand)) + 1 for hand in hands)


def _ratio(part: float, whole: float) -> float:
    """A share of some deals, which rounding does not turn into a proof."""
    if part == whole:
        return 1.0
    return min(max(part / whole, math.ulp(0)), math.nextafter(1, 0))


def _leave_doubt(
    table: dict[Card, dict[str, float]], knowledge: Knowledge, deals: int, probes: int
) -> None:
    """Give a little to what a sample never showed, unless supposing it leads to a contradiction."""
    for card in knowledge.unplaced():
        odds = table[card]
        for owner in knowledge.possible_owners(card):
            if not odds[owner]:
                probes -= 1
                if probes < 0 or _may_be(knowledge, owner, card):
                    odds[owner] = 0.1 / deals
        whole = sum(odds.values())
        table[card] = {owner: share / whole for owner, share in odds.items()}


def _may_be(knowledge: Knowledge, owner: str, card: Card) -> bool:
    supposed = knowledge.copy()
    supposed.has(owner, [card])
    try:
        return supposed.owner(card) == owner
    except Contradiction:
        return False
