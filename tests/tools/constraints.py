"""Rewrites tests/constraints.txt, the versions that the tests run with.

A library keeps its version unless pyproject.toml rules that out. Arguments go to `uv pip compile`:
`--upgrade` takes the newest of all, and `--upgrade-package NAME` of one.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONSTRAINTS = ROOT / "tests" / "constraints.txt"
HEADING = (
    "# The versions that the tests run with. `python -m tests.tools.constraints` writes this.\n"
)


def resolved(arguments):
    """A line for each version that any supported Python, on any system, would install."""
    with tempfile.TemporaryDirectory() as scratch:
        pins = Path(scratch, "pins.txt")
        pins.write_bytes(CONSTRAINTS.read_bytes())  # uv prefers what its output file has.
        command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra", "dev"]
        flags = ["--universal", "--quiet", "--no-header", "--no-annotate", "--output-file", pins]
        oldest = ["--python-version", "3.11"]
        subprocess.run([*command, *flags, *oldest, *arguments], cwd=ROOT, check=True)
        return pins.read_text(encoding="utf-8").splitlines()


def plain(lines):
    """A constraint installs nothing, so only a library with several versions needs a marker."""
    versions = Counter(line.partition("==")[0] for line in lines)
    for line in lines:
        yield line if versions[line.partition("==")[0]] > 1 else line.partition(" ;")[0]


if __name__ == "__main__":
    text = "".join(f"{line}\n" for line in plain(resolved(sys.argv[1:])))
    CONSTRAINTS.write_text(HEADING + text, encoding="utf-8", newline="\n")
