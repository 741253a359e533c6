"""`clue print`: an edition as a print-and-play PDF."""

from functools import partial
from pathlib import Path
from typing import Literal

import click

from clue_core import GameOptions, game_options, plural
from clue_drawing import write_pdf
from clue_studio.chosen import check_out, chosen_ruleset, ruleset_argument


@click.command()
@ruleset_argument
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.pdf",
    help="Where to write.  [default: the ruleset's name, with .pdf]",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option(
    "--font",
    type=click.Path(path_type=Path),
    metavar="FILE.ttf",
    help="A TrueType font to print in. The usual one fills its gaps.",
)
@game_options("ruleset", "set", "plugin")
def print_edition(
    name: str | None,
    out: Path | None,
    paper: Literal["a4", "letter"],
    font: Path | None,
    options: GameOptions,
) -> None:
    """Make a print-and-play PDF: rules, cards, board, tokens, envelope and notebook sheets."""
    check_out(out, "the game", "pdf")
    ruleset = chosen_ruleset(name, options)
    first = name or next(iter(options.layers), "classic")
    out = out or Path(Path(first).name.removesuffix(".toml") + ".pdf")
    warn = partial(click.echo, err=True)
    pages = write_pdf(ruleset, out, paper=paper, font=font, plugins=options.plugins, warn=warn)
    count = plural(pages, "page")
    click.echo(f"Wrote {click.format_filename(out)}: {count}. The first says how to print them.")
