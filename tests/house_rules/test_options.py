"""`clue check` validates the plugins' options, and a plugin that is off costs nothing."""

import json
import subprocess
import sys

import pytest

from clue_core import Lineup, load_ruleset

PLUGINS = ["deck", "doubles", "hidden-cards", "patience", "reroll", "second-chance", "show-seen"]
CARD = "[[plugins.deck.cards]]\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("[plugins.second-chance]\nlives = 0", 2, "lives is 0: expected at least 1"),
        ("[plugins.second-chance]\nlives = '2'", 2, "expected a whole number"),
        ("[plugins.second-chance]\nlifes = 2", 2, 'Did you mean "lives"?'),
        ("[plugins.patience]\nround = 2.5", 2, "expected a whole number"),
        ("[plugins.reroll]\nbelow = 25", 2, "expected at most 24"),
        ("[plugins.doubles]\nfaces = '6'", 2, "expected a whole number"),
        ("[plugins.doubles]\nfaces = [0]", 2, "faces is 0: expected at least 1"),
        ("[plugins.show-seen]\nrevealed = 'no'", 2, "expected true or false"),
        ("[plugins.hidden-cards]\nrooms = ['Kitchin']", 2, 'Did you mean "Kitchen"?'),
        ("[plugins.hidden-cards]\nrooms = ['Rope']", 2, 'there is no room "Rope"'),
        ("[plugins.deck]\ncards = []", 2, "cards is empty"),
        (f"{CARD}text = 'A'\neffect = 'clok'", 3, 'Did you mean "clock"?'),
        (f"{CARD}text = 'A'", 1, "effect is missing"),
        (f"{CARD}text = ''\neffect = 'clock'", 2, "a line of 1 to 200 characters"),
        (
            f"{CARD}text = 'A'\neffect = 'clock'\n{CARD}text = 'B'\ncount = 0\neffect = 'clock'",
            6,
            "at least 1",
        ),
    ],
)
def test_a_bad_option_is_one_problem_with_its_line(clue, write, text, line, message):
    result = clue("check", write("rule.toml", text))
    assert result.exit_code == 1
    [problem] = result.stderr.splitlines()
    assert problem.startswith(f"rule.toml:{line}: ")
    assert message in problem


def test_each_plugin_is_listed_with_options_and_its_hooks(clue):
    listed = [it for it in json.loads(clue("plugins", "--json").stdout) if it["name"] in PLUGINS]
    assert len(listed) == len(PLUGINS)
    for plugin in listed:
        assert plugin["description"]
        assert plugin["options"]
        assert all(option["description"] for option in plugin["options"])
    assert {hook for plugin in listed for hook in plugin["hooks"]} == {
        "clue_check",
        "clue_describe",
        "clue_marks",
        "clue_lives",
        "clue_roll",
        "clue_destinations",
        "clue_actions",
        "clue_choose_disproval",
        "clue_wrong_accusation",
        "clue_react",
        "clue_options",
    }


def test_loading_the_plugins_imports_neither_attrs_nor_the_engine():
    modules = ", ".join(f"clue_house_rules.{name.replace('-', '_')}" for name in PLUGINS)
    code = f"import sys, {modules}; print({{'attrs', 'clue_core.engine'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(("settings", "runs"), [([], False), (["plugins.patience={}"], True)])
def test_no_line_of_a_plugin_runs_unless_it_is_switched_on(settings, runs):
    lineup, files = Lineup(load_ruleset(settings=settings), "logic,logic"), set()
    sys.setprofile(lambda frame, *_: files.add(frame.f_code.co_filename))
    try:
        lineup.table(1).play_bots()
    finally:
        sys.setprofile(None)
    assert any("clue_house_rules" in file or "pluggy" in file for file in files) == runs


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("[plugins.hidden-cards]", "1: warning: plugins.hidden-cards has no cards to hide"),
        ("timer.rounds = 4\nplugins.patience.round = 5", "2: warning: nobody may accuse before"),
    ],
)
def test_a_plugin_that_cannot_work_gets_a_warning(clue, write, text, warning):
    result = clue("check", write("rule.toml", text))
    assert result.exit_code == 0 and result.stderr.startswith(f"rule.toml:{warning}")


def test_one_item_will_do_for_a_list():
    settings = ["plugins.doubles.faces=6", "plugins.hidden-cards.rooms=hall", "setup.set_aside=1"]
    plugins = load_ruleset(settings=settings).plugins
    assert [*plugins["doubles"]["faces"], *plugins["hidden-cards"]["rooms"]] == [6, "Hall"]
