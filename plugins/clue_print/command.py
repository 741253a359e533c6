"""`clue print`: an edition as a print-and-play PDF."""

from functools import partial
from pathlib import Path
from typing import get_args

import click

from clue_core import (
    BadName,
    GameOptions,
    check_out,
    check_output,
    complete_ruleset,
    find_name,
    game_options,
    listing,
    plural,
    tell_of_foreign_text,
)
from clue_print.own_files import is_printout
from clue_print.print_options import (
    CARD_SIZES,
    MAX_SETS,
    PAPERS,
    PARTS,
    Backs,
    CardSize,
    Paper,
    usual_parts,
)
from clue_print.printout import Printout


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
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option(
    "--backs",
    type=click.Choice(get_args(Backs), case_sensitive=False),
    default="duplex",
    show_default=True,
    help="The cards' backs: on the other side, beside them to fold over, or none.",
)
@click.option(
    "--card-size",
    type=click.Choice(list(CARD_SIZES), case_sensitive=False),
    default="standard",
    show_default=True,
    help="Cards of 60 by 84 mm, or of 63 by 88 mm, which fit sleeves.",
)
@click.option(
    "--sets",
    type=click.IntRange(1, MAX_SETS),
    default=1,
    metavar="N",
    help="Cards, envelopes and notebooks for N groups, each with its own sign.",
)
@click.option("--low-ink", is_flag=True, help="White grounds and bare floors.")
@click.option(
    "--parts",
    metavar="PART,...",
    help=f"Print only these of: {', '.join(PARTS)}. Or all, which adds signs for doors and badges.",
)
@click.option(
    "--font",
    type=click.Path(path_type=Path),
    metavar="FILE.ttf",
    help="A font to print in, in place of the theme's. The usual one fills its gaps.",
)
@game_options("ruleset", "set", "plugin")
def print_edition(
    name: str | None,
    out: Path | None,
    paper: Paper,
    backs: Backs,
    card_size: CardSize,
    sets: int,
    low_ink: bool,
    parts: str | None,
    font: Path | None,
    options: GameOptions,
) -> None:
    """Make a print-and-play PDF: rules, cards, board, tokens, envelope and notebook sheets."""
    check_out(out, "the game", "pdf")
    typed = (parts or "").replace(",", " ").split()
    try:
        named = [find_name(part, (*PARTS, "all"), "part") for part in typed]
    except BadName as error:
        raise BadName(f"{error} The parts are {listing(PARTS)}.") from None
    chosen = PARTS if "all" in named else named or usual_parts(sets)
    ruleset = options.ruleset(name)
    tell_of_foreign_text(ruleset)
    first = Path(name or next(iter(options.layers), "classic"))
    out = out or Path(
        (first.stem if first.suffix.lower() in (".toml", ".zip") else first.name) + ".pdf"
    )
    check_output(out, is_printout, [*ruleset.read_from, *filter(None, [font])])
    printout = Printout(
        ruleset,
        paper=paper,
        font=font,
        plugins=options.plugins,
        warn=partial(click.echo, err=True),
        parts=chosen,
        backs=backs,
        low_ink=low_ink,
        card_size=card_size,
        sets=sets,
    )
    pages = printout.write(out)
    how = " The last says how to print them." if "instructions" in chosen else ""
    click.echo(f"Wrote {click.format_filename(out)}: {plural(pages, 'page')}.{how}")
