"""The lab's speed and memory. The yardstick for `random` bots is Catanatron, from PyPI."""

import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import psutil

from clue_core import Lineup, load_ruleset
from tests.benchmarks.figure import Figure

GAMES = 3000
SLICES = 10  # The two engines take turns, so that a busy moment slows both.


def measure():
    start_up = min(timed(1, jobs=1) for _ in range(3))
    yield Figure("`clue simulate --games 1`", f"{start_up:.2f} s")
    one, two = timed(GAMES, jobs=1), timed(GAMES, jobs=2)
    what = f"Four `logic` bots on one core: `--games {GAMES} --jobs 1`, start-up included"
    yield Figure(what, f"{GAMES / one:,.0f} games a second", "250", GAMES / one >= 250)
    yield Figure(
        "The same with `--jobs 2`", f"{one / two:.2f} times as fast", "1.8", one / two >= 1.8
    )

    few, many = peak_memory(GAMES // 10), peak_memory(GAMES)
    yield Figure(
        f"Memory of the command and two jobs, {GAMES:,} games against {GAMES // 10}",
        f"{many / 1e6:.1f} MB against {few / 1e6:.1f} MB ({many / few - 1:+.1%})",
        "within 10%",
        many <= 1.1 * few,
    )
    yield against_catanatron()


def command(games, jobs):
    flags = ["--games", str(games), "--jobs", str(jobs), "--seed", "1", "--json"]
    flags += ["--players", "logic,logic,logic,logic"]  # Or a casual table would play too.
    return [str(Path(sys.executable).with_name("clue")), "simulate", *flags]


def timed(games, jobs):
    began = time.perf_counter()
    subprocess.run(command(games, jobs), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def peak_memory(games):
    """The highest resident size seen of the command and its jobs together."""
    peak = 0
    with psutil.Popen(command(games, jobs=2), stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                # A child that has yet to start its own program would show its parent's size.
                jobs = [it for it in run.children() if "clue_lab.playing" in it.cmdline()]
                peak = max(peak, sum(it.memory_info().rss for it in [run, *jobs]))
            time.sleep(0.05)
    assert run.returncode == 0
    return peak


def against_catanatron():
    what = "Four `random` bots, in actions a second of CPU time"
    lineup = Lineup(load_ruleset(), "random,random,random,random")

    def clue_game(seed):
        table, actions = lineup.table(seed), 0
        while table.step():
            actions += 1
        return actions

    if not find_spec("catanatron"):
        [ours] = rates(clue_game)
        return Figure(what, f"{ours:,.0f}. For the comparison, run: pip install catanatron")
    from catanatron import Color, Game, RandomPlayer

    def catan_game(seed):
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
        game.play()
        return len(game.state.actions)

    ours, theirs = rates(clue_game, catan_game)
    rival = f"Catanatron {version('catanatron')}"
    value = f"{ours:,.0f}, or {ours / theirs:.1f} times the {theirs:,.0f} of {rival}"
    return Figure(what, value, "more; aim for twice", ours > theirs)


def rates(*engines):
    """Actions a second for each engine, over whole games, set-up included."""
    actions, seconds, seeds = [0] * len(engines), [0.0] * len(engines), count(1)
    for _ in range(SLICES):
        for n, play in enumerate(engines):
            began = time.process_time()
            while time.process_time() - began < 0.4:
                actions[n] += play(next(seeds))
            seconds[n] += time.process_time() - began
    return [done / spent for done, spent in zip(actions, seconds, strict=True)]
