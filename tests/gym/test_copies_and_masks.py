"""Copies of an environment, the mask on accusations, and teams."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

import clue_gym
from clue_core import ENVELOPE, Notebook
from tests.gym.playing import any_action


def played_on(env, steps):
    random, seen = Random(0), []
    for agent in env.agent_iter(steps):
        observation, reward, over, cut, _ = env.last()
        seen.append((agent, reward, *(part.tobytes() for part in observation.values())))
        env.step(None if over or cut else any_action(env.encoding, observation, random))
    return seen


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("ruleset", ["cards-only", "frostbound"])
def test_a_copy_goes_on_as_the_first_would_and_deals_the_same_next_game(ruleset, copied):
    env = copied(copied(clue_gym.env(ruleset, players="agent,logic,agent", shuffle=True)))
    env.reset(seed=1)
    played_on(env, 6)  # With no board, that is halfway through a suggestion.
    twin = copied(env)
    assert played_on(twin, 60) == played_on(env, 60)
    twin.reset()
    env.reset()
    assert played_on(twin, 10) == played_on(env, 10)


def nameable(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    return {env.encoding.actions[number][1] for number in np.flatnonzero(mask)}


@pytest.mark.parametrize("masked", [False, True])
def test_an_accusation_that_the_notebook_rules_out_is_masked(masked):
    env = clue_gym.env("cards-only", "second-chance", players=2, mask_ruled_out=masked)
    env.reset(seed=1)
    number, cards = env.encoding.number, env.encoding.ruleset.cards
    you = env.table.players[0]
    possible = Notebook(you, env.table.seen_by(you)).knowledge.may_hold(ENVELOPE)
    sealed = env.table.events[1].cards
    wrong = [
        next(it for it in kind if it in possible and it not in sealed)
        for kind in cards.categories.values()
    ]
    env.step(number["accuse", None])
    assert nameable(env) == {*(possible if masked else cards.all)}
    for action in [*(("name", it) for it in wrong), ("end", None), ("accuse", None)]:
        env.step(number[action])
    env.step(number["name", wrong[0]])
    env.step(number["name", wrong[1]])
    assert (wrong[2] in nameable(env)) != masked


def test_partners_and_dummies_are_observed_and_a_team_is_rewarded_whole():
    env = clue_gym.env("cards-only", "teams", settings="setup.dummies=1", players=3)
    env.reset(seed=1)
    vector = env.observe("player_0")["observation"]
    assert env.encoding.part(vector, "partners").tolist() == [0, 0, 1, 0]
    assert env.encoding.part(vector, "dummies").tolist() == [0, 0, 0, 1]
    for action in [("accuse", None), *(("name", card) for card in env.table.events[1].cards)]:
        env.step(env.encoding.number[action])
    assert env.rewards == {"player_0": 1, "player_1": 0, "player_2": 1}
    assert env.infos["player_1"]["winners"] == ("Miss Scarlett", "Mrs. White")


def test_the_cards_asked_for_so_far_are_observed():
    env = clue_gym.env("two-cards", players=3)
    env.reset(seed=1)
    env.step(env.encoding.number["choose", "Rope"])
    named = env.encoding.part(env.observe("player_0")["observation"], "named")
    assert np.flatnonzero(named).tolist() == [env.encoding.cards["Rope"]]
    env.step(env.encoding.number["choose", "Hall"])
    assert env.encoding.part(env.observe("player_0")["observation"], "questions")[0] == 1
