"""A bot's count gives up early on a deck that is far too large, and on no other."""

from random import Random

import pytest

from clue_core import Cards, Knowledge
from clue_odds import exact_count
from clue_odds.exact_count import DealCount, OverBudget
from clue_odds.open_deal import OpenDeal


def open_deal(each):
    """Three categories of so many cards, three players, and as many disprovals."""
    cards = Cards(*(tuple(f"{kind} {n}" for n in range(each)) for kind in ("s", "w", "r")))
    knowledge, random = Knowledge(cards, dict.fromkeys("ABC", each - 1)), Random(0)
    for _ in range(each):
        knowledge.has_one_of(random.choice("ABC"), random.sample(cards.all, 3))
    return OpenDeal.of(knowledge, {}, pool=False)


def cards_dealt_before_giving_up(monkeypatch, deal, budget, hasty):
    dealt, forward = [], exact_count._forward
    with monkeypatch.context() as patch:
        patch.setattr(exact_count, "_forward", lambda *given: dealt.append(1) or forward(*given))
        with pytest.raises(OverBudget):
            DealCount(deal, budget, hasty)
    return len(dealt)


def test_a_hopeless_count_is_given_up_sooner(monkeypatch):
    hasty, patient = (
        cards_dealt_before_giving_up(monkeypatch, open_deal(50), 20_000, hasty)
        for hasty in (True, False)
    )
    assert hasty < patient


def test_a_small_deck_always_gets_its_whole_budget(monkeypatch):
    hasty, patient = (
        cards_dealt_before_giving_up(monkeypatch, open_deal(13), 2000, hasty)
        for hasty in (True, False)
    )
    assert hasty == patient
