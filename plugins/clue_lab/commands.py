"""`clue simulate` and `clue compare`."""

import json
import logging
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import attrs
import click

from clue_core import (
    GameOptions,
    check_output,
    complete_ruleset,
    game_options,
    needs_extra,
    written_whole,
)
from clue_lab import api
from clue_lab.comparison import Comparison
from clue_lab.csv_file import CsvFile, is_our_csv
from clue_lab.minutes import SECONDS
from clue_lab.report import details, first_screen
from clue_lab.variants import Base, Variant

INTERRUPTED = 130  # What a shell reports after Ctrl-C.
_PICTURES = (".png", ".svg", ".pdf")
_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)

_COUNT = click.IntRange(1, api.MAX_GAMES)


def _games(context: click.Context, parameter: click.Parameter, given: str) -> int | str:
    return api.AUTO if given.strip().lower() == api.AUTO else _COUNT(given, parameter, context)


def _seconds(_context: object, _parameter: object, given: Sequence[str]) -> dict[str, float]:
    pairs = [pair.partition("=") for text in given for pair in text.split(",")]
    try:
        return {kind.strip().lower(): float(seconds) for kind, _, seconds in pairs}
    except ValueError:
        raise click.BadParameter("expected KIND=SECONDS, such as suggest=40") from None


_FLAGS = (
    click.option(
        "--games",
        callback=_games,
        default=str(api.GAMES),
        metavar="N|auto",
        help="How many games to play; auto plays until their length is known to "
        f"{api.AUTO_DOUBT:.0%}.  [default: {api.GAMES}]",
    ),
    click.option(
        "--max-games",
        type=_COUNT,
        default=api.AUTO_MOST,
        metavar="N",
        help=f"The most that --games auto plays.  [default: {api.AUTO_MOST}]",
    ),
    click.option(
        "--seconds",
        multiple=True,
        callback=_seconds,
        metavar="KIND=N",
        help="What people take over an action, for the estimate of minutes.  [default: "
        + ", ".join(f"{kind}={seconds}" for kind, seconds in SECONDS.items())
        + "]",
    ),
    game_options(),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON document."),
    click.option("--csv", "rows", type=_FILE, help="Write a row for each game."),
    click.option("--plot", "picture", type=_FILE, help="Draw a .png, .svg or .pdf picture."),
    click.option(
        "--records",
        type=click.Path(path_type=Path, file_okay=False),
        metavar="DIR",
        help="Write each game's record into this folder.",
    ),
    click.option(
        "--jobs",
        type=click.IntRange(1, api.MAX_JOBS),
        metavar="N",
        help="Processes to play in. The results are the same.  [default: one for each core]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster."),
    click.option(
        "--timeout",
        type=float,
        default=api.TIMEOUT,
        metavar="SECONDS",
        help=f"How long a Python bot or plugin may take to answer.  [default: {api.TIMEOUT}]",
    ),
)


def _lab_options(command: Callable[..., None]) -> Callable[..., None]:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


@click.command()
@click.argument("name", metavar="[VARIANT]", required=False, shell_complete=complete_ruleset)
@_lab_options
def simulate(name: str | None, options: GameOptions, **flags: Any) -> None:
    """Play many games between bots, and report how long they last and who wins.

    VARIANT is a ruleset's file or name, or anything else that `clue compare` takes. Unless
    --players names bots, two tables play: casual bots, who model people, and careful logic bots.

    \b
    clue simulate --games 2000
    clue simulate mine.toml --set setup.first=random
    clue simulate --players expert,logic,logic,logic --plot wins.png
    """
    size = None
    if name is None:
        ruleset, plugins = options.ruleset(), options.plugins
    else:
        [variant] = _base(options).variants([name])
        ruleset, plugins, size = variant.ruleset, variant.plugins, variant.players
        options = attrs.evolve(options, layers=(*options.layers, name))  # As the report names them.
    _run([Variant(ruleset.name, ruleset, plugins, size)], options, **flags)


@click.command()
@click.argument("names", metavar="VARIANT...", nargs=-1, shell_complete=complete_ruleset)
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="KEY=A,B,C",
    help="Add a variant for each value of a key, or of players. Repeat to try every combination.",
)
@click.option(
    "--measure",
    multiple=True,
    metavar="NAME",
    help="What to rank the variants by: turns, minutes, out (somebody is put out), won, lead "
    "(skill), fairness, or how often a rule, card or power of that name fires. Repeat it to show "
    "more beside the first.  [default: turns]",
)
@click.option(
    "--target",
    metavar="VALUE",
    help="Find the variant whose measure is nearest to this, such as 20% or 30.",
)
@_lab_options
def compare(
    names: Sequence[str], sweeps: Sequence[str], options: GameOptions, **flags: Any
) -> None:
    """Play the same deals and dice under each variant, and rank them by what you ask.

    A variant is laid over the --rulesets. It is a ruleset's file or name, a KEY=VALUE, a plugin's
    FILE.py, several of those joined by +, or base for no change.

    \b
    clue compare base show-all suggest-again
    clue compare base my_rule.py my_rule.py+movement.dice=1d6
    clue compare --sweep timer.rounds=6,8,10,12 --measure won --target 60%
    clue compare base show-all short-moves --players 6 --measure turns --measure lead
    clue compare --ruleset carnival --sweep players=3,4,6 --measure fairness
    """
    variants = _base(options).variants(names, sweeps)
    if len(variants) < 2:
        raise click.UsageError("name two variants or more, such as: clue compare base show-all")
    _run(variants, options, **flags)


def _base(options: GameOptions) -> Base:
    warn = cache(lambda problem: click.echo(problem, err=True))  # Once, not for each variant.
    return Base(options.layers, options.settings, options.plugins, warn)


def _run(
    variants: Sequence[Variant],
    options: GameOptions,
    *,
    as_json: bool,
    rows: Path | None,
    picture: Path | None,
    **flags: Any,
) -> None:
    if rows and picture and rows.resolve() == picture.resolve():
        raise click.UsageError("--csv and --plot need a file each")
    inputs = [file for variant in variants for file in variant.ruleset.read_from]
    inputs += [Path(file.path) for variant in variants for file in variant.plugins.files]
    draw = _plotter(picture, variants, options, inputs)
    if rows:
        check_output(rows, is_our_csv, inputs)
    with _tidy_on_sigterm():
        comparison, interrupted = _play(variants, options, rows, flags)
        draw(comparison)
    if as_json:
        result = comparison if len(variants) > 1 else comparison.variants[0]
        click.echo(json.dumps(result.to_json() | {"interrupted": interrupted}, indent=2))
    else:
        _print(comparison, [*options.layers, *options.plugin_files, *options.settings])
    if interrupted:
        raise click.exceptions.Exit(INTERRUPTED)


def _print(comparison: Comparison, rules: Sequence[str]) -> None:
    """Where the details push the answer off the top of a terminal, it is given again below."""
    width, height = shutil.get_terminal_size((80, 24))
    first = list(first_screen(comparison, width))
    lines = [*first, *details(comparison, rules, width)]
    if sys.stdout.isatty() and len(lines) >= height:
        lines += ["", click.style(" The answer again ".center(width, "-"), dim=True), *first]
    click.echo("\n".join(lines))


def _plotter(
    path: Path | None, variants: Sequence[Variant], options: GameOptions, inputs: Sequence[Path]
) -> Callable[[Comparison], None]:
    """What draws the `--plot`, if one is asked for."""
    if path is None:
        return lambda _: None
    if path.suffix.lower() not in _PICTURES:
        raise click.BadParameter("name a .png, .svg or .pdf file", param_hint="--plot")
    with needs_extra("plot"):
        from clue_lab.plot import check_font, is_our_plot, plot
    check_output(path, is_our_plot, inputs)
    if path.suffix.lower() != ".svg":
        suspects = [suspect for it in variants for suspect in it.ruleset.characters]
        check_font([*(options.players or "").split(","), *(it.name for it in variants), *suspects])

    def draw(comparison: Comparison) -> None:
        with written_whole(path, overwrite=is_our_plot) as scratch:
            plot(comparison, scratch)

    return draw


def _play(
    variants: Sequence[Variant], options: GameOptions, path: Path | None, flags: dict[str, Any]
) -> tuple[Comparison, bool]:
    """The comparison, and whether Ctrl-C cut it short."""
    with ExitStack() as stack:
        rows = path and stack.enter_context(closing(CsvFile(variants)))
        if flags["scheduler"]:  # Dask logs tracebacks for what we tell in one message.
            logging.disable(logging.ERROR)
            stack.callback(logging.disable, logging.NOTSET)
        is_open_ended = flags["games"] == api.AUTO or flags.get("target") is not None
        flags |= {
            "seed": options.seed,
            "programs": options.programs,
            "on_game": rows.add if rows else None,
            "on_progress": stack.enter_context(_progress(is_open_ended)),
            "on_given_up": cache(_tell_at_once),  # Once, not for each table.
        }
        try:
            result = api.compare(variants, options.players, **flags), False
        except api.Interrupted as stop:
            result = stop.so_far, True
        except KeyboardInterrupt:
            click.echo("Interrupted, with no games to report.", err=True)
            raise click.exceptions.Exit(INTERRUPTED) from None
        if path and rows:
            rows.save(path)
        return result


def _tell_at_once(caution: str) -> None:
    # Not `err=True`, which would write past the progress bar's stand-in for the stream.
    click.echo(f"{caution}\nThe rest play on. Ctrl-C reports the games so far.", file=sys.stderr)


@contextmanager
def _progress(is_open_ended: bool) -> Iterator[Callable[[int, int], None] | None]:
    """Yields what to call after each game. On a terminal that moves a bar, gone at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    left: tuple[Any, ...] = () if is_open_ended else (TimeRemainingColumn(), "left")
    columns: tuple[Any, ...] = ("Playing", BarColumn(), MofNCompleteColumn(), *left)
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, to_come: bar.update(
            task, completed=done, total=None if is_open_ended else done + to_come
        )


@contextmanager
def _tidy_on_sigterm() -> Iterator[None]:
    """A plain `kill` unwinds like an error, and so leaves no scratch file."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            restore.callback(signal.signal, signal.SIGTERM, before)
        yield
