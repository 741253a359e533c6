"""`clue print`: an edition as a print-and-play PDF."""

import re
from pathlib import Path

import click

from clue_core import (
    GameOptions,
    complete_ruleset,
    game_options,
    needs_extra,
    plural,
    quoted,
    written_whole,
)
from clue_studio.chosen import chosen_ruleset


@click.command()
@click.argument("name", metavar="[RULESET]", required=False, shell_complete=complete_ruleset)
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
    name: str | None, out: Path | None, paper: str, font: Path | None, options: GameOptions
) -> None:
    """Make a print-and-play PDF: rules, cards, board, tokens, envelope and notebook sheets."""
    if out and out.suffix.lower() != ".pdf":
        message = f"the game is written as PDF, so {quoted(out.name)} must end in .pdf"
        raise click.BadParameter(message, param_hint="--out")
    with needs_extra("print"):
        from clue_studio.printing.book import book
        from clue_studio.printing.edition import PAPERS, Edition
        from clue_studio.printing.pdf import write_pdf
        from clue_studio.printing.pictures import read_pictures
        from clue_studio.printing.typeface import Typeface

    ruleset = chosen_ruleset(name, options)
    first = name or next(iter(options.layers), "classic")
    out = out or Path(re.sub(r"\.toml$", "", Path(first).name) + ".pdf")
    pictures, problems = read_pictures(ruleset.pictures)
    for problem in problems:
        click.echo(problem, err=True)
    edition = Edition(ruleset, options.plugins, PAPERS[paper], Typeface(font), pictures)
    pages = book(edition)
    with written_whole(out) as scratch:
        write_pdf(edition, pages, scratch)
    count = plural(len(pages), "page")
    click.echo(f"Wrote {click.format_filename(out)}: {count}. The first says how to print them.")
