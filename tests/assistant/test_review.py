"""The review: its lessons, its verdicts, its coaching and its budget."""

import json
import re

import pytest

from clue_assistant import review, review_game
from clue_assistant.moments import moments_of
from clue_core import Accuse, End, Lineup, Move, Notebook, Roll, Suggest, Suggested, load_ruleset
from clue_core.testing import Scene
from clue_odds import Odds
from clue_seat import SeatView

SCARLETT, MUSTARD = "Miss Scarlett", "Colonel Mustard"
ANSWER = ("Professor Plum", "Wrench", "Kitchen")
HANDS = {
    "scarlett": ["scarlett", "mustard", "white", "knife", "rope", "hall"],
    "mustard": ["green", "candlestick", "pipe", "study", "lounge", "library"],
}
ROUND = [End()] * 3


def scene(*layers, **more):
    return Scene(*layers, hands=HANDS, envelope=ANSWER, **more)


def played(layers, players, seed):
    with Lineup(load_ruleset(*layers), players) as lineup:
        (table := lineup.table(seed)).play_bots()
    return table.events


def test_it_tells_each_lesson_and_when_each_player_could_have_known():
    game = scene("cards-only")
    game.play(Suggest(["green", "rope", "hall"]), End())
    game.play(Accuse(["green", "rope", "hall"]), End())
    game.play(Suggest(ANSWER), End(), End(), Accuse(ANSWER))
    told = review_game(game.events)
    assert told.lines()[:2] == [
        "Turn 1: Miss Scarlett suggested Reverend Green with the Rope in the Hall. "
        "Colonel Mustard disproved it.",
        "  Miss Scarlett learnt: Colonel Mustard holds Reverend Green. "
        "Still open: 2 suspects, 4 weapons and 8 rooms.",
    ]
    assert told.summary()[:2] == [
        "Miss Scarlett could have known on turn 4, from their own suggestion. They accused rightly "
        "on turn 6, 1 turn of their own later.",
        "Colonel Mustard accused wrongly on turn 2 without proof, with "
        "5 suspects, 4 weapons and 6 rooms still open. "
        "Colonel Mustard was put out by a wrong accusation.",
    ]
    document = json.loads(json.dumps(told.to_json()))
    assert [player["knew_on_turn"] for player in document["players"]] == [4, None, None]
    assert document["moments"][1]["taught"][SCARLETT]["placed"] == {"Reverend Green": MUSTARD}


def narrowed(rooms_ruled_out, *layers):
    """Miss Scarlett knows the suspect and the weapon, and has seen so many of 7 other rooms."""
    game = scene("cards-only", *layers)
    game.play(Suggest(["plum", "wrench", "hall"]), *ROUND)
    rooms = ["study", "lounge", "library", "ballroom", "conservatory", "billiard", "dining"]
    for room in rooms[:rooms_ruled_out]:
        game.play(Suggest(["scarlett", "rope", room]), *ROUND)
    return game


@pytest.mark.parametrize(("seen", "left"), [(5, "3 rooms"), (6, "2 rooms")])
def test_it_counts_what_was_open_before_a_wrong_accusation_not_after(seen, left):
    game = narrowed(seen)
    game.play(Accuse(["plum", "wrench", "dining"]))
    verdict, turn = review_game(game.events).verdicts[0], 3 * seen + 4
    text = f"Miss Scarlett accused wrongly on turn {turn} without proof, with {left} still open."
    assert verdict.text == f"{text} Miss Scarlett was put out by a wrong accusation."
    assert verdict.knew_on_turn is None


def test_a_wrong_accusation_that_is_forgiven_can_prove_the_answer():
    game = narrowed(6, "second-chance")
    game.play(Accuse(["plum", "wrench", "dining"]))
    assert (
        review_game(game.events)
        .summary()[0]
        .startswith(
            "Miss Scarlett accused wrongly on turn 22 without proof, with 2 rooms still open. "
            "Miss Scarlett could have known on turn 22, from their own wrong accusation."
        )
    )


def test_it_coaches_on_wasted_and_needless_suggestions_and_on_when_to_accuse():
    game = scene("cards-only")
    game.play(
        Suggest(["green", "rope", "hall"]), *ROUND, Suggest(["green", "rope", "hall"]), *ROUND
    )
    game.play(Suggest(ANSWER), *ROUND, Suggest(["green", "rope", "hall"]), Accuse(ANSWER))
    *_, wasted, needless, bits, accusing = [
        line
        for line in review_game(game.events).coaching(SCARLETT)
        if not line.startswith("Turn 7")
    ]
    assert re.fullmatch(
        "Turn 4: Suggesting Reverend Green with the Rope in the Hall was wasted, since it could "
        "teach next to nothing about the envelope. This was known already: Colonel Mustard holds "
        r"Reverend Green. Suggesting .* would have taught more, about [12]\.\d\d bits.",
        wasted,
    )
    assert needless.startswith("Turn 10: The answer was already proved")
    assert bits == "Learning one bit is like ruling out half of the possible solutions."
    assert accusing == (
        "The notes proved the answer on turn 7. An accusation could be made on that same turn."
    )


def test_on_a_board_a_better_suggestion_is_one_in_the_same_room():
    game = scene(places={"scarlett": "hall"}, settings=["suggestion.again=always"])
    game.play(Suggest(["scarlett", "rope", "hall"]))
    remark = review_game(game.events).coaching(SCARLETT)[0]
    assert re.search("was wasted.* in the Hall would have taught more", remark)


def test_the_chance_to_accuse_waits_for_the_place_that_the_rules_ask_for():
    settings = ['accusation.where=["Dining Room"]', "suggestion.again=always"]
    places = {"scarlett": "kitchen", "mustard": "hall", "white": "study"}
    game = scene(places=places, settings=settings, dice=[6, 6])
    game.play(Suggest(ANSWER), *ROUND)
    assert review_game(game.events).verdicts[0].could_accuse_on_turn is None
    game.play(Roll(), Move("Dining Room"))
    verdict = review_game(game.events).verdicts[0]
    assert (verdict.knew_on_turn, verdict.could_accuse_on_turn) == (1, 4)


def test_an_editions_own_nouns_are_used():
    game = scene("cards-only", settings=["words.rooms=cabin", "words.weapons=tool"])
    game.play(Suggest(["green", "rope", "hall"]))
    text = "\n".join(review_game(game.events).lines())
    assert "2 suspects, 4 choices of tool and 8 choices of cabin" in text
    assert not re.search(r"\b(room|weapon)", text)


def test_its_turns_are_those_of_the_story():
    events = played(["powers", "french"], "logic,logic,logic", 3)
    story = [it.turn for it in SeatView(None, events).story if isinstance(it.event, Suggested)]
    moments = review_game(events).to_json()["moments"]
    assert [it["turn"] for it in moments if it["event"] == "suggested"] == story != []


@pytest.mark.parametrize(
    ("layers", "seats", "seed"),
    [
        (["cards-only"], 5, 7),
        (["snooping", "naming-cards", "powers", "german"], 3, 1),
        (["carnival"], 4, 2),
        (["frostbound"], 3, 2),
    ],
)
def test_every_lesson_agrees_with_a_count_of_all_the_deals(layers, seats, seed):
    events = played(layers, ",".join(["logic"] * seats), seed)
    document = review_game(events).to_json()
    assert document["exact"] and "{" not in "".join(it["text"] for it in document["moments"])
    for verdict in document["players"]:
        player, placed, solved = verdict["player"], {}, []
        notebook = Notebook(player)
        for moment, told in zip(moments_of(events), document["moments"], strict=True):
            if player not in told["taught"]:
                break
            seen = [event for event in moment.events if event.visible_to(player)]
            notebook.read(it for it in seen if not (it.kind == "accused" and it.correct))
            odds = Odds(notebook.knowledge)
            placed |= told["taught"][player]["placed"]
            assert placed == {c: o for c in odds.cards for o in odds.cards[c] if odds.of(c, o) == 1}
            possible = sum(shares["envelope"] > 0 for shares in odds.cards.values())
            assert sum(told["taught"][player]["open"].values()) == possible
            solved += [told["turn"]] * bool(odds.solution)
        assert verdict["knew_on_turn"] == min(solved, default=None)


def test_past_its_budget_it_says_so_and_still_tells_only_what_is_true(monkeypatch):
    events = played(["cards-only"], "logic,logic,logic,logic,logic", 7)
    whole = review_game(events).to_json()["moments"]
    monkeypatch.setattr(review, "PROOF_BUDGET", 5000)
    monkeypatch.setattr(review, "COACHING_BUDGET", 0)
    short = review_game(events)
    text = "\n".join(short.lines())
    assert not short.exact and "too large to search in full" in text
    assert "only the last was weighed" in text
    known = {}
    for full, part in zip(whole, short.to_json()["moments"], strict=True):
        known |= full["taught"][SCARLETT]["placed"]
        assert part["taught"][SCARLETT]["placed"].items() <= known.items()


def test_progress_rises_to_its_total():
    game, steps = scene("cards-only"), []
    game.play(Suggest(["green", "rope", "hall"]), End(), Suggest(ANSWER))
    review_game(game.events, progress=lambda *step: steps.append(step)).lines()
    assert steps == [(1, 5), (2, 5), (3, 5), (4, 5), (5, 5)]


def test_what_a_ranking_proves_belongs_to_its_suggestion_when_everyone_sees_the_card():
    game = scene("cards-only", settings=["disproval.seen_by=everyone"])
    game.play(Suggest(["plum", "wrench", "study"]), End())
    assert "lacked" in [event.kind for event in game.events]
    assert [moment.cause.kind for moment in moments_of(game.events)[1:]] == ["suggested"]
