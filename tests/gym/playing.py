"""Plays environments for the tests."""

from random import Random

import numpy as np

import clue_gym

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"


def started(*rulesets, players=3, **more):
    """A game with seed 1. On the classic cards, it was Mrs. Peacock, the Lead Pipe and the Hall."""
    env = clue_gym.env(*rulesets, players=players, **more)
    env.reset(seed=1)
    return env


def legal(env):
    """The selected agent's legal actions, by their meaning."""
    mask = env.observe(env.agent_selection)["action_mask"]
    return [env.encoding.actions[number] for number in np.flatnonzero(mask)]


def play(env, *actions):
    """Takes actions, each a `(kind, option)` or a kind alone."""
    for action in actions:
        env.step(env.encoding.number[(action, None) if isinstance(action, str) else action])


def part(env, name, agent=None):
    return env.encoding.part(env.observe(agent or env.agent_selection)["observation"], name)


def marked(row, names):
    """The columns of a row that are not 0, by name."""
    return {name: round(float(row[n]), 3) for name, n in names.items() if row[n]}


def any_action(encoding, observation, random):
    """A random kind of action, then an option. It seldom accuses, and never before round 5."""
    kinds = {}
    for number in np.flatnonzero(observation["action_mask"]):
        kinds.setdefault(encoding.actions[number][0], []).append(number)
    rounds = encoding.part(observation["observation"], "round")[0]
    if len(kinds) > 1 and (rounds < 0.5 or random.random() < 0.99):
        kinds.pop("accuse", None)
    options = random.choice([*kinds.values()])
    rooms = [number for number in options if encoding.actions[number][1] in encoding.rooms]
    return random.choice(rooms if rooms and random.random() < 0.7 else options)


def play_out(env, seed):
    """Plays one game at random, and yields each agent, observation and action before its step."""
    random = Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        if terminated or truncated:
            env.step(None)
        else:
            action = any_action(env.encoding, observation, random)
            yield agent, observation, action
            env.step(action)
