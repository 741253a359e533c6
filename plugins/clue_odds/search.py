"""Looks for one deal that agrees with what is known.

The search ignores the clauses at first and fits the open cards into the free places, which is a
bipartite matching. If that deal breaks a clause, it tries each way to meet that clause in turn.
"""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from clue_core import ENVELOPE, Card, ClueError, Contradiction, Knowledge
from clue_odds.matching import fill

Deal: TypeAlias = Mapping[Card, str]
Hand: TypeAlias = tuple[str, str]  # An owner, and for the envelope the category of one slot.


class Undecided(ClueError):
    """Neither a deal nor a proof that there is none was found."""


def search(knowledge: Knowledge, most: int) -> tuple[Deal | None, int]:
    """A deal or None, and the branches that it took. Raises `Undecided` past the `most`."""
    branches = [knowledge]
    for tried in range(1, most + 1):
        branch = branches.pop()
        if (deal := _fit(branch)) is not None:
            repairs = list(_repairs(branch, deal))
            if not repairs:
                return deal, tried
            branches += reversed(repairs)
        if not branches:
            return None, tried
    raise Undecided("these facts are too tangled to prove or disprove within the limit of work")


def _fit(knowledge: Knowledge) -> Deal | None:
    """A deal with the right hand sizes, in which nobody has a card that they cannot hold."""
    try:
        unplaced = knowledge.unplaced()
    except Contradiction:
        return None
    category_of = knowledge.cards.category_of
    deal: dict[Card, str] = {}
    choices: dict[Card, list[Hand]] = {card: [] for card in unplaced}
    room: dict[Hand, int] = {}
    for owner, size in knowledge.sizes.items():
        held = knowledge.holds(owner)
        deal |= dict.fromkeys(held, owner)
        possible = knowledge.may_hold(owner, unplaced)
        if owner == ENVELOPE:
            for card in possible:
                slot = owner, category_of[card]
                room[slot] = 1
                choices[card].append(slot)
        elif possible:
            hand = owner, ""
            room[hand] = size - len(held)
            for card in possible:
                choices[card].append(hand)
    if (taken := fill(room, choices)) is None:
        return None
    return deal | {card: owner for (owner, _), cards in taken.items() for card in cards}


def _repairs(knowledge: Knowledge, deal: Deal) -> Iterator[Knowledge]:
    """The ways to meet the shortest demand that a deal breaks. No two of them overlap."""
    rest = knowledge.copy()
    broken = [c for c in knowledge.clauses if all(deal[card] != c.owner for card in c.cards)]
    if broken:
        owner, cards = min(broken, key=lambda clause: len(clause.cards))
        for card in cards:
            (repair := rest.copy()).has(owner, [card])
            yield repair
            rest.lacks(owner, [card])
        return
    for wrong in knowledge.ruled_out:
        if all(deal[card] == ENVELOPE for card in wrong):
            for card in wrong:
                (repair := rest.copy()).lacks(ENVELOPE, [card])
                yield repair
                rest.has(ENVELOPE, [card])
            return
