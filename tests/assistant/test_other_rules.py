"""The review and the hints where there are teams, dummies, questions and cards that move."""

from random import Random

import pytest

import clue_core as clue
from clue_assistant import advise, review_game
from clue_assistant.moments import moments_of
from clue_core import ASIDE, ENVELOPE
from clue_core.testing import Scene
from tests.mechanics.random_play import any_action
from tests.mechanics.random_rules import random_rules

ANSWER = ["Professor Plum", "Rope", "Hall"]


def played(scene, seed, actions=70):
    """Half by the hints, which must be legal, and half at random."""
    random = Random(seed)
    for _ in range(actions):
        if scene.events[-1].kind == "ended":
            break
        if random.random() < 0.5:
            advice = advise(scene.notebook(scene.question.player), scene.question)
            assert advice.reason
            scene.play(advice.action)
        else:
            scene.play(any_action(scene, random))
    return scene


def places_by_moment(events):
    """Where every card truly lies at the end of each of the review's moments."""
    where = {}
    for moment in moments_of(events):
        for event in moment.events:
            match event:
                case clue.Dealt(player, cards) | clue.Received(player, _, cards):
                    where |= dict.fromkeys(cards, player)
                case clue.EnvelopeSealed(cards):
                    where |= dict.fromkeys(cards, ENVELOPE)
                case clue.SetAside(cards):
                    where |= dict.fromkeys(cards, ASIDE)
        yield dict(where)


def check_review(scene):
    review = review_game(scene.events)
    assert all(review.summary()) and review.lines()
    for moment, where in zip(
        review.to_json()["moments"], places_by_moment(scene.events), strict=True
    ):
        assert moment["text"]
        for lesson in moment["taught"].values():
            assert lesson["placed"].items() <= where.items()
            assert all(where.get(card) != ENVELOPE for card in lesson["cleared"])


@pytest.mark.parametrize(
    "rule", ["teams", "together", "solo", "culprit", "pass-a-card", "two-cards"]
)
def test_every_lesson_is_true_under_a_shipped_rule(rule):
    check_review(played(Scene(rule, seed=3), 3))


@pytest.mark.parametrize("seed", range(8))
def test_every_lesson_is_true_under_random_rules(seed, write):
    rules = write("random.toml", random_rules(Random(seed)))
    check_review(played(Scene(rules, seed=seed), seed))


def test_a_right_accusation_is_no_proof_for_anybody():
    scene = Scene("cards-only", envelope=ANSWER)
    scene.play(clue.Accuse(ANSWER))
    assert {verdict.knew_on_turn for verdict in review_game(scene.events).verdicts} == {None}


def test_a_dummy_is_not_reviewed():
    scene = Scene("cards-only", settings=["setup.dummies=2"])
    dummies = scene.notebook(None).dummies
    reviewed = {verdict.player for verdict in review_game(scene.events).verdicts}
    assert [review_game(scene.events).coaching(dummy) for dummy in dummies] == [[], []]
    assert reviewed == set(scene.notebook(None).players) - set(dummies)


def test_a_partner_is_credited_with_the_accusation():
    scene = Scene("cards-only", settings=["setup.teams=2"], envelope=ANSWER)
    scene.play(clue.Accuse(ANSWER))
    _, rival, partner, *_ = review_game(scene.events).summary()
    assert partner.endswith("Their partner Miss Scarlett accused rightly.")
    assert "partner" not in rival


def test_a_card_that_moved_unseen_is_owned_up_to(write):
    gift = '[rules.Gift]\non = "turn"\ndo = [{ give = "next", pick = "random" }]'
    review = review_game(Scene(write("gift.toml", f"board = false\n{gift}")).events)
    assert ["unseen" in line for line in review.summary()[:3]] == [False, False, True]
    assert not review.exact
