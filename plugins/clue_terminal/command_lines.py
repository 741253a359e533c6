"""Stopping at any moment, and the command that carries on."""

import shlex
import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from clue_core import GameOptions, printable


@contextmanager
def stopped_by_signals() -> Iterator[None]:
    """Take a closed terminal and a polite kill as Ctrl-C, unless they are ignored, as by nohup."""
    names = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    numbers = [number for number in names if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def resume_command(record: Path, options: GameOptions) -> str:
    """A record starts no program and loads no file, so the command has to name them again."""
    return command("resume", file_argument(record), *_code_flags(options))


def run_command(options: GameOptions, players: str) -> str:
    """A new deal of the same game."""
    rules = [*_repeated("--ruleset", options.layers), *_repeated("--set", options.settings)]
    return command("run", *rules, *_code_flags(options), "--players", players)


def command(*arguments: str) -> str:
    """A line to paste into a shell."""
    return printable(shlex.join(["clue", *arguments]))


def file_argument(path: Path) -> str:
    """A path that cannot be taken for a flag."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def _code_flags(options: GameOptions) -> list[str]:
    return [*_repeated("--plugin", options.plugin_files), *_repeated("--bot", options.bots)]


def _repeated(flag: str, values: Iterable[str]) -> list[str]:
    return [part for value in values for part in (flag, value)]
