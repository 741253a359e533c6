"""`clue schema`: the JSON Schema of a ruleset file."""

from pathlib import Path

import click

from clue_core import GameOptions, begins, game_options, printable, written_whole
from clue_studio.drafting.schema import SCHEMA_FILE, schema_text

_is_our_schema = begins(rb'\{\s*"\$schema": "[^"]*",\s*"title": "Clue ruleset",')


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"Write to a file, such as the {SCHEMA_FILE} that a ruleset's first line names.",
)
@game_options("plugin")
def schema(out: Path | None, options: GameOptions) -> None:
    """Print the JSON Schema of a ruleset file, with the options of each plugin at hand."""
    text = schema_text(options.plugins)
    if out is None:
        click.echo(text, nl=False)
        return
    with written_whole(out, overwrite=_is_our_schema) as scratch:
        scratch.write_text(text, encoding="utf-8")
    click.echo(printable(f"Wrote {out}."))
