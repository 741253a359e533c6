"""Makes the README's picture of a comparison: `python -m tests.tools.pictures.lab`."""

import subprocess
import sys
from pathlib import Path

PLOT = Path(__file__).parents[3] / "docs" / "pictures" / "house-rules.png"

if __name__ == "__main__":
    PLOT.unlink(missing_ok=True)
    variants = ["base", "show-all", "suggest-again", "holder-chooses"]
    clue = Path(sys.executable).with_name("clue")
    subprocess.run([clue, "compare", *variants, "--seed", "1", "--plot", PLOT], check=True)
