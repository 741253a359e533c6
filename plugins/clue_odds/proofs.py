"""Exact proof without counting: a thing is possible if one deal shows it, and else it is not.

Proof needs many such questions, and each is far cheaper than a count of all the deals.
"""

from collections.abc import Iterable
from random import Random

from clue_core import Card, Contradiction, Knowledge
from clue_odds.odds import Odds
from clue_odds.search import Deal, Undecided, search

BRANCHES = 2000  # Past this many, the question is left to `Odds`, which has a budget of its own.


def find_deal(knowledge: Knowledge) -> Deal | None:
    """A deal that agrees with what is known, if there is one."""
    try:
        return search(knowledge, BRANCHES)[0]
    except Undecided:
        try:
            deals = Odds(knowledge).deals(Random(0), 1)
        except Contradiction:
            return None
        if not deals:
            raise
        return deals[0]


def deal_without(knowledge: Knowledge, card: Card, owners: Iterable[str]) -> Deal | None:
    """A deal in which none of some owners holds a card. None proves that one of them does."""
    trial = knowledge.copy()
    for owner in owners:
        trial.lacks(owner, [card])
    return find_deal(trial)


def deal_with(knowledge: Knowledge, card: Card, owner: str) -> Deal | None:
    """A deal in which an owner holds a card. None proves that they do not."""
    trial = knowledge.copy()
    trial.has(owner, [card])
    return find_deal(trial)
