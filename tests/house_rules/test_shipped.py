"""Every shipped ruleset: what it changes, that it stacks, and that bots finish it."""

import json
import tomllib
from functools import cache

import pytest

from clue_core import Lineup, Plugins, Turn, load_ruleset
from tests.core.hooks.truth import assert_notebooks_true

EDITIONS = ["classic", "cluedo", "orchid", "lighthouse", "opera", "carnival", "frostbound"]
HOUSE_RULES = {
    "show-all": {"disproval": {"show": "all"}},
    "suggest-again": {"suggestion": {"again": "always"}},
    "turn-timer": {"timer": {"turn": 60, "suggestion": 30}},
    "holder-chooses": {"disproval": {"chooser": "holder"}},
    "everyone-answers": {"disproval": {"responders": "everyone"}},
    "short-moves": {"movement": {"exact": False}},
    "second-chance": {"plugins": {"second-chance": {"lives": 2}}},
    "through-rooms": {"movement": {"through_rooms": True}},
    "cards-only": {"board": False},
    "two-player": {"setup": {"max_players": 2, "set_aside": 4}, "plugins": {"hidden-cards": {}}},
}
TRANSLATIONS = ["french", "spanish", "german"]
WITH_TABLES = ["naming-cards", "powers", "snooping"]
# These may end unsolved.
WAYS_TO_PLAY = ["teams", "together", "solo", "culprit", "pass-a-card", "two-cards"]
SHIPPED = [*EDITIONS, *HOUSE_RULES, *WITH_TABLES]
load = cache(load_ruleset)


def play(ruleset, bot, seed, players=3):
    table = Lineup(ruleset, ",".join([bot] * min(players, ruleset.player_counts[-1]))).table(seed)
    table.play_bots()
    return table


def test_each_is_listed_with_a_description(clue):
    listed = {it["name"]: it["description"] for it in json.loads(clue("rulesets", "--json").stdout)}
    assert listed.keys() == {*SHIPPED, *WAYS_TO_PLAY, *TRANSLATIONS}
    assert all(listed.values())


def test_each_passes_the_check_without_a_warning(clue):
    result = clue("check", *SHIPPED, *WAYS_TO_PLAY)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_house_rule_names_only_what_it_changes(name):
    data = tomllib.loads(Plugins().rulesets()[name].read_text(encoding="utf-8"))
    del data["description"]
    assert data == {"format": 1, **HOUSE_RULES[name]}


def test_orchid_takes_the_place_of_mrs_white():
    ruleset = load("orchid")
    assert ruleset.cards.suspects[2] == "Dr. Orchid"
    assert ruleset.layout.starts["Dr. Orchid"] == (24, 14)
    assert "Mrs. White" not in ruleset.look


def test_cluedo_renames_three_weapons_and_stacks_with_orchid():
    cards = load("cluedo", "orchid").cards
    assert cards.weapons == ("Candlestick", "Dagger", "Lead Piping", "Revolver", "Rope", "Spanner")
    assert "Dr. Orchid" in cards.suspects


def test_the_opera_is_large():
    ruleset = load("opera")
    assert [len(cards) for cards in ruleset.cards.categories.values()] == [10, 8, 12]
    assert ruleset.player_counts == range(2, 11)
    assert set(ruleset.layout.starts.values()) == {"Grand Staircase"}
    assert ruleset.layout.steps_from(["Stage"])["Scene Dock"] == 1
    assert len(ruleset.layout.marks) == 6


def test_the_lighthouse_has_motives_and_fair_starts():
    ruleset = load("lighthouse")
    assert [len(cards) for cards in ruleset.cards.categories.values()] == [5, 4, 6, 4]
    assert ruleset.accusation.where == ("Lamp Room",)
    steps = ruleset.layout.steps_from(ruleset.cards.rooms)
    assert [steps[start] for start in ruleset.layout.starts.values()] == [4] * 5


@pytest.mark.parametrize("theme", EDITIONS[3:])
def test_a_theme_dresses_every_card_and_wastes_no_cell(theme):
    ruleset = load(theme)
    assert ruleset.look.keys() == {*ruleset.cards.all, *ruleset.layout.rooms, *ruleset.characters}
    assert all(look.colour and look.text for look in ruleset.look.values())
    assert ruleset.words.keys() == {"case", "suggestion", *ruleset.cards.categories}
    assert ruleset.layout.corridor <= ruleset.layout.steps_from(ruleset.cards.rooms[:1]).keys()


@pytest.mark.parametrize("bot", Plugins().bots())
@pytest.mark.parametrize("name", SHIPPED)
def test_each_bot_plays_it_to_its_end(name, bot):
    assert play(load(name), bot, seed=1).ended.reason != "rounds"


@pytest.mark.parametrize("name", SHIPPED)
def test_logic_solves_it_at_every_size_of_table(name):
    for players in load(name).player_counts:
        table = play(load(name), "logic", seed=players, players=players)
        assert table.ended.reason == "solved"
        assert sum(isinstance(event, Turn) for event in table.events) < 60


@pytest.mark.parametrize("rule", HOUSE_RULES)
@pytest.mark.parametrize("edition", EDITIONS[2:])
def test_a_house_rule_stacks_on_an_edition_in_either_order(edition, rule):
    after = load(edition, rule)
    assert after.name == load(edition).name
    table = play(after, "logic", seed=2)
    assert table.ended.reason == "solved"
    assert_notebooks_true(table.events)
    if rule != "cards-only":  # A later board brings the board back.
        before = load(rule, edition)
        assert before.to_data() | {"description": ""} == after.to_data() | {"description": ""}


@pytest.mark.parametrize("edition", ["classic", "lighthouse", "opera"])
def test_logic_solves_an_edition_with_every_plugin_on(edition):
    names = ["deck", "doubles", "hidden-cards", "patience", "reroll", "second-chance", "show-seen"]
    settings = ["setup.set_aside=2", *(f"plugins.{name}={{}}" for name in names)]
    ruleset = load_ruleset(edition, settings=settings)
    for seed in range(5):
        table = play(ruleset, "logic", seed)
        assert table.ended.reason == "solved"
        assert_notebooks_true(table.events)


def test_the_rules_with_tables_stack_on_classic_together():
    table = play(load(*WITH_TABLES, "through-rooms"), "logic", seed=1)
    assert table.ended.reason == "solved"
    assert {"Snoop", "Lens", "Eavesdrop"} <= {getattr(event, "name", "") for event in table.events}


@pytest.mark.parametrize("edition", ["carnival", "frostbound"])
def test_an_edition_of_the_vocabulary_needs_no_python_and_has_no_fault_of_balance(edition, clue):
    assert not load(edition).plugins
    assert "No fault was found" in clue("balance", edition, "--games", 10, "--seed", 1).stdout


@pytest.mark.parametrize("edition", ["classic", "lighthouse", "opera", "carnival", "frostbound"])
@pytest.mark.parametrize("rule", WAYS_TO_PLAY)
def test_a_way_to_play_stacks_on_any_edition_and_ends_by_its_rules(edition, rule):
    table = play(load(edition, rule), "logic", seed=1)
    assert table.rounds < 100
    assert_notebooks_true(table.events)
