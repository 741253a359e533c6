"""Under every hook and effect, notebooks stay true, `resume` is exact and anyone can answer."""

import json
import sys
from pathlib import Path

import pytest

from clue_core import Chose, Lineup, Plugins, Record, command_line, load_ruleset, resume
from tests.core.hooks.truth import assert_notebooks_true

MAYHEM = Path(__file__).with_name("mayhem.py")
SEATS = "logic,novice,random,logic"
PROGRAM = """
import json, sys

for line in map(json.loads, sys.stdin):
    if "choose" in (ask := line.get("ask", {})):
        print(json.dumps(line), file=open("asked.jsonl", "a"))
        print(json.dumps({"do": "choose", "option": ask["choose"][-1]}), flush=True)
    elif "move" in ask:
        print(json.dumps({"do": "move", "to": ask["move"][0]}), flush=True)
    elif ask:
        print(json.dumps({"do": "roll" if "roll" in ask else "end"}), flush=True)
"""


def mayhem(*layers):
    plugins = Plugins([MAYHEM])
    return load_ruleset(*layers, settings=["setup.set_aside=2"], plugins=plugins), plugins


def test_notebooks_stay_true_under_every_effect():
    kinds = set()
    for layers in (["classic"], ["holder-chooses", "everyone-answers"], ["opera", "show-all"]):
        ruleset, plugins = mayhem(*layers)
        lineup = Lineup(ruleset, SEATS, plugins)
        for seed in range(8):
            table = lineup.table(seed)
            table.play_bots()
            assert_notebooks_true(table.events)
            kinds |= {getattr(event, "reason", event.kind) for event in table.events}
    effects = {"revealed", "summoned", "turn_gained", "turn_lost", "eliminated", "announced"}
    assert kinds >= {*effects, "placed", "asked", "chose", "plugin"}


@pytest.mark.parametrize(("game", "seed"), [("mayhem", 1), ("mayhem", 3), ("lighthouse", 1)])
def test_a_game_broken_off_again_and_again_equals_an_unbroken_one(game, seed):
    settings = [f"plugins.{name}={{}}" for name in ("doubles", "reroll", "show-seen", "patience")]
    settings += ["movement.dice=3d3"]  # A third of all rolls draw a card.
    ruleset, plugins = (
        mayhem() if game == "mayhem" else (load_ruleset(game, settings=settings), Plugins())
    )
    lineup = Lineup(ruleset, SEATS, plugins)
    with lineup.table(seed, record=Path("whole.jsonl")) as table:
        table.play_bots()
    lineup.table(seed, record=Path("broken.jsonl")).close()
    breaks_at_a_question = 0
    while not Record.read("broken.jsonl").ended:
        with resume(Path("broken.jsonl"), plugins) as table:
            for _ in range(25):
                if table.step() and table.question and "choose" in table.question.actions:
                    breaks_at_a_question += 1
                    break
    assert breaks_at_a_question
    assert Path("broken.jsonl").read_text() == Path("whole.jsonl").read_text()


@pytest.mark.parametrize("bot", Plugins().bots())
def test_each_bot_answers_questions_that_it_knows_nothing_about(bot):
    ruleset, plugins = mayhem()
    table = Lineup(ruleset, f"{bot},{bot},{bot}", plugins).table(3)
    table.play_bots()
    assert sum(isinstance(event, Chose) for event in table.events) > 1
    assert table.ended


def test_an_outside_program_answers_choose(write):
    deck = "plugins.deck.cards=[{text = 'Look.', effect = 'see-card'}]"
    ruleset = load_ruleset(settings=[deck, "movement.dice=1d1", "timer.rounds=1"])
    programs = {"mine": command_line([sys.executable, write("program.py", PROGRAM)])}
    with Lineup(ruleset, "mine,logic,logic", programs=programs) as lineup:
        table = lineup.table(1)
        table.play_bots()
    assert json.loads(Path("asked.jsonl").read_text()) == {
        "id": 2,
        "ask": {"choose": ["Colonel Mustard", "Mrs. White"]},
        "text": "Whose card do you look at?",
        "does": {rival: [{"see": rival}] for rival in ("Colonel Mustard", "Mrs. White")},
    }
    assert Chose("Miss Scarlett", "Mrs. White", "deck: see-card") in table.events
