"""Steps a second in the environment, with an observation for each."""

from random import Random
from time import process_time

import clue_gym
from tests.benchmarks.figure import Figure
from tests.gym.playing import any_action

GAMES = [
    ("classic", 4),
    ("cards-only", 4),
    ("carnival", 4),
    ("classic", "agent,logic,logic,logic"),
]
STEPS = 5000
REPEATS = 5


def steps_a_second(env):
    """Choosing the actions is left out of the time, and resets are counted in."""
    random, spent = Random(1), 0.0
    env.reset(seed=1)
    observation = env.last()[0]
    for _ in range(STEPS):
        action = any_action(env.encoding, observation, random)
        start = process_time()
        env.step(action)
        if "reason" in env.infos[env.agent_selection]:
            env.reset()
        observation = env.last()[0]
        spent += process_time() - start
    return STEPS / spent


def measure():
    for ruleset, players in GAMES:
        env = clue_gym.env(ruleset, players=players)
        best = max(steps_a_second(env) for _ in range(REPEATS))
        sizes = f"{len(env.encoding.actions)} actions, {env.encoding.size:,} numbers observed"
        yield Figure(f"`{ruleset}`, players={players}: {sizes}", f"{best:,.0f} steps a second")
