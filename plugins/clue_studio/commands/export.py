"""`clue export`: an edition as a zip, as pictures, or as a site."""

import re
import zipfile
from functools import partial
from pathlib import Path

import click

from clue_core import (
    GameOptions,
    Ruleset,
    bundle,
    check_out,
    check_output,
    game_options,
    needs_extra,
    plural,
    printable,
    tell_of_foreign_text,
    written_whole,
)
from clue_studio.commands.chosen import ruleset_argument

_PATH = click.Path(path_type=Path)
_IN_OUR_ZIP = re.compile(r"edition\.toml|files/\d+-[^/]*")
_NO_DATE = zipfile.ZipInfo().date_time


@click.command()
@ruleset_argument
@click.option("--out", type=_PATH, metavar="FILE.zip", help="One file with the pictures and font.")
@click.option("--images", type=_PATH, metavar="DIR", help="A PNG of each card, back and the board.")
@click.option("--tabletop", type=_PATH, metavar="DIR", help="Sheets for Tabletop Simulator.")
@click.option("--site", type=_PATH, metavar="DIR", help="A static site that plays the edition.")
@click.option("--pyodide", type=_PATH, metavar="DIR", help="A copy of Pyodide to put in the site.")
@game_options("ruleset", "set", "plugin")
def export(
    name: str | None,
    out: Path | None,
    images: Path | None,
    tabletop: Path | None,
    site: Path | None,
    pyodide: Path | None,
    options: GameOptions,
) -> None:
    """Make an edition into something to send: a zip, pictures to print or play with, or a site.

    The zip works wherever a ruleset does. With no RULESET, the site offers every shipped edition.
    """
    if not (out or images or tabletop or site):
        kinds = "--out FILE.zip, --images DIR, --tabletop DIR or --site DIR"
        raise click.UsageError(f"say what to make: {kinds}")
    if images and tabletop and images.resolve() == tabletop.resolve():
        raise click.UsageError("--images and --tabletop each write a back.png: name two folders")
    if pyodide and not site:
        raise click.UsageError("--pyodide is only for --site")
    check_out(out, "the edition", "zip")
    ruleset = options.ruleset(name)
    tell_of_foreign_text(ruleset)
    warn = partial(click.echo, err=True)
    # Nothing is written until every flag is known to work. A site is checked as it is written.
    if out:
        check_output(out, _is_our_zip, ruleset.read_from)
        zipped = bundle(ruleset, warn=warn)
    if images or tabletop:
        with needs_extra("print"):
            from clue_print import PictureFolder
    for_shop = images and PictureFolder("images", ruleset, images, options.plugins, warn)
    for_table = tabletop and PictureFolder("tabletop", ruleset, tabletop, options.plugins, warn)
    if site:
        _write_site(site, name, options, pyodide)
    if out:
        _write_zip(out, zipped, ruleset, options)
    if for_shop:
        click.echo(printable(f"Wrote {plural(len(for_shop.write()), 'picture')} in {images}."))
    if for_table:
        *sheets, notes = for_table.write()
        wrote = f"Wrote {plural(len(sheets), 'picture')} in {tabletop}."
        click.echo(printable(f"{wrote} {notes.name} has the numbers to type for each sheet."))


def _write_site(folder: Path, name: str | None, options: GameOptions, pyodide: Path | None) -> None:
    with needs_extra("web"):
        from clue_web import write_site
    layers = [*filter(None, [name]), *options.layers]
    plugins = [Path(file) for file in options.plugin_files]
    write_site(folder, layers, settings=options.settings, plugin_files=plugins, pyodide=pyodide)
    click.echo(printable(f"Wrote the site in {folder}. Put it on any host of static pages."))


def _write_zip(path: Path, zipped: bytes, ruleset: Ruleset, options: GameOptions) -> None:
    with written_whole(path, overwrite=_is_our_zip) as scratch:
        scratch.write_bytes(zipped)
    files = plural(len(set(ruleset.files.values())), "picture or font file")
    click.echo(printable(f"Wrote {path}: the edition, with {files}."))
    for plugin in options.plugin_files:
        click.echo(printable(f"warning: a zip holds no Python. Send {plugin} too."), err=True)


def _is_our_zip(path: Path) -> bool:
    """`bundle` dates no file, so one that somebody has added or changed shows."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False
    ours = (_IN_OUR_ZIP.fullmatch(it.filename) and it.date_time == _NO_DATE for it in entries)
    return bool(entries) and all(ours)
