"""The CPU time of each command that plays or studies games, on small editions and large ones."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figure import Figure
from tests.benchmarks.vast_edition import vast_edition

EDITIONS = {
    "21 cards": "",
    "210 cards, no board": "--suspects 60 --weapons 60 --rooms 90 --board none",
    "210 cards, 16 rooms": "--suspects 94 --weapons 100 --rooms 16 --board generate --seed 1",
}
VAST = "48 rooms, 101 rules, cards and powers"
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
    for edition in [*EDITIONS, VAST]:
        with tempfile.TemporaryDirectory() as folder:
            if edition == VAST:
                Path(folder, "it.toml").write_text(vast_edition(), encoding="utf-8")
            else:
                seconds(f"new it {EDITIONS[edition]}", folder)
            for what, command in COMMANDS.items():
                yield Figure(f"{what}: {edition}", f"{seconds(command, folder):.1f} s")
