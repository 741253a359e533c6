"""`clue new`: a commented ruleset that plays at once."""

from pathlib import Path

import click

from clue_core import (
    GameOptions,
    Ruleset,
    command_line,
    game_options,
    plural,
    printable,
    quoted,
    written_whole,
)
from clue_studio.commands.template import ruleset_text
from clue_studio.drafting.drafts import write_playable
from clue_studio.drafting.fresh_edition import BOXED_RULES, fresh_edition, lone_names
from clue_studio.drafting.schema import SCHEMA_FILE, schema_text


@click.command()
@click.argument("name")
@click.option("--suspects", multiple=True, metavar="NAMES", help="The suspects, in turn order.")
@click.option("--weapons", multiple=True, metavar="NAMES", help="The weapons.")
@click.option("--rooms", multiple=True, metavar="NAMES", help="The rooms.")
@click.option(
    "--board",
    type=click.Choice(["classic", "generate", "none"], case_sensitive=False),
    help="The classic board, a new one for 4 to 16 rooms, or cards alone.  "
    "[default: classic for nine rooms, else generate]",
)
@click.option("--seed", metavar="SEED", help="The same seed gives the same generated board.")
@game_options("plugin")
def new(
    name: str,
    suspects: tuple[str, ...],
    weapons: tuple[str, ...],
    rooms: tuple[str, ...],
    board: str | None,
    seed: str | None,
    options: GameOptions,
) -> None:
    """Write NAME.toml, an edition that plays at once. It never overwrites a file.

    NAMES is a comma list, with double quotes round a name that has a comma; or a number, for that
    many names to change later. Those not given are classic's. For a board of your own drawing,
    see `clue import`.
    """
    path = Path(name if name.lower().endswith(".toml") else f"{name}.toml")
    if not path.name[: -len(".toml")].strip(" .") or printable(name) != name:
        raise click.BadParameter(f"{quoted(name)} is no name for a file", param_hint="NAME")
    given = {"suspects": suspects, "weapons": weapons, "rooms": rooms}
    data, remarks = fresh_edition(given, board, seed)
    data |= BOXED_RULES
    with written_whole(path, overwrite=False) as scratch:
        text = f"#:schema ./{SCHEMA_FILE}\n{ruleset_text(path.stem, data, remarks)}"
        ruleset = write_playable(text, scratch)
        if not (schema := path.with_name(SCHEMA_FILE)).exists():
            with written_whole(schema) as schema_scratch:
                schema_scratch.write_text(schema_text(options.plugins), encoding="utf-8")
    for remark in lone_names(given):
        click.echo(f"warning: {remark}", err=True)
    _report(path, ruleset, remarks)


def _report(path: Path, ruleset: Ruleset, remarks: list[str]) -> None:
    categories = ruleset.cards.categories.items()
    sizes = ", ".join(plural(len(cards), name.removesuffix("s")) for name, cards in categories)
    for line in (f"Wrote {path}: {sizes}.", *remarks):
        click.echo(printable(line))
    file = printable(command_line([str(path)]))
    click.echo(f"\nLook at it:  clue show {file}\nPlay it:     clue run --ruleset {file}")
    click.echo(f"Change it:   clue studio {file}\nPrint it:    clue print {file}")
