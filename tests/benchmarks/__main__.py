"""Reruns the figures of the docs: `python -m tests.benchmarks [NAME...]`."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    files = sorted(Path(__file__).parent.glob("bench_*.py"))
    for name in sys.argv[1:] or [file.stem.removeprefix("bench_") for file in files]:
        print(f"\n## {name}\n", flush=True)
        for n, figure in enumerate(import_module(f"tests.benchmarks.bench_{name}").measure()):
            if n == 0:
                print("| What | Measured | Target |\n|---|---|---|")
            missed = " (missed)" if figure.met is False else ""
            print(f"| {figure.what} | {figure.value} | {figure.target}{missed} |", flush=True)
