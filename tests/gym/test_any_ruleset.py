"""PettingZoo's own tests, and whole games under every kind of rule."""

from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

import clue_gym
from clue_core import Plugins
from tests.gym.playing import play_out
from tests.mechanics.random_rules import random_rules

MAYHEM = Path(__file__).parent.parent / "core" / "hooks" / "mayhem.py"
HOUSE_RULES = [
    "deck",
    "doubles",
    "hidden-cards",
    "patience",
    "reroll",
    "second-chance",
    "show-seen",
]

# An agent has no legal action once the game is over, and api_test remarks on that.
# The release for Python 3.15 also remarks on any mask of actions, but in PettingZoo's own games.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Action mask numpy array is all zeros",
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
)


def kinds_played(env, seed):
    return {env.encoding.actions[action][0] for *_, action in play_out(env, seed)}


@pytest.mark.parametrize("ruleset", Plugins().rulesets())
def test_a_shipped_ruleset_passes_pettingzoos_tests_and_needs_no_slots(ruleset):
    env = clue_gym.env(ruleset, max_rounds=8)
    api_test(env, num_cycles=50)
    seed_test(lambda: clue_gym.env(ruleset), num_cycles=50)
    kinds = kinds_played(env, 1)
    assert ({"suggest", "name"} if env.encoding.ruleset.suggestion.allowed else {"choose"}) <= kinds
    assert "slot" not in kinds


def test_they_pass_with_bots_and_shuffled_seats():
    def make():
        return clue_gym.env("carnival", players="logic,agent,novice,agent", shuffle=True)

    api_test(make(), num_cycles=50)
    seed_test(make, num_cycles=50)


@pytest.mark.parametrize("plugin", HOUSE_RULES)
def test_a_shipped_plugin_needs_no_slots(plugin):
    env = clue_gym.env(settings=[f"plugins.{plugin}={{}}"], max_rounds=8)
    assert "slot" not in kinds_played(env, 2)


def test_every_option_of_the_vocabulary_has_its_own_action(write):
    kinds = set()
    for seed in range(10):
        path = write("random.toml", random_rules(Random(seed), seed % 4 > 0))
        kinds |= kinds_played(clue_gym.env(path, players=3, max_rounds=6), seed)
    assert {"use", "choose"} <= kinds
    assert "slot" not in kinds


def test_a_plugin_that_uses_every_hook():
    settings = ["setup.set_aside=2", "disproval.chooser=holder"]
    env = clue_gym.env(plugins=[MAYHEM], settings=settings, players="agent,agent,logic", slots=1)
    kinds = set().union(*(kinds_played(env, seed) for seed in range(12)))
    assert {"slot", "choose", "show"} <= kinds
