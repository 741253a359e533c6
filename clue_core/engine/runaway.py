"""Every limit on rules that set each other off without end."""

from collections.abc import Hashable
from enum import Enum


class Runaway(Enum):
    """Something that rules may do too often, with two limits.

    Past `stopped` the engine stops the game, and names the plugin. A plugin that plays an author's
    rules must never get that far: it drops what is left of the action at `cut_short`, and play goes
    on. 0 is no limit of that kind.
    """

    CHAIN = "Rules set off by rules, or reactions to reactions, in a chain", 16, 16
    DRAWS = "Cards drawn by cards, inside each other", 8, 0
    STEPS = "Steps in answer to one action", 2000, 0
    EFFECTS = "Changes and announcements in answer to one action", 500, 1000
    EXCHANGES = "Times that rules answer a Python plugin's effects, in one action", 4, 0
    AGAIN = "Further moves and suggestions in one turn", 20, 0
    EXTRA_TURNS = "Extra turns in one round", 100, 1000
    COUNT = "The value of a counter", 1_000_000, 1_000_000_000
    YIELDED = "Items that one call of a hook yields", 0, 100_000

    __hash__ = object.__hash__  # That of an enum is slow, and each step looks up its tally.

    def __init__(self, what: str, cut_short: int, stopped: int) -> None:
        self.what, self.cut_short, self.stopped = what, cut_short, stopped


class Tally:
    """Counts how often something happens in one action, turn or round."""

    def __init__(self) -> None:
        self._period: Hashable = None
        self._count = 0

    def one_more(self, period: Hashable) -> int:
        """The count so far, with this one. It begins afresh in each new period."""
        if period != self._period:
            self._period, self._count = period, 0
        self._count += 1
        return self._count
