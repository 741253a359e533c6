"""`clue run` and `clue resume`."""

from pathlib import Path

import click

import clue_core
from clue_core import GameOptions, Table, game_options, latest_unfinished, record_path
from clue_terminal.story import Story, print_story


@click.command()
@game_options()
@click.option("--record", type=click.Path(path_type=Path), metavar="FILE", help="Save it here.")
def run(options: GameOptions, record: Path | None) -> None:
    """Play a game."""
    with (
        options.lineup(options.ruleset(), "logic") as lineup,
        lineup.table(options.seed, record=record_path(record)) as table,
    ):
        _play(table)


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@game_options("plugin", "bot")
def resume(file: Path | None, options: GameOptions) -> None:
    """Go on with a saved game: the latest unfinished one, unless you name a record."""
    with clue_core.resume(file or latest_unfinished(), options.plugins, options.programs) as table:
        _play(table)


def _play(table: Table) -> None:
    try:
        table.play_bots()
    finally:
        print_story(table.ruleset, Story(table.ruleset).read(table.seen_by(None)))
