"""Deals that agree with a notebook, each as likely as the rivals' choices make it."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from operator import itemgetter, truediv
from random import Random

from clue_core import ENVELOPE, Card, Notebook, Suspect
from clue_odds import Odds
from clue_strategy.deal_masks import Deals, Likelihood
from clue_strategy.rivals.choices import ByKind, over_kinds, weigh_choices
from clue_strategy.rivals.deductions import RivalNotebooks
from clue_strategy.rivals.history import HistoryLine, Mentioned, Walked

# How many deals are drawn and how many are kept: as a rule, and with care.
SIZES = {False: (384, 180), True: (768, 250)}
UNWEIGHTED = 8  # Of those kept, how many are not picked by weight, in case the weights mislead.
BLUFF = 0.25  # A first guess at what naming a card does to the odds of holding it.
VISIT = 0.5  # And what making for a room does.
_BUDGET = 200_000  # Of counting, so that nobody waits.


class QuickEstimate:
    """The exact odds, tilted toward rivals' not holding what they name. It is quick to make."""

    def __init__(self, notebook: Notebook, lines: Sequence[HistoryLine]) -> None:
        named: dict[Suspect, dict[Card, float]] = {}
        cards = notebook.ruleset.cards.position
        for line in lines:
            if isinstance(line, Mentioned):
                named.setdefault(line.player, {})[line.card] = BLUFF
            elif isinstance(line, Walked) and len(line.toward) == 1 and line.toward[0] in cards:
                named.setdefault(line.player, {})[line.toward[0]] = VISIT
        holds, self._cards = notebook.knowledge.holds, notebook.ruleset.cards
        self.tilt = {
            rival: some
            for rival, some in named.items()
            if all(some[card] != BLUFF for card in holds(rival, some))
        }
        self.odds = Odds(notebook.knowledge, weights=self.tilt, budget=_BUDGET)

    @cached_property
    def solution(self) -> tuple[Card, ...]:
        """The likeliest card of each category."""
        odds, categories = self.odds.cards, self._cards.categories.values()
        return tuple(max(cards, key=lambda card: odds[card][ENVELOPE]) for cards in categories)

    @property
    def chance(self) -> float:
        """About how likely that solution is."""
        return math.prod(self.odds.of(card, ENVELOPE) for card in self.solution)


class WeightedDeals:
    """Some equally likely deals, picked by their weights from more of a `QuickEstimate`'s.

    An accusation needs a `careful` one, which draws more and also looks out for slow rivals.
    """

    def __init__(
        self,
        notebook: Notebook,
        lines: Sequence[HistoryLine],
        estimate: QuickEstimate,
        random: Random,
        careful: bool,
    ) -> None:
        n, kept = self.drawn, self._size = SIZES[careful]
        self._hands = hands = estimate.odds.spread(random, n)
        self._cards, self._estimate = notebook.ruleset.cards, estimate
        players = [player for player in notebook.players if player != notebook.you]
        self.rivals = RivalNotebooks(players, notebook.ruleset, hands, n, random)

        tilted = Likelihood()
        for rival, cards in estimate.tilt.items():
            for card, weight in cards.items():
                tilted.multiply([(hands[rival][card], weight)])
        choices = weigh_choices(lines, self.rivals, self._cards, careful)
        self.fits: dict[Suspect, ByKind] = {rival: it.by_kind(n) for rival, it in choices.items()}
        weights = map(truediv, over_kinds(self.fits.values()), tilted.products(n))

        # Evenly spaced picks stray less from the weights than independent ones would.
        ends = list(accumulate(weights))
        gap = ends[-1] / (kept - UNWEIGHTED)
        self.picks = [bisect(ends, (k + 0.5) * gap) for k in range(kept - UNWEIGHTED)]
        self._pick = itemgetter(*(k * n // UNWEIGHTED for k in range(UNWEIGHTED)), *self.picks)
        self._envelope = self._kept(ENVELOPE)

    @cached_property
    def deals(self) -> Deals:
        """The deals that were kept."""
        hands = {rival: self._kept(rival) for rival in self.rivals}
        return Deals(self._size, hands | {ENVELOPE: self._envelope}, self._cards)

    @cached_property
    def best_guess(self) -> tuple[tuple[Card, ...], float]:
        """The likeliest solution and its chance: never 1, and less if few deals have the weight."""
        trusted = Deals(self._size - UNWEIGHTED, {ENVELOPE: self._envelope}, self._cards)
        counts = {solution: deals.bit_count() for solution, deals in trusted.solutions().items()}
        if not counts:  # The position is so hard that an estimate came upon no deal which fits it.
            return self._estimate.solution, 0.0
        best = max(counts, key=counts.__getitem__)
        effective = len(self.picks) ** 2 / sum(n * n for n in Counter(self.picks).values())
        return best, counts[best] / len(self.picks) * effective / (effective + 1)

    def _kept(self, owner: str) -> dict[Card, int]:
        """An owner's masks of the deals that were drawn, as masks of those that were kept.

        A mask is written out as a text of 0s and 1s, so that one call can pick its digits.
        """
        # Many are the same, such as those of all deals and of none.
        kept = {0: 0, self.rivals.common.everywhere: (1 << self._size) - 1}
        for deals in self._hands[owner].values():
            if deals not in kept:
                kept[deals] = int("".join(self._pick(f"{deals:0{self.drawn}b}")), 2)
        return {card: kept[deals] for card, deals in self._hands[owner].items()}
