"""What the expert believes: deals that agree with its notebook, as likely as its reading says."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from operator import itemgetter
from random import Random

from clue_bots.expert.diary import Line, Named
from clue_bots.expert.masks import Tally
from clue_bots.expert.minds import Hands, Minds
from clue_bots.expert.reading import read
from clue_core import ENVELOPE, Card, Notebook, Suspect
from clue_odds import Odds

DRAWN = 1024
KEPT = 256
DOUBTS = 16  # Of those kept, how many take no notice of the reading, in case it is wrong.
_BUDGET = 200_000  # Of counting, so that nobody waits.
_BLUFF = 0.25  # A first guess at what naming a card does to the odds of holding it.


class Hunch:
    """The exact odds, tilted toward rivals' not holding what they name. It is quick to make."""

    def __init__(self, notebook: Notebook, lines: Sequence[Line]) -> None:
        named: dict[Suspect, dict[Card, float]] = {}
        for line in lines:
            if isinstance(line, Named):
                named.setdefault(line.player, {})[line.card] = _BLUFF
        holds = notebook.knowledge.holds
        self.tilt = {rival: cards for rival, cards in named.items() if not holds(rival, cards)}
        self.odds = Odds(notebook.knowledge, weights=self.tilt, budget=_BUDGET)


class Belief:
    """`KEPT` equally likely deals, picked by their weights from `DRAWN` of a hunch's."""

    def __init__(
        self, notebook: Notebook, lines: Sequence[Line], hunch: Hunch, random: Random
    ) -> None:
        self._categories = notebook.ruleset.cards.categories
        drawn = hunch.odds.spread(random, DRAWN)
        rivals = [player for player in notebook.players if player != notebook.you]
        self.minds = Minds(rivals, notebook.ruleset, drawn, DRAWN, random)

        tilted = Tally()
        for rival, cards in hunch.tilt.items():
            for card, weight in cards.items():
                tilted.multiply([(drawn[rival][card], weight)])
        untilt = [1 / max(chance, 1e-30) for chance in tilted.chances()]
        weights = [untilt[cost] for cost in tilted.costs(DRAWN)]
        for reading in read(lines, self.minds, notebook.ruleset.cards).values():
            weights = reading.weigh(weights)

        # Evenly spaced picks stray less from the weights than independent ones would.
        ends = list(accumulate(weights))
        gap = ends[-1] / (KEPT - DOUBTS)
        self.picks = [bisect(ends, (n + 0.5) * gap) for n in range(KEPT - DOUBTS)]
        self._pick = itemgetter(*range(0, DRAWN, DRAWN // DOUBTS), *self.picks)
        self.everywhere, self._trusted = (1 << KEPT) - 1, (1 << KEPT - DOUBTS) - 1
        self._drawn = drawn
        self.envelope = {card: self.kept(deals) for card, deals in drawn[ENVELOPE].items()}

    def kept(self, deals: int) -> int:
        """A mask of the deals that were drawn, as a mask of those that were kept."""
        if deals in (0, self.minds.hearsay.everywhere):
            return deals and self.everywhere
        return int("".join(self._pick(f"{deals:0{DRAWN}b}")), 2)

    @cached_property
    def hands(self) -> Hands:
        """By rival and card, the kept deals in which they hold it."""
        return {
            rival: {card: self.kept(deals) for card, deals in self._drawn[rival].items()}
            for rival in self.minds
        }

    @cached_property
    def solutions(self) -> dict[tuple[Card, ...], int]:
        """Each solution that some kept deal has, with those deals."""
        found: dict[tuple[Card, ...], int] = {(): self.everywhere}
        for cards in self._categories.values():
            live = [card for card in cards if self.envelope[card]]
            found = {
                (*begun, card): both
                for begun, deals in found.items()
                for card in live
                if (both := deals & self.envelope[card])
            }
        return found

    @cached_property
    def best_guess(self) -> tuple[tuple[Card, ...], float]:
        """The likeliest solution and its odds: never 1, and lower if few deals have the weight."""
        counts = {s: (deals & self._trusted).bit_count() for s, deals in self.solutions.items()}
        best = max(counts, key=counts.__getitem__)
        effective = len(self.picks) ** 2 / sum(n * n for n in Counter(self.picks).values())
        return best, counts[best] / len(self.picks) * effective / (effective + 1)
