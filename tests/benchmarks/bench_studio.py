"""How long the studio's commands take, and how fair generated boards are in play."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from clue_core import Plugins
from clue_studio.drafting.balance.figures import Figures
from clue_studio.drafting.balance.trial import Budget, Trial, play
from tests.benchmarks.figure import Figure
from tests.studio.boards import generated

SIZES = range(4, 17)
GAMES = 300


def seconds(*args):
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        command = [Path(sys.executable).with_name("clue"), *args]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - began


def measure():
    for ruleset in ("classic", "opera"):
        took = seconds("balance", ruleset)
        yield Figure(f"`clue balance {ruleset}`", f"{took:.1f} s", "under 15 s", took < 15)
    took = seconds("new", "big", "--rooms", "16", "--suspects", "10", "--seed", "1")
    yield Figure("`clue new` with a board of 16 rooms", f"{took:.1f} s")

    rulesets = [generated(rooms, 6 + rooms % 2 * 4, "benchmark") for rooms in SIZES]
    boards = [Figures(play(Trial(it, 4), Plugins(), "benchmark", Budget(GAMES))) for it in rulesets]
    fair = sum(not board.faults for board in boards)
    what = f"Generated boards, one of each size, that are fair over {GAMES} games"
    yield Figure(what, f"{fair} of {len(boards)}", "all", fair == len(boards))
    least = min(min(board.trial.visits.values()) for board in boards)
    what = "Their least visited room, against an even share"
    yield Figure(what, f"{least:.0%}", "50% or more", least >= 0.5)
