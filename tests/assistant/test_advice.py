"""Hints and reviews, in small scenes."""

import json

import pytest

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
    Suggested,
    load_ruleset,
)
from clue_core.testing import Scene
from clue_odds import Odds, advise, review_game
from tests.benchmarks.bench_assistant import follow_hints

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


def test_it_names_its_own_cards_so_that_the_answer_is_about_the_one_in_doubt():
    game = scene("cards-only")
    advice = hint(game, all_but(game, "Study"))
    room, *others = advice.action.cards
    assert room in ("Study", "Kitchen")
    assert set(others) <= set(game.game.hands[SCARLETT])
    assert advice.reason.startswith(f"It tests {room} (50%) for the envelope. Nobody can show your")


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
    assert advice.reason == "The Dining Room is where you can make your accusation."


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
    assert advice.reason == "Miss Scarlett has seen Study before, so it gives nothing away."


def test_a_plugins_question_is_judged_by_its_options():
    game = scene("cards-only")
    game.play(Suggest(["green", "rope", "hall"]))

    def choice(*options):
        return hint(game, question=Question(SCARLETT, {"choose": options}, "Which?")).action

    assert choice(MUSTARD, WHITE) == Choose(WHITE)
    assert choice("Hall", "Rope") == Choose("Rope")
    assert choice("Reverend Green", "Wrench") == Choose("Wrench")
    assert choice("heads", "tails") == Choose("heads")


@pytest.mark.parametrize(
    ("layers", "seats"),
    [(["lighthouse"], 3), (["two-player"], 2), (["cards-only", "show-all", "everyone-answers"], 4)],
)
def test_hints_are_legal_and_end_a_game_of_any_ruleset(layers, seats):
    with Lineup(load_ruleset(*layers), "human" + ",novice" * (seats - 1)) as lineup:
        table, _ = follow_hints(lineup, 1, [])
    assert table.ended.reason == "solved"
    assert len(review_game(table.events).summary()) == seats


def test_a_review_tells_each_lesson_and_when_each_player_could_have_known():
    game = scene("cards-only")
    game.play(Suggest(["green", "rope", "hall"]), End())
    game.play(Accuse(["green", "rope", "hall"]), End())
    game.play(Suggest(ANSWER), End(), End(), Accuse(ANSWER))
    review = review_game(game.events)
    assert review.lines()[:2] == [
        "Turn 1: Miss Scarlett suggested Reverend Green with the Rope in the Hall. "
        "Colonel Mustard disproved it.",
        "  Miss Scarlett learnt: Colonel Mustard holds Reverend Green. "
        "Open: 2 suspects, 4 weapons and 8 rooms.",
    ]
    assert review.summary()[:2] == [
        "Miss Scarlett could have known on turn 4, from their own suggestion, and accused rightly "
        "on turn 6, 1 turn of their own later.",
        "Colonel Mustard accused wrongly on turn 2 without proof: "
        "5 suspects, 4 weapons and 6 rooms still open.",
    ]
    document = json.loads(json.dumps(review.to_json()))
    assert [player["knew_on_turn"] for player in document["players"]] == [4, None, None]
    assert document["moments"][1]["taught"][SCARLETT]["placed"] == {"Reverend Green": MUSTARD}


def test_a_review_agrees_with_a_count_of_all_the_deals():
    with Lineup(load_ruleset("cards-only"), "logic,logic,logic,logic,logic") as lineup:
        (table := lineup.table(7)).play_bots()
    moments = review_game(table.events).to_json()["moments"]
    starts = [n for n, event in enumerate(table.events) if isinstance(event, Suggested)]
    for player in table.players:
        placed = {}
        for moment, end in zip(moments, [*starts, -1], strict=True):
            seen = [event for event in table.events[:end] if event.visible_to(player)]
            odds = Odds(Notebook(player, seen).knowledge).cards
            placed |= moment["taught"][player]["placed"]
            assert placed == {c: o for c in odds for o, share in odds[c].items() if share == 1}
            possible = sum(shares["envelope"] > 0 for shares in odds.values())
            assert sum(moment["taught"][player]["open"].values()) == possible
