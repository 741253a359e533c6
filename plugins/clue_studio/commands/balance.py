"""`clue balance`: whether a board is fair."""

import json
import time
from collections.abc import Iterable
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clue_core import (
    GameOptions,
    Plugins,
    check_out,
    game_options,
    load_ruleset,
    plural,
    read_seats,
)
from clue_drawing import board_svg, board_text
from clue_studio.commands.chosen import ruleset_argument
from clue_studio.commands.svg_file import SvgFile
from clue_studio.drafting.balance.figures import FEW_GAMES, Figures
from clue_studio.drafting.balance.findings import cautions, findings, verdict, who_played
from clue_studio.drafting.balance.trial import CASUAL, Budget, Trial, nearest_seats, play
from clue_studio.drafting.drafts import layout_of

GAMES, TURNS, SECONDS = 1200, 18_000, 9
CASUAL_GAMES, CASUAL_SECONDS = 600, 6
CLASSIC_GAMES, CLASSIC_SECONDS = 400, 3


@click.command()
@ruleset_argument
@click.option(
    "--players",
    type=click.IntRange(1, 300),
    metavar="N",
    help="The bots at the table.  [default: 4, or the nearest that the ruleset allows]",
)
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help="Play this many, however long they take.  [default: a few seconds' worth]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE.svg", help="Write the heat map as SVG."
)
@game_options("ruleset", "set", "plugin", "seed")
def balance(
    name: str | None,
    players: int | None,
    games: int | None,
    as_json: bool,
    out: Path | None,
    options: GameOptions,
) -> None:
    """Say whether a board is fair: its starts, rooms and doors, who wins, and how long it takes.

    A casual and a careful table of bots play it, with a random first player. Classic's figures
    are given beside its own. To compare the seats and the powers too, use `clue simulate`.
    """
    check_out(out, "the heat map", "svg")
    ruleset, usual = options.ruleset(name), load_ruleset()
    if out:
        layout_of(ruleset)
    heat_map = out and SvgFile(out, "balance", ruleset)
    seats, seed = players or len(read_seats(None, ruleset)), options.seed or "balance"
    console = Console()
    with Console(stderr=True, quiet=not console.is_terminal).status("Playing games"):
        # Measuring a very large board takes seconds, and they come off the time for games.
        began = time.monotonic()
        own = classic = Figures(Trial(ruleset, seats))
        left = SECONDS - (time.monotonic() - began)
        play(
            own.trial, options.plugins, seed, Budget(games) if games else Budget(GAMES, TURNS, left)
        )
        casual = own.of_table(CASUAL)
        budget = Budget(games) if games else Budget(CASUAL_GAMES, TURNS, CASUAL_SECONDS)
        play(casual.trial, options.plugins, seed, budget)
        if ruleset != usual:
            classic = Figures(Trial(usual, nearest_seats(usual, seats)))
            budget = Budget(min(games or GAMES, CLASSIC_GAMES), seconds=CLASSIC_SECONDS)
            play(classic.trial, Plugins(), seed, budget)
    if heat_map:
        heat_map.write(board_svg(ruleset, {}, heat=own.heat))
    if late := [len(it.trial.turns) for it in (own, casual) if it.trial.cut_short]:
        played = plural(min(late), "game")
        click.echo(f"warning: time ran out after {played}. --games plays more.", err=True)
    if as_json:
        more = {"seed": seed, "classic": classic.to_json(), "casual": casual.to_json()}
        click.echo(json.dumps(own.to_json() | more, indent=2))
    else:
        _report(own, casual, classic, console)


def _report(own: Figures, casual: Figures, classic: Figures, console: Console) -> None:
    trial = own.trial
    for caution in cautions(own, casual):
        console.print(Text(f"Caution: {caution}\n", "bold yellow"))
    console.print(Text.assemble((own.ruleset.name, "bold"), f": {who_played(own, casual)}\n"))
    if own.ruleset.layout:
        console.print(board_text(own.ruleset, {}, {}, heat=own.heat, width=console.width))
        key = "Where moves end: 9 is the busiest room, and the busiest corridor square."
        console.print(Text(f"{key}\n", "dim"))
        console.print(
            _table(
                ("Room", "Next room", "Mean steps", "Visits, casual", "careful"),
                _rooms(own, casual),
            )
        )
        key = "The next room is on foot; the mean is to all rooms, with passages. 100% is average."
        console.print(Text(f"{key}\n", "dim"))
    headings = ("Character", "First room", "Wins, casual", "Wins, careful")
    console.print(_table(headings, _characters(own, casual)))
    console.print(Text("Brackets are 95% intervals.\n", "dim"))
    said = Table.grid(padding=(0, 1))
    for overflow in ("crop", "crop", "fold"):
        said.add_column(overflow=overflow, no_wrap=overflow == "crop")
    for finding in findings(own, casual, classic):
        fault = finding.fault
        text = Text(f"{finding.text} {finding.advice}" if fault else finding.text)
        if classic is not own:
            text.append(f"\nClassic: {finding.classic}", "dim")
        mark = Text("!", "bold red") if fault else Text("ok", "green")
        if finding.measure in ("visits", "wins") and len(trial.turns) < FEW_GAMES:
            mark = Text("?", "yellow")
        said.add_row(mark, Text(finding.measure.title(), "bold"), text)
    console.print(said)
    console.print(Text(f"\n{verdict(own, casual)}", "bold"))


def _rooms(own: Figures, casual: Figures) -> Iterable[tuple[str, ...]]:
    for room, visits in own.trial.visits.items():
        near = plural(own.nearest[room], "step") if room in own.nearest else "-"
        far = f"{own.remoteness[room]:.1f}" if room in own.remoteness else "-"
        yield room, near, far, f"{casual.trial.visits[room]:.0%}", f"{visits:.0%}"


def _characters(own: Figures, casual: Figures) -> Iterable[tuple[str, ...]]:
    for both in zip(casual.trial.wins, own.trial.wins, strict=True):
        name = both[0].name
        start = plural(own.starts[name], "step") if own.starts else "-"
        rates = ["{:.0%} ({:.0%} to {:.0%})".format(it.win_rate, *it.interval) for it in both]
        yield name, start, *rates


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Table:
    table = Table(box=None, pad_edge=False)
    for number, heading in enumerate(headings):
        table.add_column(heading, justify="right" if number else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
