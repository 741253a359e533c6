from random import Random

import pytest

from clue_strategy.deal_masks import Likelihood, by_count, first_of


def test_deals_are_split_by_how_many_masks_have_them():
    assert by_count([0b0111, 0b0011, 0b0001], 0b1111) == [0b1000, 0b0100, 0b0010, 0b0001]


def test_a_deal_goes_to_the_first_mask_or_else_the_last():
    assert first_of([0b0111, 0b1111], 0b1111, forward=0b0001) == [0b0001, 0b1110]


def test_a_tally_multiplies_as_floats_would():
    random, likelihood, products = Random(0), Likelihood(), [1.0] * 50
    for _ in range(40):
        mask, chance = random.getrandbits(50), 2 ** (-random.randrange(30) / 4)
        likelihood.multiply([(mask, chance)])
        products = [p * chance if mask >> k & 1 else p for k, p in enumerate(products)]
    found = list(reversed(likelihood.products(50)))
    assert found == pytest.approx(products, rel=1e-9, abs=0)


def test_counting_stops_at_twelve():
    assert by_count([0b11] * 20, 0b11) == [0] * 12 + [0b11]
    assert by_count([0b01] * 20 + [0b10], 0b11) == [0, 0b10] + [0] * 10 + [0b01]
