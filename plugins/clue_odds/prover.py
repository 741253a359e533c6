"""All that is proved about a deal, asked again and again as one player's knowledge grows.

A card's place is not proved if two deals differ about it. Most such pairs are one deal and the
same with two or three cards exchanged, which takes no search. Deals that a search did find are
kept for as long as they agree with what is known.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from clue_core import ENVELOPE, Card, Contradiction, Knowledge
from clue_odds.search import Deal, Undecided, search

KEPT_DEALS = 8
BRANCHES = 300  # For one question.


class Prover:
    """Proves within a `budget`, which a branch of a search costs one for each card and owner.

    Once a question goes unanswered `exact` is false: all that is said to be proved still is, but
    more may be. `deals` are any that are known to agree, such as the true one.
    """

    def __init__(self, budget: int, deals: Iterable[Deal] = ()) -> None:
        self.exact = True
        self._budget, self._deals = budget, list(deals)

    def solved(self, knowledge: Knowledge) -> bool:
        """Whether only one solution is left."""
        if knowledge.solution or not (deals := self._agreeing(knowledge)):
            return bool(knowledge.solution)
        sealed = [card for card, owner in deals[0].items() if owner == ENVELOPE]
        swaps = _Swaps(knowledge, deals[0])
        if any(swaps.moves(card) for card in sealed):
            return False
        (other := knowledge.copy()).rule_out(sealed)
        return self._impossible(other)

    def candidates(self, knowledge: Knowledge, among: Sequence[Card]) -> list[Card]:
        """Those of some cards that may be in the envelope."""
        swaps = [_Swaps(knowledge, deal) for deal in self._agreeing(knowledge)]
        possible = []
        for card in knowledge.may_hold(ENVELOPE, among):
            if swaps and not any(it.seals(card) for it in swaps):
                (trial := knowledge.copy()).has(ENVELOPE, [card])
                if self._impossible(trial):
                    continue
                if self._deals[-1][card] == ENVELOPE:
                    swaps.append(_Swaps(knowledge, self._deals[-1]))
            possible.append(card)
        return possible

    def owners(self, knowledge: Knowledge, known: Mapping[Card, str]) -> dict[Card, str]:
        """Each card whose owner is proved, given those that are `known` to be."""
        proved = {card: owner for owner in knowledge.owners for card in knowledge.holds(owner)}
        proved |= known
        if deals := self._agreeing(knowledge):
            swaps = _Swaps(knowledge, deals[0])
            for card in knowledge.unplaced():
                owner = deals[0][card]
                if card in proved or any(it[card] != owner for it in self._deals):
                    continue
                if not swaps.moves(card):
                    (trial := knowledge.copy()).lacks(owner, [card])
                    if self._impossible(trial):
                        proved[card] = owner
        return {card: proved[card] for card in knowledge.cards.all if card in proved}

    def _agreeing(self, knowledge: Knowledge) -> list[Deal]:
        """The kept deals that still agree, or else a new one; none once the budget is spent."""
        if not knowledge.unplaced():
            return []
        self._budget -= _size(knowledge)
        if self._budget < 0:
            self.exact = False
            return []
        kept = [*self._deals[:1], *self._deals[1:][-KEPT_DEALS:]]
        self._deals = _agreeing(knowledge, kept)
        if not self._deals and self._impossible(knowledge):
            raise Contradiction("no deal agrees with all of these facts")
        return self._deals[:]

    def _impossible(self, knowledge: Knowledge) -> bool:
        """Whether it is proved that no deal agrees. One that does is kept."""
        try:
            deal, branches = search(knowledge, min(BRANCHES, self._budget // _size(knowledge)))
        except Undecided:
            self._budget -= BRANCHES * _size(knowledge)
            self.exact = False
            return False
        self._budget -= branches * _size(knowledge)
        self._deals += [deal] if deal else []
        return deal is None


class _Swaps:
    """The deals that agree with some knowledge, and differ from one that does by an exchange."""

    def __init__(self, knowledge: Knowledge, deal: Deal) -> None:
        self._deal, self._open = deal, knowledge.unplaced()
        self._category_of, self._wrong = knowledge.cards.category_of, knowledge.ruled_out
        self._sealed = {self._category_of[c]: c for c in deal if deal[c] == ENVELOPE}
        may = {owner: set(knowledge.may_hold(owner, self._open)) for owner in knowledge.owners}
        # What each card's owner could hold in its place. If it alone meets a clause, that must too.
        self._instead = {card: may[deal[card]] for card in self._open}
        for owner, cards in knowledge.clauses:
            held = [card for card in cards if deal[card] == owner]
            if len(held) == 1:
                self._instead[held[0]] = self._instead[held[0]].intersection(cards)

    def moves(self, card: Card) -> bool:
        """Whether one of them gives a card to another owner."""
        deal, instead = self._deal, self._instead
        others = (
            it for it in instead.get(card, ()) if card in instead[it] and deal[it] != deal[card]
        )
        return any(self._allows(card, other) for other in others)

    def seals(self, card: Card) -> bool:
        """Whether the deal or one of them has a card in the envelope, a third card helping."""
        sealed = self._sealed[self._category_of[card]]
        if card == sealed or self._allows(card, sealed):
            return True
        instead = self._instead
        if card not in instead.get(sealed, ()):
            return False
        helpers = (third for third in instead[card] if sealed in instead[third])
        return any(self._allows(card, sealed, third) for third in helpers)

    def _allows(self, *ring: Card) -> bool:
        """Whether each of some cards can take the place of the next, and the last the first's."""
        moves = list(zip(ring, (*ring[1:], ring[0]), strict=True))
        if any(card not in self._instead.get(place, ()) for card, place in moves):
            return False
        if len({self._deal[card] for card in ring}) < len(ring):
            return False
        for card, place in moves:
            if self._deal[place] == ENVELOPE:
                sealed = {*self._sealed.values(), card} - {place}
                alike = self._category_of[card] == self._category_of[place]
                return alike and not any(sealed.issuperset(wrong) for wrong in self._wrong)
        return True


def _size(knowledge: Knowledge) -> int:
    return len(knowledge.cards.all) * len(knowledge.owners)


def _agreeing(knowledge: Knowledge, deals: Iterable[Deal]) -> list[Deal]:
    may = {owner: set(knowledge.may_hold(owner)) for owner in knowledge.owners}
    clauses, wrong = knowledge.clauses, knowledge.ruled_out
    return [
        deal
        for deal in deals
        if all(card in may[owner] for card, owner in deal.items())
        and Counter(deal.values()) == Counter(knowledge.sizes)  # Cards may have moved since.
        and all(any(deal[card] == owner for card in cards) for owner, cards in clauses)
        and not any(all(deal[card] == ENVELOPE for card in cards) for cards in wrong)
    ]
