"""The RULESET argument that the studio's commands share."""

import click

from clue_core import complete_ruleset

ruleset_argument = click.argument(
    "name", metavar="[RULESET]", required=False, shell_complete=complete_ruleset
)
