from collections import Counter
from random import Random

import pytest

from clue_core import ENVELOPE, Contradiction, Knowledge
from clue_odds import Odds
from clue_odds.estimate import Sample
from clue_odds.exact_count import DealCount
from clue_odds.open_deal import OpenDeal
from tests.odds.brute import SMALL, agrees, deck, told, true_facts

CROWD = Knowledge(deck(10, 8, 12), {f"p{n}": 3 - (n > 6) for n in range(10)})
CROWD_FACTS = true_facts(CROWD, 1, 30)


@pytest.mark.parametrize("name", SMALL)
def test_the_sampler_favours_no_deal(name):
    knowledge = told(SMALL[name], true_facts(SMALL[name], 3, 6))
    deal = OpenDeal.of(knowledge, {"Ann": {"w1": 0.25}}, pool=True)
    count, sample = DealCount(deal, 10**6), Sample(deal, 60_000)
    for true, found in zip(count.shares, sample.shares, strict=True):
        assert found.keys() <= true.keys()
        for pile, share in true.items():
            assert found[pile] / sample.total == pytest.approx(share / count.total, abs=0.06)


def test_an_estimate_says_so_and_is_the_same_every_time():
    one, other = (Odds(told(CROWD, CROWD_FACTS), budget=30_000) for _ in range(2))
    assert not one.exact
    assert one.cards == other.cards
    assert one.solutions(5) == other.solutions(5)
    assert all(0 < share < 1 for _, share in one.solutions(5))
    assert all(sum(odds.values()) == pytest.approx(1) for odds in one.cards.values())
    deals = one.deals(Random(0), 20)
    assert len(deals) == 20
    assert all(agrees(deal, fact) for deal in deals for fact in CROWD_FACTS)
    assert all(Counter(deal.values()) == CROWD.sizes for deal in deals)


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("seed", range(4))
def test_the_roughest_estimate_is_sure_only_of_what_is_true(name, seed):
    knowledge = told(SMALL[name], true_facts(SMALL[name], seed, 8))
    true, rough = Odds(knowledge), Odds(knowledge, budget=1)
    for card, owners in rough.cards.items():
        for owner, odds in owners.items():
            assert 0 < odds < 1 or odds == true.of(card, owner)
    assert rough.solution in (None, true.solution)


def test_an_estimate_notices_hands_that_cannot_be_filled():
    knowledge = CROWD.copy()
    for player in ("p0", "p1"):
        knowledge.lacks(player, knowledge.cards.all[5:])
    with pytest.raises(Contradiction):
        Odds(knowledge, budget=1)


def test_the_largest_deck_is_counted_at_first_and_estimated_later():
    blank = Knowledge(deck(100, 100, 100), {f"p{n}": 11 for n in range(27)})
    odds = Odds(blank)
    assert odds.exact
    assert odds.of("w7", ENVELOPE) == 0.01
    assert [share for _, share in odds.solutions(2)] == [1e-6, 1e-6]

    facts = true_facts(blank, 0, 60)
    odds = Odds(told(blank, facts), budget=200_000)
    assert not odds.exact
    assert all(agrees(odds.deals(Random(0), 1)[0], fact) for fact in facts)
