"""Reruns the study of docs/lab.md, prints its reports, and draws its plot."""

import subprocess
import sys
from pathlib import Path

PLOT = Path(__file__).parents[2] / "docs" / "pictures" / "house-rules.png"
GAMES = ["--games", "6000", "--seed", "1"]


def measure():
    clue = Path(sys.executable).with_name("clue")
    variants = ["base", "show-all", "suggest-again", "holder-chooses"]
    subprocess.run([clue, "compare", *variants, *GAMES, "--plot", PLOT], check=True)
    subprocess.run([clue, "simulate", "--set", "setup.leftovers=face-up", *GAMES], check=True)
    return []
