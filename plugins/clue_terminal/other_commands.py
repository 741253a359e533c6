"""Other `clue` commands: those printed for a person to run next, and one that is run for them."""

from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name

import click

from clue_core import ClueError, GameOptions, Plugins, command_line, printable


def resume_command(record: Path, options: GameOptions) -> str:
    """A record starts no program and loads no file, so the command has to name them again."""
    return command("resume", file_argument(record), *_code_flags(options))


def run_command(options: GameOptions, players: str, names: Iterable[str] = ()) -> str:
    """A new deal of the same game."""
    named = ["--names", ",".join(names)] if any(names := list(names)) else []
    return command("run", *rule_flags(options), *_code_flags(options), "--players", players, *named)


def review_command(record: Path) -> str:
    """The review of a finished game."""
    return command("replay", file_argument(record), "--review")


def command(*arguments: str) -> str:
    """A line to paste into a shell."""
    return printable(command_line(["clue", *arguments]))


def hand_to_serve(arguments: list[str]) -> None:
    """Hand over to whichever plugin has `clue serve`."""
    serve = Plugins().commands().get("serve")
    if serve is None:
        raise ClueError("--browser needs `clue serve`, and no installed plugin has it.")
    command = resolve_name(serve.target)
    with command.make_context("serve", arguments, click.get_current_context().parent) as context:
        command.invoke(context)


def file_argument(path: Path) -> str:
    """A path that cannot be taken for a flag."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def rule_flags(options: GameOptions) -> list[str]:
    """The layers and the settings, as they were given."""
    return [*repeated("--ruleset", options.layers), *repeated("--set", options.settings)]


def _code_flags(options: GameOptions) -> list[str]:
    return [*repeated("--plugin", options.plugin_files), *repeated("--bot", options.bots)]


def repeated(flag: str, values: Iterable[str]) -> list[str]:
    """A flag, once for each value."""
    return [part for value in values for part in (flag, value)]
