from collections import Counter
from itertools import islice
from random import Random

import pytest

from clue_core import ENVELOPE, Knowledge, load_ruleset
from clue_odds import Odds
from tests.odds.brute import SMALL, agrees, deck, every_deal, told, true_facts
from tests.odds.positions import calibration, positions

BLANK = SMALL["set aside"]
FACTS = true_facts(BLANK, 2, 7)


def test_counting_proves_what_propagation_misses():
    knowledge = Knowledge(deck(3, 3, 3), {"Ann": 2, "Bob": 2, "Cy": 2})
    knowledge.has_one_of("Ann", ["s0", "s1"])
    knowledge.has_one_of("Bob", ["s0", "s1"])
    assert knowledge.owner("s2") is None
    assert Odds(knowledge).of("s2", ENVELOPE) == 1


def test_a_solution_is_not_the_product_of_its_cards():
    knowledge = Knowledge(deck(2, 2, 1), {"Ann": 1, "Bob": 1})
    knowledge.rule_out(["s0", "w0", "r0"])
    odds = Odds(knowledge)
    assert odds.of("s1", ENVELOPE) == odds.of("w1", ENVELOPE) == 2 / 3
    assert dict(odds.solutions(9)) == {
        ("s0", "w1", "r0"): 1 / 3,
        ("s1", "w0", "r0"): 1 / 3,
        ("s1", "w1", "r0"): 1 / 3,
    }


def test_a_weight_counts_for_part_of_a_deal():
    knowledge = Knowledge(deck(2, 1, 1), {"Ann": 1})
    odds = Odds(knowledge, weights={"Ann": {"s0": 0.25}})
    assert odds.of("s0", "Ann") == 0.2
    assert odds.solutions(1) == [(("s0", "w0", "r0"), 0.8)]
    assert 0 < Odds(knowledge, weights={"Ann": {"s0": 0}}).of("s0", "Ann") < 0.01


def test_deals_are_drawn_evenly():
    possible = [deal for deal in every_deal(BLANK) if all(agrees(deal, f) for f in FACTS)]
    drawn = Odds(told(BLANK, FACTS)).deals(Random(0), 30 * len(possible))
    counts = Counter(frozenset(deal.items()) for deal in drawn)
    assert counts.keys() == {frozenset(deal.items()) for deal in possible}
    chi_square = sum((count - 30) ** 2 / 30 for count in counts.values())
    assert chi_square < len(possible) + 4 * (2 * len(possible)) ** 0.5


@pytest.mark.parametrize("facts", [FACTS, []])
@pytest.mark.parametrize("weights", [None, {"Ann": {"w1": 0.25}}])
def test_deals_side_by_side_are_whole_and_follow_the_odds(facts, weights):
    odds = Odds(told(BLANK, facts), weights=weights)
    spread = odds.spread(Random(0), 16_000)
    for owner, cards in spread.items():
        for card, deals in cards.items():
            assert deals.bit_count() / 16_000 == pytest.approx(odds.of(card, owner), abs=0.04)
    for k in range(0, 16_000, 500):
        deal = {c: owner for owner, cards in spread.items() for c in cards if cards[c] >> k & 1}
        assert Counter(deal.values()) == BLANK.sizes
        assert all(agrees(deal, fact) for fact in facts)


def test_three_in_ten_of_the_cards_called_30_percent_are_in_the_envelope():
    played = positions(load_ruleset("cards-only"), ["random"] * 4, range(50))
    calls = (
        (odds[ENVELOPE], card in solution)
        for knowledge, solution in islice(played, 0, None, 9)
        for card, odds in Odds(knowledge).cards.items()
    )
    count, called, true = calibration(calls)[3]
    assert count > 500
    assert true == pytest.approx(called, abs=0.04)
