"""Whole games: the expert finishes them under any rules, and plays the same when resumed."""

import os
import subprocess
import sys

import pytest

from clue_bots.expert import Expert
from clue_core import Accused, Lineup, Plugins, Suggested, load_ruleset

RULES = [
    "cards-only holder-chooses",
    "everyone-answers show-all",
    "two-player",
    "lighthouse",
    "second-chance suggest-again",
    "accusation.where=named-room accusation.wrong=game-over",
    "disproval.direction=right disproval.chooser=random disproval.seen_by=everyone",
    "movement.dice=1d2 suggestion.again=after-another-room setup.leftovers=face-up",
    "cards-only setup.set_aside=4 accusation.last_player_wins=false",
]

SILENCE = """
from clue_core import hookimpl

@hookimpl
def clue_actions(actions):
    return {kind: options for kind, options in actions.items() if kind != "suggest"}
"""


def ruleset_of(rules):
    words = rules.split()
    layers, settings = [w for w in words if "=" not in w], [w for w in words if "=" in w]
    return load_ruleset(*layers, settings=settings)


def play(ruleset, seats, seed=0, plugins=None):
    table = Lineup(ruleset, seats, plugins).table(seed)
    table.play_bots()
    return table


@pytest.mark.parametrize("rules", RULES)
def test_experts_bring_any_game_to_an_accusation(rules):
    table = play(ruleset_of(rules), "expert,expert")
    assert table.ended.reason != "rounds"
    assert any(isinstance(event, Accused) for event in table.events)


def test_it_plays_the_large_edition_with_ten():
    assert play(ruleset_of("opera"), "expert" + ",novice" * 9).ended.reason == "solved"


@pytest.mark.parametrize("rules", ["classic", "holder-chooses second-chance", "lighthouse"])
def test_a_new_expert_told_the_story_so_far_does_the_same(rules):
    table = Lineup(ruleset_of(rules), "logic,human,logic").table(1)
    you = table.players[1]
    unbroken, told = Expert(you, 7), 0
    while question := table.question:
        if question.player != you:
            table.step()
            continue
        unbroken.see(table.seen_by(you, told))
        told = len(table.events)
        resumed = Expert(you, 7)
        resumed.see(table.seen_by(you))
        action = unbroken.act(question)
        assert resumed.act(question) == action
        table.act(action)


def test_the_order_of_a_set_does_not_change_a_game():
    script = (
        "from clue_core import *\n"
        "table = Lineup(load_ruleset(), 'expert,expert,logic').table(3)\n"
        "table.play_bots()\n"
        "print(table.events[1:])"
    )
    games = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(games) == 1


def test_it_guesses_when_the_rounds_run_out():
    table = play(ruleset_of("timer.rounds=2"), "expert,random,random")
    assert [event.player for event in table.events if isinstance(event, Accused)] == [
        "Miss Scarlett"
    ]
    assert table.rounds == 2


def test_it_guesses_in_the_end_if_it_may_never_suggest(write):
    plugins = Plugins([write("silence.py", SILENCE)])
    ruleset = load_ruleset("cards-only", plugins=plugins)
    table = play(ruleset, "expert,logic,logic", plugins=plugins)
    assert not any(isinstance(event, Suggested) for event in table.events)
    assert any(isinstance(event, Accused) for event in table.events)


def test_it_wins_far_more_than_its_share():
    lineup, wins = Lineup(load_ruleset(), "expert,logic,logic,logic"), 0
    for game in range(60):
        suspects = lineup.suspects[game % 4 :] + lineup.suspects[: game % 4]
        table = lineup.table(game, suspects=suspects)
        table.play_bots()
        wins += table.ended.winner == suspects[0]
    assert wins >= 28
