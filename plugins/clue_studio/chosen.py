"""The RULESET argument and the --out file that the studio's commands share."""

from pathlib import Path

import click

from clue_core import ClueError, GameOptions, Layout, Ruleset, complete_ruleset, quoted

ruleset_argument = click.argument(
    "name", metavar="[RULESET]", required=False, shell_complete=complete_ruleset
)


def chosen_ruleset(name: str | None, options: GameOptions) -> Ruleset:
    """The argument, then each `--ruleset`, then each `--set`."""
    return options.ruleset() if name is None else options.ruleset(name)


def layout_of(ruleset: Ruleset) -> Layout:
    """The board, for a command that can do nothing without one."""
    if ruleset.layout is None:
        raise ClueError(f"{quoted(ruleset.name)} has no board: it is played with cards alone.")
    return ruleset.layout


def check_out(out: Path | None, what: str, kind: str) -> None:
    """Refuse an `--out` that promises another format, or that names somebody's ruleset."""
    if out and out.suffix.lower() != f".{kind}":
        message = f"{what} is written as {kind.upper()}, so {quoted(out.name)} must end in .{kind}"
        raise click.BadParameter(message, param_hint="--out")
