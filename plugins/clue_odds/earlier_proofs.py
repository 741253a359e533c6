"""Keeps what counting had proved of the envelope before cards changed hands unseen.

Such a move makes a notebook drop facts. Its own conclusions stay, but a few proofs need more than
it draws, and those could not be made again from what is left.
"""

from weakref import WeakKeyDictionary

from clue_core import ENVELOPE, Card, Knowledge
from clue_odds.prover import Prover

_BUDGET = 200_000  # Of the prover, for one move.

# The cards proved not to be in the envelope, by what was known before each move.
_cleared: WeakKeyDictionary[Knowledge, frozenset[Card]] = WeakKeyDictionary()


def with_earlier_proofs(knowledge: Knowledge) -> Knowledge:
    """The same knowledge, less every solution that was ever proved wrong."""
    if not knowledge.earlier or knowledge.solution:
        return knowledge
    earlier = knowledge.earlier
    done = len(earlier)  # How many of the moves have been looked at. As a rule, all or all but one.
    while done and earlier[done - 1] not in _cleared:
        done -= 1
    cleared = _cleared[earlier[done - 1]] if done else frozenset()
    for before in earlier[done:]:
        cards = before.cards.all
        possible = Prover(_BUDGET).candidates(_without(before, cleared), cards)
        cleared = _cleared[before] = frozenset(cards).difference(possible)
    return _without(knowledge, cleared)


def _without(knowledge: Knowledge, cleared: frozenset[Card]) -> Knowledge:
    narrower = knowledge.copy()
    narrower.lacks(ENVELOPE, sorted(cleared))
    return narrower
