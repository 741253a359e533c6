"""The CPU time of each command that plays or studies games, on classic and on ten times its cards."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figure import Figure

EDITIONS = {
    "21 cards": "",
    "210 cards, no board": "--suspects 60 --weapons 60 --rooms 90 --board none",
    "210 cards, 16 rooms": "--suspects 94 --weapons 100 --rooms 16 --board generate --seed 1",
}
LOGIC, EXPERT = "logic,logic,logic,logic", "expert,logic,logic,logic"
COMMANDS = {
    "A game of four `logic`": f"run --ruleset it.toml --players {LOGIC} --seed 1 --record a.jsonl",
    "A game with one `expert`": f"run --ruleset it.toml --players {EXPERT} --seed 1 --record b.jsonl",
    "Its review": "replay b.jsonl --review",
    "`simulate`, 20 games": "simulate --ruleset it.toml --games 20 --seed 1 --jobs 1",
    "`compare`, 20 games": "compare --ruleset it.toml base show-all --games 20 --seed 1 --jobs 1",
    "`check`": "check it.toml",
    "`balance`, 20 games": "balance --ruleset it.toml --games 20 --seed 1",
}


def seconds(command, folder):
    before = os.times()
    clue = Path(sys.executable).with_name("clue")
    subprocess.run([clue, *command.split()], cwd=folder, check=True, capture_output=True)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def measure():
    for edition, flags in EDITIONS.items():
        with tempfile.TemporaryDirectory() as folder:
            seconds(f"new it {flags}", folder)
            for what, command in COMMANDS.items():
                yield Figure(f"{what}: {edition}", f"{seconds(command, folder):.1f} s")
