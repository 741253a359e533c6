"""`clue run` and `clue resume`. A game between bots loads nothing that only people need."""

import math
import sys
from contextlib import suppress
from pathlib import Path
from typing import cast, get_args

import click

import clue_core
from clue_core import (
    HUMAN,
    ClueError,
    GameOptions,
    Lineup,
    Ruleset,
    Table,
    game_options,
    latest_unfinished,
    read_seats,
    record_path,
)
from clue_terminal import command_lines as leaving
from clue_terminal.devices import at_terminal, open_keyboard
from clue_terminal.keyboard import Leave
from clue_terminal.seat_file import SeatFile
from clue_terminal.story import Story, print_story
from clue_terminal.viewer import Notes


def _not_nan(_ctx: object, _param: object, pace: float | None) -> float | None:
    if pace is not None and math.isnan(pace):
        raise click.BadParameter("expected a number from 0 to 10.")
    return pace


_NOTES = click.option(
    "--notes",
    type=click.Choice(get_args(Notes), case_sensitive=False),
    help="What your notebook fills in: only the cards you saw, all that follows, or the odds too."
    "  [default: deduced]",
)
_PACE = click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    metavar="N",
    callback=_not_nan,
    help="How long to linger on bots' turns in a terminal: 0 not at all, 2 twice as long."
    "  [default: 1, or 0 for bots alone]",
)


@click.command()
@game_options()
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the game here, not in your data folder.",
)
@_NOTES
@_PACE
def run(options: GameOptions, record: Path | None, notes: Notes | None, pace: float | None) -> None:
    """Play a game: in a terminal, you against bots, unless you name the --players."""
    ruleset = options.ruleset()
    with leaving.stopped_by_signals(), _lineup(options, ruleset) as lineup:
        with lineup.table(options.seed, record=record_path(record)) as table:
            assert table.record
            SeatFile(table.record).path.unlink(missing_ok=True)  # That of a game since deleted.
            _play(table, options, notes, pace)
        seats = [str(seat) for seat in lineup.seats]
        if table.ended and HUMAN in table.seats.values():
            click.echo(f"Play again: {leaving.run_command(options, ','.join(seats))}")
        elif table.ended and options.players is None:
            command = leaving.run_command(options, ",".join([HUMAN, *seats[1:]]))
            click.echo(f"To take a seat, run this in a terminal: {command}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@game_options("plugin", "bot")
@_NOTES
@_PACE
def resume(
    file: Path | None, options: GameOptions, notes: Notes | None, pace: float | None
) -> None:
    """Go on with a saved game: the latest unfinished one, unless you name a record."""
    path = file or latest_unfinished()
    with (
        leaving.stopped_by_signals(),
        clue_core.resume(path, options.plugins, options.programs) as table,
    ):
        _play(table, options, notes, pace)


def _lineup(options: GameOptions, ruleset: Ruleset) -> Lineup:
    if options.players is not None:
        return options.lineup(ruleset)
    if not at_terminal():
        return options.lineup(ruleset, read_seats(None, ruleset)[-1].name)
    from clue_terminal.screen import Screen
    from clue_terminal.welcome import choose_seats

    try:
        seats = choose_seats(
            Screen(ruleset), open_keyboard(), [*options.plugins.bots(), *options.programs]
        )
    except (Leave, KeyboardInterrupt):
        raise click.exceptions.Exit from None
    return Lineup(ruleset, seats, options.plugins, options.programs)


def _play(table: Table, options: GameOptions, notes: Notes | None, pace: float | None) -> None:
    """Play to the end, or say how to get there later."""
    assert table.record
    people = HUMAN in table.seats.values()
    saved = f"The game is saved. To go on: {leaving.resume_command(table.record, options)}"
    try:
        if people or (pace and at_terminal()):
            _sit_down(table, _notes(SeatFile(table.record), notes), 1 if pace is None else pace)
        else:
            _play_out(table)
    except (Leave, KeyboardInterrupt):
        with suppress(OSError):  # The terminal may be gone.
            click.echo(f"\n{saved}")
        raise click.exceptions.Exit(0 if people else 1) from None
    except ClueError as error:
        raise ClueError(f"{error}\n{saved}") from None
    if people or sys.stdout.isatty():
        review = leaving.command("replay", leaving.file_argument(table.record), "--review")
        click.echo(f"\nSeed: {table.seed}\nReview it: {review}")


def _notes(seat_file: SeatFile, chosen: Notes | None) -> Notes:
    """The choice is kept, so that resuming does not spoil a game of one's own deductions."""
    if chosen:
        seat_file.write({"notes": chosen})
    kept = seat_file.read().get("notes")
    return cast(Notes, kept) if kept in get_args(Notes) else "deduced"


def _play_out(table: Table) -> None:
    try:
        table.play_bots()
    finally:
        print_story(table.ruleset, Story(table.ruleset).read(table.seen_by(None)))


def _sit_down(table: Table, notes: Notes, pace: float) -> None:
    from clue_terminal.screen import Screen
    from clue_terminal.sitting import Sitting

    keyboard = open_keyboard()
    screen = Screen(table.ruleset, keyboard.live)
    Sitting(table, screen, keyboard, notes, pace).play()

    from clue_terminal.finale import finale

    finale(screen, table)
