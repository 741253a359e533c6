"""Questions that are no suggestions, and answers out of turn."""

from pathlib import Path

import pytest

import clue_core as clue
from clue_core import Choose, IllegalAction, Suggest, Use
from clue_core.testing import Scene
from tests.mechanics import scenes
from tests.mechanics.scenes import (
    MUSTARD,
    SCARLETT,
    WHITE,
    after_using,
    facts,
    fired,
    said,
)

SILENCE = '[decks.kit]\ndeal = 1\ncards.Silence = { count = 2, keep = true, when = "asked", do = "decline" }'
ROOTED = '[powers.Rooted]\nwhen = "summoned"\ndo = "stay"'
ROPE = Suggest(["rope", "plum", "hall"])


def scene_of(toml):
    """Anybody may suggest where they stand."""
    return scenes.scene_of(toml, settings=["suggestion.again=always"])


def kinds(events):
    return [event.kind for event in facts(events) if event.kind not in ("ranked", "summoned")]


def test_i_name_cards_of_any_kinds_and_the_asking_goes_round():
    scene, _ = after_using('{ ask = "rivals", cards = 2 }')
    assert scene.actions == {"choose": list(scene.ruleset.cards.all)}
    scene.play(Choose("Lounge"))
    assert "Lounge" not in scene.actions["choose"]
    assert facts(scene.play(Choose("Hall"))) == [
        clue.AskedFor(SCARLETT, ("Hall", "Lounge")),
        clue.Ranked(SCARLETT, ("Lounge", "Hall")),
        clue.Passed(MUSTARD),
        clue.Disproved(WHITE),
        clue.Shown(WHITE, ("Lounge",), (), (SCARLETT, WHITE)),
    ]
    assert scene.notebook(None).knowledge.clauses == [(WHITE, ("Hall", "Lounge"))]


def test_a_question_to_one_player_tells_nothing_of_the_rest():
    scene, events = after_using('{ ask = "next", cards = 1, naming = "Hall" }')
    assert kinds(events) == ["asked_for", "passed", "undisproved"]
    assert WHITE in scene.notebook("scarlett").knowledge.possible_owners("Hall")


def test_a_question_sets_off_no_rule_for_suggestions():
    rule = '[rules.Again]\non = "disproved"\ndo = { say = "Aha." }'
    assert fired(after_using('{ ask = "next", cards = 1, naming = "Rope" }', rule)[1]) == []


def test_a_question_out_of_turn_is_answered_to_its_asker():
    _, events = after_using('{ ask = "next", cards = 1, naming = "Hall", who = "next" }')
    assert events[-1] == clue.Shown(WHITE, ("Hall",), (), (MUSTARD, WHITE))


def test_nobody_suggests_where_that_is_not_allowed():
    scene, _ = after_using('"suggest"', "suggestion.allowed = false", "cards-only")
    with pytest.raises(IllegalAction, match="Rule 13: Nobody makes suggestions in this game"):
        scene.play(ROPE)


def test_a_refusal_tells_nothing_and_the_asking_goes_on():
    scene = scene_of(SILENCE)
    scene.play(ROPE)
    assert (scene.question.player, scene.question.secret) == (MUSTARD, True)
    assert scene.actions == {"choose": ["Silence", "Answer as usual"]}
    events = scene.play(Choose("Silence"))
    assert facts(events)[:3] == [
        clue.Used(MUSTARD, "Silence", "kit"),
        clue.Declined(MUSTARD),
        clue.Disproved(WHITE),
    ]
    notebook = scene.notebook("scarlett")
    assert MUSTARD in notebook.knowledge.possible_owners("Rope")
    assert (notebook.suggestions[-1].declined, notebook.holding[MUSTARD]) == ((MUSTARD,), 0)


def test_it_is_offered_even_to_one_who_would_pass():
    scene = scene_of(SILENCE)
    scene.play(Suggest(["wrench", "plum", "hall"]))
    assert scene.question.player == MUSTARD


def test_an_offer_that_is_turned_down_leaves_no_trace_for_the_others():
    offered, plain = (
        scene_of(SILENCE),
        scene_of(SILENCE.replace('"asked", do = "decline"', '"any"')),
    )
    offered.play(ROPE, Choose("Answer as usual"))
    plain.play(ROPE)
    for onlooker in (None, "scarlett", "white"):
        assert offered.seen_by(onlooker)[1:] == plain.seen_by(onlooker)[1:]


def test_nor_does_one_that_runs_out_of_time(write):
    now = [0]
    ruleset = clue.load_ruleset("cards-only", write("r.toml", f"timer.suggestion = 5\n{SILENCE}"))
    lineup = clue.Lineup(ruleset, "human,human")
    with lineup.table(1, record=Path("game.jsonl"), now=lambda: now[0]) as table:
        table.act(Suggest(["Professor Plum", "Rope", "Hall"]))
        table.start_clock()
        now[0] = 6
        assert table.expire()
    assert {"timed_out", "used"}.isdisjoint(event.kind for event in table.events)
    with clue.resume(Path("game.jsonl")) as again:
        assert again.question.player == SCARLETT


def test_what_is_for_a_moment_out_of_turn_is_not_offered_on_ones_turn():
    assert "use" not in scene_of(f"{SILENCE}\n{ROOTED}").actions


def test_a_token_stays_and_the_suggestion_goes_on():
    scene = scene_of(ROOTED)
    scene.play(Suggest(["white", "rope", "hall"]))
    assert (scene.question.player, scene.actions) == (WHITE, {"choose": ["Rooted", "Go along"]})
    events = scene.play(Choose("Rooted"))
    assert (kinds(events), said(events)) == (
        ["used", "disproved", "shown"],
        ["Mrs. White stays put."],
    )
    assert scene.game.tokens[WHITE] == "Kitchen"


def test_a_token_may_stay_when_a_step_fetches_it_but_not_when_it_sends_itself():
    scene, _ = after_using('{ go = "Study", who = "rivals" }', ROOTED)
    scene.play(Choose("Rooted"), Choose("Go along"))
    assert (scene.game.tokens[MUSTARD], scene.game.tokens[WHITE]) == ("Hall", "Study")
    flee = '[rules.Flee]\non = "summoned"\ndo = { go = "Lounge" }'
    scene = scene_of(f"{ROOTED}\n{flee}")
    scene.play(Suggest(["white", "rope", "hall"]), Choose("Go along"))
    assert (scene.question.player, scene.game.tokens[WHITE]) == (SCARLETT, "Lounge")


def test_a_power_out_of_turn_is_paid_for_and_used_once_a_turn():
    power = '[counters.coins]\nstart = 3\n[powers.Bribe]\nwhen = "asked"\ncost.coins = 1\ndo = "decline"'
    twice = ", ".join(['{ ask = "next", cards = 1, naming = "Rope" }'] * 2)
    scene, _ = after_using(twice, power)
    assert kinds(scene.play(Choose("Bribe"))) == [
        *("used", "counted", "declined", "undisproved"),
        *("asked_for", "disproved", "shown"),
    ]


def test_no_question_is_asked_inside_another():
    scene = scene_of('[powers.Retort]\nwhen = "asked"\ndo = { ask = "previous" }')
    events = scene.play(ROPE, Choose("Retort"))
    assert said(events) == ["Colonel Mustard cannot ask while another question is being answered."]
    assert events[-1].cards == ("Rope",)


def test_offers_to_a_large_table_are_cut_short_and_play_goes_on(write):
    guests = [f"Guest {n}" for n in range(40)]
    questions = ", ".join(['{ ask = "rivals", cards = 1, naming = "Axe" }'] * 30)
    rules = f"""
        board = false
        cards = {{ suspects = {guests}, weapons = ["Axe", "Bow"], rooms = ["Attic", "Barn"] }}
        powers.Hush = {{ when = "asked", do = "decline" }}
        powers.Pester.do = [{questions}]
    """
    scene = Scene(write("large.toml", rules), players=40, envelope=["Guest 0", "Axe", "Attic"])
    scene.play(Use("Pester"))
    while "choose" in scene.actions:
        scene.play(Choose("Answer as usual"))
    assert said(scene.events)[-1].endswith("so the rest is dropped.")
    assert "end" in scene.actions
