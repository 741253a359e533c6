"""How near the rivals are to winning, and what a suggestion of ours would tell them."""

from collections.abc import Sequence
from functools import cached_property

from clue_bots.expert.asking import Ranking
from clue_bots.expert.belief import DRAWN, Belief
from clue_bots.expert.masks import Tally, by_count
from clue_core import Card, Notebook, Suspect

# A rival with n solutions left wins on their next turn about this many times in n.
REACH = 1.2


class Rivalry:
    """The rivals who are still in the game, as a belief sees them."""

    def __init__(self, notebook: Notebook, belief: Belief) -> None:
        self._notebook, self._picks, self._hearsay = notebook, belief.picks, belief.minds.hearsay
        self._minds = {r: mind for r, mind in belief.minds.items() if r not in notebook.eliminated}
        for mind in self._minds.values():
            mind.think()
        # Among the deals that were drawn, those that were picked: roughly the belief.
        self._likely = sum(1 << DRAWN - 1 - pick for pick in set(belief.picks))
        self._leaks: dict[frozenset[Card], float] = {}

    @cached_property
    def survival(self) -> float:
        """The odds that nobody wins before our next turn."""
        alive = [1.0] * len(self._picks)
        for mind in self._minds.values():
            guess, candidates = Tally(), mind.candidates()
            for cards in self._notebook.ruleset.cards.categories.values():
                counts = by_count([candidates[card] for card in cards], self._likely)
                guess.multiply((deals, 1 / n) for n, deals in enumerate(counts) if n)
            fails = [max(0, 1 - chance) for chance in guess.chances(REACH)]
            costs = guess.costs(DRAWN)
            alive = [so_far * fails[costs[n]] for so_far, n in zip(alive, self._picks, strict=True)]
        return sum(alive) / len(alive)

    def leak(self, ranking: Ranking, responders: Sequence[Suspect]) -> float:
        """How many cards the rivals are expected to cross off by watching the answers."""
        if (named := frozenset(ranking)) not in self._leaks:
            left, crossed = self._likely, 0
            for holder in responders:
                holds = 0
                for card in ranking:
                    holds |= self._hearsay.hands[holder][card] & left
                if holds:
                    crossed += self._crossed(holder, ranking, holds)
                if self._notebook.ruleset.disproval.responders == "first":
                    left ^= holds
            self._leaks[named] = crossed / self._likely.bit_count()
        return self._leaks[named]

    def _crossed(self, holder: Suspect, cards: Ranking, among: int) -> int:
        return sum(
            (deals & among & mind.candidates()[card]).bit_count()
            for rival, mind in self._minds.items()
            if rival != holder
            for card, deals in mind.singles_out(holder, cards)
        )
