"""The notebook and the odds against a slow twin, which lists every deal and every hidden choice."""

from collections import Counter

import pytest

from clue_core import ENVELOPE, Knowledge, Notebook
from clue_odds import Odds
from tests.odds.brute import deck
from tests.odds.moving_cards import Twin, random_game


@pytest.mark.parametrize("seed", range(24))
def test_nothing_is_believed_that_the_twin_doubts_and_no_proof_is_lost(seed, write):
    scene = random_game(seed, write)
    you = [None, "Ann", "Bob", "Cy"][seed % 4]
    events = scene.seen_by(you)
    notebook, twin = Notebook(you), Twin(events)
    by_notebook = by_odds = {*scene.ruleset.cards.all}  # What may be in the envelope.
    for event in events:
        notebook.read([event])
        twin.read(event)
        if event.kind in ("game", "dealt", "asked", "chose", "used", "announced"):
            continue
        knowledge, odds = notebook.knowledge, Odds(notebook.knowledge)
        counts = Counter(pair for world in twin.worlds for pair in world.items())
        for (card, owner), count in counts.items():
            assert owner in knowledge.possible_owners(card)
            assert notebook.seen.get(card, owner) == owner
            assert odds.of(card, owner) > 0
            if odds.exact:
                assert odds.of(card, owner) == pytest.approx(count / len(twin.worlds))
        assert {*knowledge.may_hold(ENVELOPE)} <= by_notebook
        by_notebook = {*knowledge.may_hold(ENVELOPE)}
        assert {card for card in odds.cards if odds.of(card, ENVELOPE)} <= by_odds
        by_odds = {card for card in odds.cards if odds.of(card, ENVELOPE)}
    assert any(event.kind == "gave" for event in events)
    assert notebook.hand == scene.game.hands.get(you, ())
    assert {it: notebook.knowledge.sizes[it] for it in scene.game.hands} == {
        it: len(hand) for it, hand in scene.game.hands.items()
    }


def blank():
    return Knowledge(deck(3, 3, 3), {"Ann": 2, "Bob": 2, "Cy": 2})


def test_a_card_that_is_seen_to_move_loses_nothing():
    knowledge = blank()
    knowledge.has_one_of("Ann", ["w0", "w1"])
    knowledge.move("Ann", "Bob", ["s0"])
    assert knowledge.clauses == [("Ann", ("w0", "w1"))]
    assert (knowledge.owner("s0"), knowledge.sizes["Ann"], knowledge.sizes["Bob"]) == ("Bob", 1, 3)
    assert Odds(knowledge).exact


def test_after_an_unseen_move_a_card_is_with_one_of_the_two():
    knowledge = blank()
    knowledge.has("Ann", ["s0"])
    knowledge.lacks("Bob", ["r0"])
    knowledge.move_unseen("Ann", "Bob", 1)
    assert knowledge.possible_owners("s0") == ["Ann", "Bob"]
    assert knowledge.possible_owners("r0") == ["Ann", "Bob", "Cy", ENVELOPE]
    assert not Odds(knowledge).exact


def test_what_is_left_of_a_disproval_is_that_the_envelope_lacks_one():
    knowledge = blank()
    knowledge.has_one_of("Ann", ["s0", "w0"])
    knowledge.move_unseen("Ann", "Bob", 1)
    assert (knowledge.clauses, knowledge.ruled_out) == ([], [("s0", "w0")])
    knowledge.has(ENVELOPE, ["s0"])
    assert "w0" not in knowledge.may_hold(ENVELOPE)


def test_a_proof_that_only_counting_finds_outlasts_a_move():
    """Ann and Bob each hold one of two weapons, so the third is the answer."""
    knowledge = blank()
    knowledge.has_one_of("Ann", ["w0", "w1"])
    knowledge.has_one_of("Bob", ["w0", "w1"])
    knowledge.move_unseen("Ann", "Cy", 1)
    knowledge.move_unseen("Bob", "Cy", 1)
    assert knowledge.owner("w2") is None
    assert Odds(knowledge).of("w2", ENVELOPE) == 1
