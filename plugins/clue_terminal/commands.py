"""`clue run` and `clue resume`. A game between bots loads nothing that only people need."""

import math
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import cast, get_args

import click

import clue_core
from clue_core import (
    HUMAN,
    SHARED_FLAGS,
    ClueError,
    GameOptions,
    Lineup,
    Ruleset,
    SeatFile,
    Table,
    Wording,
    game_options,
    latest_unfinished,
    printable,
    record_path,
    tell_of_foreign_text,
)
from clue_seat import NotesLevel
from clue_terminal import other_commands
from clue_terminal.devices import at_terminal, open_keyboard
from clue_terminal.keyboard import Leave
from clue_terminal.plain_story import print_story
from clue_terminal.score_file import score_after


def _not_nan(_ctx: object, _param: object, pace: float | None) -> float | None:
    if pace is not None and math.isnan(pace):
        raise click.BadParameter("expected a number from 0 to 10.")
    return pace


_NOTES = click.option(
    "--notes",
    type=click.Choice(get_args(NotesLevel), case_sensitive=False),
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
@game_options(*SHARED_FLAGS, "names")
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the game here, not in your data folder.",
)
@_NOTES
@_PACE
def run(
    options: GameOptions, record: Path | None, notes: NotesLevel | None, pace: float | None
) -> None:
    """Play a game: in a terminal, you against bots, unless you name the --players."""
    ruleset = options.ruleset()
    tell_of_foreign_text(ruleset)
    welcomed = options.players is None and at_terminal()
    with _stopped_by_signals(), _lineup(options, ruleset, welcomed=welcomed) as lineup:
        with lineup.table(options.seed, record=record_path(record)) as table:
            assert table.record
            SeatFile(table.record).path.unlink(missing_ok=True)  # That of a game since deleted.
            _play(table, options, notes, pace, cover=not welcomed)
        seats = [str(seat) for seat in lineup.seats]
        if table.people:
            again = other_commands.run_command(options, ",".join(seats), lineup.names)
            _say(table, "terminal.play_again", command=again)
        elif options.players is None:
            seated = other_commands.run_command(options, ",".join([HUMAN, *seats[1:]]))
            _say(table, "terminal.take_a_seat", command=seated)


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@game_options("plugin", "bot")
@_NOTES
@_PACE
def resume(
    file: Path | None, options: GameOptions, notes: NotesLevel | None, pace: float | None
) -> None:
    """Go on with a saved game: the latest unfinished one, unless you name a record."""
    path = file or latest_unfinished()
    with _stopped_by_signals(), clue_core.resume(path, options.plugins, options.programs) as table:
        _play(table, options, notes, pace, cover=False)


@contextmanager
def _stopped_by_signals() -> Iterator[None]:
    """Take a closed terminal and a polite kill as Ctrl-C, unless they are ignored, as by nohup."""
    names = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    numbers = [number for number in names if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def _lineup(options: GameOptions, ruleset: Ruleset, *, welcomed: bool) -> Lineup:
    if not welcomed:
        seated = options.players is not None or options.names
        return options.lineup(ruleset, HUMAN if seated else options.plugins.usual_bot())
    from clue_terminal.printer import Printer
    from clue_terminal.welcome import Welcome

    bots = [*options.plugins.bots(), *options.programs]
    try:
        seats, names = Welcome(Printer(ruleset), open_keyboard()).choose(bots, options.own_names)
    except (Leave, KeyboardInterrupt):
        raise click.exceptions.Exit from None
    return Lineup(ruleset, seats, options.plugins, options.programs, names=names)


def _play(
    table: Table, options: GameOptions, notes: NotesLevel | None, pace: float | None, *, cover: bool
) -> None:
    """Play to the end, or say how to get there later. `cover` opens with the theme's story."""
    assert table.record
    command = other_commands.resume_command(table.record, options)
    saved = printable(Wording(table.ruleset).say("terminal.saved", command=command))
    try:
        if table.people or (pace and at_terminal()):
            _sit_down(table, options, _notes(SeatFile(table.record), notes), pace, cover=cover)
        else:
            _play_out(table)
    except (Leave, KeyboardInterrupt):
        if not table.ended:  # Or else it was only the review that was cut short.
            with suppress(OSError):  # The terminal may be gone.
                click.echo(f"\n{saved}")
            raise click.exceptions.Exit(0 if table.people else 1) from None
    except ClueError as error:
        raise ClueError(f"{error}\n{saved}") from None
    if table.people or sys.stdout.isatty():
        click.echo()
        _say(table, "terminal.seed", seed=table.seed)
        _say(table, "terminal.review_it", command=other_commands.review_command(table.record))


def _say(table: Table, sentence: str, **slots: object) -> None:
    click.echo(printable(Wording(table.ruleset).say(sentence, **slots)))


def _notes(seat_file: SeatFile, chosen: NotesLevel | None) -> NotesLevel:
    """The choice is kept, so that resuming does not spoil a game of one's own deductions."""
    if chosen:
        seat_file.write({"notes": chosen})
    kept = seat_file.read().get("notes")
    return cast(NotesLevel, kept) if kept in get_args(NotesLevel) else "deduced"


def _play_out(table: Table) -> None:
    try:
        table.play_bots()
    finally:
        print_story(table.ruleset, table.seen_by(None))


def _sit_down(
    table: Table, options: GameOptions, notes: NotesLevel, pace: float | None, *, cover: bool
) -> None:
    from clue_terminal.game_loop import GameLoop
    from clue_terminal.screen import Screen

    keyboard = open_keyboard()
    screen = Screen(table.ruleset, keyboard.live)
    loop = GameLoop(table, screen, keyboard, notes, 1 if pace is None else pace, options.plugins)
    loop.play(cover)

    from clue_terminal.ending import show_ending  # Only now, since the review is slow to load.

    # A script's output must not depend on the games before it.
    show_ending(screen, table, score_after(table) if keyboard.live and table.people else None)
