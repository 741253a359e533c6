from collections import Counter
from functools import cache
from random import Random

import pytest

from clue_core import ENVELOPE, Contradiction
from clue_odds import Odds
from tests.odds.brute import SMALL, agrees, any_fact, every_deal, told


@cache
def deals_of(name):
    return list(every_deal(SMALL[name]))


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("seed", range(6))
def test_the_odds_are_those_of_listing_every_deal(name, seed):
    """Facts are added until they leave one deal. Those that leave none must be refused."""
    blank, deals, facts, random = SMALL[name], deals_of(name), [], Random(seed)
    while len(deals) > 1:
        fact = any_fact(blank, random)
        left = [deal for deal in deals if agrees(deal, fact)]
        if not left:
            with pytest.raises(Contradiction):
                Odds(told(blank, [*facts, fact]))
            continue
        deals, facts = left, [*facts, fact]
        odds = Odds(told(blank, facts))
        pairs = Counter(pair for deal in deals for pair in deal.items())
        assert odds.exact
        assert odds.cards == {
            card: {owner: pairs[card, owner] / len(deals) for owner in blank.owners}
            for card in blank.cards.all
        }
        solutions = Counter(
            tuple(card for card in deal if deal[card] == ENVELOPE) for deal in deals
        )
        shares = {solution: count / len(deals) for solution, count in solutions.items()}
        assert dict(odds.solutions(1000)) == shares
        assert {cards: odds.of_solution(cards) for cards in shares} == shares
        assert [share for _, share in odds.solutions(3)] == sorted(shares.values())[::-1][:3]
        assert odds.solution == (next(iter(shares)) if len(shares) == 1 else None)
        assert all(agrees(deal, fact) for deal in odds.deals(random, 2) for fact in facts)
