"""All that is worked out about one position, each part when it is first needed."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random

from clue_core import ENVELOPE, Card, Notebook
from clue_odds import Odds
from clue_strategy.rivals.history import HistoryLine
from clue_strategy.rivals.threat import Threat, threat
from clue_strategy.rivals.weighted_deals import QuickEstimate, WeightedDeals
from clue_strategy.sides import suggestions_teach
from clue_strategy.suggesting import SuggestionSearch

_FEW_SOLUTIONS = 32
# In bits, what a first suggestion teaches: in a room that may be the answer, and in any other.
_IN_AN_OPEN_ROOM, _ELSEWHERE = 2.0, 1.5


class Assessment:
    """It holds until the history has news, and follows from the history and the seed alone."""

    def __init__(self, notebook: Notebook, lines: Sequence[HistoryLine], seed: str) -> None:
        self._notebook, self._lines, self.seed = notebook, lines, seed

    @cached_property
    def is_early(self) -> bool:
        """Whether so many solutions are open that neither a proof nor a good guess is likely."""
        knowledge = self._notebook.knowledge
        categories = knowledge.cards.categories.values()
        solutions = math.prod(len(knowledge.may_hold(ENVELOPE, cards)) for cards in categories)
        return solutions > _FEW_SOLUTIONS

    @cached_property
    def estimate(self) -> QuickEstimate:
        return QuickEstimate(self._notebook, self._lines)

    @cached_property
    def solution(self) -> tuple[Card, ...] | None:
        """The answer, if it is proved. The estimate's weights cannot prove anything."""
        return self._notebook.knowledge.solution or (
            None if self.is_early else self.estimate.odds.solution
        )

    @cached_property
    def weighted(self) -> WeightedDeals:
        """To ask by."""
        return WeightedDeals(
            self._notebook, self._lines, self.estimate, Random(self.seed), careful=False
        )

    @cached_property
    def carefully_weighted(self) -> WeightedDeals:
        """To accuse by."""
        return WeightedDeals(
            self._notebook, self._lines, self.estimate, Random(self.seed), careful=True
        )

    @property
    def best_guess(self) -> tuple[tuple[Card, ...], float]:
        """The likeliest solution, and its chance."""
        return self.carefully_weighted.best_guess

    @cached_property
    def search(self) -> SuggestionSearch:
        notebook = self._notebook
        return SuggestionSearch(
            notebook.ruleset, notebook.knowledge, notebook.you, self.weighted.deals
        )

    def asking(self, holders: Sequence[str]) -> SuggestionSearch:
        """The same for a question that only some players answer."""
        notebook, deals = self._notebook, self.weighted.deals
        return SuggestionSearch(notebook.ruleset, notebook.knowledge, notebook.you, deals, holders)

    @cached_property
    def gains(self) -> dict[Card, float]:
        """About what a suggestion in each room would teach, in bits."""
        notebook, rooms = self._notebook, self._notebook.ruleset.cards.rooms
        if not suggestions_teach(notebook):
            return {}
        if self.is_early and all(entry.player != notebook.you for entry in notebook.suggestions):
            # At first all rooms that may be the answer are much alike, and so are the others.
            unknown = notebook.knowledge.may_hold(ENVELOPE, rooms)
            return {room: _IN_AN_OPEN_ROOM if room in unknown else _ELSEWHERE for room in rooms}
        return self.search.rough_gains()

    @cached_property
    def threat(self) -> Threat:
        return threat(self._notebook, self.carefully_weighted)

    @cached_property
    def odds(self) -> Odds:
        """By the notes alone. Only the grounds of a decision need them."""
        return Odds(self._notebook.knowledge)
