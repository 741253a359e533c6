"""The RULESET argument that the studio's commands share, and its board."""

import click

from clue_core import ClueError, Layout, Ruleset, complete_ruleset, quoted

ruleset_argument = click.argument(
    "name", metavar="[RULESET]", required=False, shell_complete=complete_ruleset
)


def layout_of(ruleset: Ruleset) -> Layout:
    """The board, for a command that can do nothing without one."""
    if ruleset.layout is None:
        raise ClueError(f"{quoted(ruleset.name)} has no board: it is played with cards alone.")
    return ruleset.layout
