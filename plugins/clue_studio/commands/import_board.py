"""`clue import`: a board drawn in a spreadsheet, as a ruleset."""

import codecs
from contextlib import suppress
from pathlib import Path

import click

from clue_core import Ruleset, listing, plural, printable, quoted, written_whole
from clue_studio.commands.template import ruleset_text
from clue_studio.drafting.drafts import layout_of, write_playable
from clue_studio.drafting.fresh_edition import BOXED_RULES
from clue_studio.drafting.importing.edition import read_edition

_FILE = click.Path(path_type=Path, readable=False)
# Python's codecs for host names and for its own source, which fail in ways of their own.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")


def _known_encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    with suppress(LookupError, ValueError):
        if "W".encode(name) and codecs.lookup(name).name not in _NOT_FOR_FILES:
            return name
    examples = "windows-1252, windows-1251, mac-roman or shift-jis"
    raise click.BadParameter(f"{quoted(name)} is no encoding. Try {examples}")


@click.command("import")
@click.argument("layout", type=_FILE)
@click.argument("setup", type=_FILE, required=False)
@click.option("--out", type=_FILE, required=True, metavar="FILE", help="The new ruleset.")
@click.option(
    "--encoding",
    default="UTF-8",
    callback=_known_encoding,
    metavar="NAME",
    help="For text that is neither UTF-8 nor marked as UTF-16, such as windows-1252.",
)
def import_board(layout: Path, setup: Path | None, out: Path, encoding: str) -> None:
    """Read a board drawn in a spreadsheet: .xlsx, .ods or CSV. It never overwrites a file.

    In LAYOUT each cell is a letter: W corridor, X nothing, any other a room. W^ Wv W< W> are doors
    into the room pointed at, and KS is a passage from K to S. Older boards mark a room's own cell
    as the door: KU KD KL KR.

    SETUP names the letters, as "Room, Kitchen, K" or "K, Kitchen, Card", and may add lines such as
    "Person, Cook, red, 7, 0" and "Weapon, Ladle". It may be a second sheet of LAYOUT.
    What is missing is supplied.
    """
    edition = read_edition(layout, setup, encoding=encoding)
    origin = f"Imported from {listing(path.name for path in (layout, setup) if path)}."
    text = ruleset_text(
        printable(out.stem), edition.data | BOXED_RULES, [origin, *edition.supplied]
    )
    with written_whole(out, overwrite=False) as scratch:
        ruleset = write_playable(text, scratch)
    for problem in edition.warnings:
        click.echo(problem, err=True)
    for line in (*edition.supplied, f"Wrote {out}: {_size(ruleset)}."):
        click.echo(printable(line))


def _size(ruleset: Ruleset) -> str:
    layout = layout_of(ruleset)
    counts = {
        "row": layout.height,
        "column": layout.width,
        "room": len(layout.rooms),
        "door": len(layout.doors),
        "passage": sum(map(len, layout.passages.values())) // 2,
        "suspect": len(ruleset.cards.suspects),
        "weapon": len(ruleset.cards.weapons),
    }
    return ", ".join(plural(count, noun) for noun, count in counts.items())
