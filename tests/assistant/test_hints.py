"""Hints, in small scenes and in whole games."""

import re
from functools import partial
from typing import get_args, get_type_hints

import pytest

from clue_assistant import advise, best_suggestions
from clue_core import (
    Accuse,
    Choose,
    End,
    Lineup,
    Move,
    Notebook,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
    Wording,
    load_ruleset,
)
from clue_core.testing import Scene
from clue_odds import Odds, percent
from clue_strategy import Gamble, Giving, Heading, Merit, Waiting, assessment, decide

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
ANSWER = ("Professor Plum", "Wrench", "Kitchen")
HANDS = {
    "scarlett": ["scarlett", "mustard", "white", "knife", "rope", "hall"],
    "mustard": ["green", "candlestick", "pipe", "study", "lounge", "library"],
}


def scene(*layers, **more):
    return Scene(*layers, hands=HANDS, envelope=ANSWER, **more)


def hint(game, lacks=(), question=None):
    """`lacks` is cards that the player is told are not in the envelope."""
    question = question or game.question
    notebook = game.notebook(question.player)
    notebook.knowledge.lacks("envelope", lacks)
    return advise(notebook, question)


def all_but(game, *cards):
    return [card for card in game.ruleset.cards.all if card not in (*ANSWER, *cards)]


def test_it_accuses_as_soon_as_the_answer_is_proved():
    game = scene("cards-only")
    game.play(Suggest(ANSWER))
    advice = hint(game)
    assert advice.action == Accuse(ANSWER)
    assert advice.reason == "Your notes prove it: Professor Plum with the Wrench in the Kitchen."


def test_it_guesses_only_at_the_end_of_the_last_round():
    for rounds, action in ((1, Accuse), (2, End)):
        game = scene("cards-only", settings=[f"timer.rounds={rounds}"])
        assert isinstance(hint(game).action, Suggest)
        game.play(Suggest(["green", "rope", "hall"]))
        assert isinstance(hint(game).action, action)


def test_it_names_cards_that_nobody_can_show_so_that_the_answer_is_about_the_one_in_doubt():
    game = scene("cards-only")
    advice = hint(game, all_but(game, "Study"))
    room, *others = advice.action.cards
    assert room in ("Study", "Kitchen")
    assert set(others) <= {*game.game.hands[SCARLETT], *ANSWER}
    assert advice.reason.startswith(f"It tests whether the envelope holds the {room} (50%).")
    assert "so any answer is about the rest." in advice.reason


def test_a_square_is_told_by_the_room_near_it_and_comes_with_the_hint():
    game = scene(dice=[1, 1])
    game.play(Roll())
    advice = hint(game, all_but(game, "Dining Room"))
    assert isinstance(advice.place, tuple) and advice.action == Move(advice.place)
    assert advice.reason.startswith(
        "Go to a square near the Lounge, on your way to the Dining Room."
    )


def test_it_takes_the_passage_to_a_room_in_doubt_and_else_rolls():
    game = scene(places={"scarlett": "study"})
    assert hint(game, all_but(game, "Ballroom")).action == Passage("Kitchen")
    game = scene(places={"scarlett": "lounge"})
    advice = hint(game, all_but(game, "Dining Room"))
    assert advice.action == Roll()
    assert advice.reason.startswith("A roll may reach the Dining Room (92%)")


def test_it_walks_to_where_it_must_accuse():
    game = scene(settings=['accusation.where=["Dining Room"]'], dice=[6, 6])
    game.play(Roll())
    advice = hint(game, all_but(game))
    assert advice.action == Move("Dining Room")
    assert advice.reason == "In the Dining Room you can make your accusation."


def test_it_suggests_without_moving_when_summoned_to_a_room_in_doubt():
    game = scene(places={"scarlett": "ballroom"}, settings=["suggestion.again=always"])
    game.play(Suggest(["mustard", "rope", "ballroom"]), End())
    advice = hint(game, all_but(game, "Ballroom"))
    assert "Ballroom" in advice.action.cards
    assert advice.reason.startswith("You need not move to suggest here.")


def test_it_shows_a_card_that_the_suggester_has_seen():
    game = scene("cards-only", "holder-chooses")
    game.play(Suggest(["green", "pipe", "study"]), Show("study"), End(), End(), End())
    game.play(Suggest(["green", "pipe", "study"]))
    advice = hint(game)
    assert advice.action == Show("Study")
    assert advice.reason == "Miss Scarlett has seen the Study before, so it gives nothing away."


def test_a_plugins_question_is_judged_by_its_options():
    game = scene("cards-only")
    game.play(Suggest(["green", "rope", "hall"]))

    def choice(*options):
        return hint(game, question=Question(SCARLETT, {"choose": options}, "Which?")).action

    assert choice(MUSTARD, WHITE) == Choose(WHITE)
    assert choice("Reverend Green", "Wrench") == Choose("Wrench")
    assert choice("heads", "tails") == Choose("heads")


@pytest.mark.parametrize(
    ("layers", "seats"),
    [
        (["lighthouse"], 3),
        (["two-player", "spanish"], 2),
        (["cards-only", "show-all", "everyone-answers", "german"], 4),
        (["powers", "snooping", "naming-cards", "french"], 3),
        (["carnival"], 3),
        (["frostbound"], 3),
    ],
)
def test_each_hint_is_the_strategys_decision_and_each_figure_is_that_of_the_notes(layers, seats):
    with Lineup(load_ruleset(*layers), "human" + ",novice" * (seats - 1)) as lineup:
        (table := lineup.table(1)).play_bots()
        while question := table.question:
            notebook = Notebook(question.player, table.seen_by(question.player))
            advice, decision = advise(notebook, question), decide(notebook, question)
            assert advice.action == decision.action
            assert advice.reason.endswith(".") and not re.search(r"[{}]|row \d", advice.reason)
            for card in getattr(decision.ground, "tested", ()):
                share = Odds(notebook.knowledge).of(card, "envelope")
                assert 0 < share < 1 and f"{card} ({percent(share)})" in advice.reason
            table.act(advice.action)
            table.play_bots()


@pytest.mark.parametrize(
    ("ground", "field", "sentence"),
    [
        (Gamble, "why", "hint.gamble"),
        (Waiting, "why", "hint.wait"),
        (Heading, "aim", "hint.aim"),
        (Giving, "why", "hint.show"),
        (Merit, "why", "hint.merit"),
    ],
)
def test_every_ground_that_the_strategy_can_give_has_its_sentence(ground, field, sentence):
    ids = {f"{sentence}.{it.replace('-', '_')}" for it in get_args(get_type_hints(ground)[field])}
    assert len(ids) > 1 and ids <= Wording(load_ruleset()).sentences().keys()


def test_the_best_suggestion_for_a_room_names_that_room():
    knowledge = (game := scene()).notebook(SCARLETT).knowledge
    idea = best_suggestions(game.ruleset, knowledge, SCARLETT)["Kitchen"]
    assert "Kitchen" in idea.cards and idea.bits > 0.5
    assert idea.reason.startswith("It tests whether the envelope holds")


def test_a_hint_says_when_its_odds_are_not_exact(write):
    gift = 'rules.Gift = { on = "start", do = [{ give = "next", pick = "random" }] }'
    moved = Scene("cards-only", write("gift.toml", gift))
    assert hint(moved).reason.endswith("not exact, since cards have changed hands unseen.")
    assert "The odds are" not in hint(scene("cards-only")).reason


def test_a_hint_says_when_its_odds_are_estimated(monkeypatch):
    monkeypatch.setattr(assessment, "Odds", partial(Odds, budget=0))
    reason = hint(scene("cards-only")).reason
    assert reason.endswith("The odds are estimated: there are too many deals to count.")
