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
    cleared = frozenset[Card]()
    for before in knowledge.earlier:
        if before not in _cleared:
            cards = before.cards.all
            possible = Prover(_BUDGET).candidates(_without(before, cleared), cards)
            _cleared[before] = frozenset(cards).difference(possible)
        cleared = _cleared[before]
    return _without(knowledge, cleared)


def _without(knowledge: Knowledge, cleared: frozenset[Card]) -> Knowledge:
    narrower = knowledge.copy()
    narrower.lacks(ENVELOPE, sorted(cleared))
    return narrower
