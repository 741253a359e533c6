"""A policy gets the same numbers at an ordinary table as in the environment."""

import numpy as np
import pytest

import clue_gym
from clue_core import Lineup, PluginError, Plugins, load_ruleset
from tests.gym.playing import play_out

PLUGIN = """
from clue_core import hookimpl, load_ruleset
from clue_gym import Encoding, PolicyBot

class Policy(PolicyBot):
    {}

@hookimpl
def clue_bots():
    return dict(policy=Policy)
"""
FIRST = "def policy(self, observation): return observation['action_mask'].argmax()"
CLASSIC = f"encoding = Encoding(load_ruleset(), 3)\n    {FIRST}"


def table(write, body, seats, *rulesets):
    plugins = Plugins([write("policy.py", PLUGIN.format(body))])
    return Lineup(load_ruleset(*rulesets), seats, plugins).table(3)


@pytest.mark.parametrize("ruleset", ["carnival", "frostbound", "holder-chooses", "lighthouse"])
def test_the_same_actions_give_the_same_observations_and_the_same_game(write, ruleset):
    env = clue_gym.env(ruleset, players="logic,agent,logic")
    steps = list(play_out(env, 3))
    assert len(steps) > 10

    def again(observation):
        _, expected, action = steps.pop(0)
        assert all(np.array_equal(observation[key], expected[key]) for key in expected)
        return action

    game = table(write, "pass", "logic,policy,logic", ruleset)
    game.bot(env.encoding.ruleset.characters[1]).policy = again
    game.play_bots()
    assert steps == []
    assert game.events[1:] == env.table.events[1:]


def test_a_given_encoding_serves_under_further_rules(write):
    game = table(write, CLASSIC, "policy,logic,logic", "classic", "powers", "naming-cards")
    game.play_bots()
    assert game.ended.winner


@pytest.mark.parametrize(
    ("body", "seats", "ruleset", "message"),
    [
        (CLASSIC, "policy,logic", "classic", "has an encoding for 3 players, not 2"),
        (CLASSIC, "policy,logic,logic", "opera", "has an encoding for other cards"),
        (CLASSIC, "policy,logic,logic", "cards-only", "for other rooms or squares"),
        ("pass", "policy,logic", "classic", r"Policy needs a policy\(observation\) method"),
        ("def policy(self, _): return 1", "policy,logic", "classic", "3 illegal answers.*action 1"),
    ],
)
def test_a_policy_that_does_not_fit_is_named(write, body, seats, ruleset, message):
    with pytest.raises(PluginError, match=f'the bot "policy".*{message}'):
        table(write, body, seats, ruleset).play_bots()
