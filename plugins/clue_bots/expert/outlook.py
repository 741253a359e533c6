"""All that the expert works out about one position, each part when it is first needed."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random

from clue_bots.expert.asking import Asking
from clue_bots.expert.belief import Belief, Hunch
from clue_bots.expert.diary import Line
from clue_bots.expert.rivalry import Rivalry
from clue_core import ENVELOPE, Notebook


class Outlook:
    """It holds until the diary has news, and follows from the diary and the seed alone."""

    def __init__(self, notebook: Notebook, lines: Sequence[Line], seed: str) -> None:
        self._notebook, self._lines, self._seed = notebook, lines, seed
        self._hunch = Hunch(notebook, lines)
        odds = self._hunch.odds
        self.solution = odds.solution  # Proved: a hunch's weights cannot prove anything.
        self.has_deals = odds.exact or bool(odds.deals(Random(seed), 1))

    @property
    def rough_chance(self) -> float:
        """About how likely the best guess is, without the work of a belief."""
        odds, categories = self._hunch.odds, self._notebook.ruleset.cards.categories.values()
        return math.prod(max(odds.of(card, ENVELOPE) for card in cards) for cards in categories)

    @cached_property
    def belief(self) -> Belief:
        return Belief(self._notebook, self._lines, self._hunch, Random(self._seed))

    @cached_property
    def asking(self) -> Asking:
        return Asking(self._notebook, self.belief)

    @cached_property
    def rivalry(self) -> Rivalry:
        return Rivalry(self._notebook, self.belief)
