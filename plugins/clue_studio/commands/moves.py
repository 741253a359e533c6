"""`clue moves`: where a roll reaches."""

import json
import re

import click

from clue_core import (
    MAX_ROLL,
    Aliases,
    BadName,
    Cell,
    GameOptions,
    Layout,
    Place,
    Ruleset,
    destinations,
    find_name,
    game_options,
    place_name,
    printable,
    quoted,
)
from clue_studio.commands.chosen import ruleset_argument
from clue_studio.drafting.drafts import layout_of
from clue_studio.drafting.reach import reached

_CELL = re.compile(r"[\s\[(]*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})[\s\])]*")


@click.command()
@ruleset_argument
@click.option(
    "--from",
    "start",
    required=True,
    metavar="PLACE",
    help="A room, a character for their start, or ROW,COL counted from 0 at the top left.",
)
@click.option(
    "--roll",
    required=True,
    type=click.IntRange(1, MAX_ROLL),
    metavar="N",
    help="The total of the dice.",
)
@click.option("--blocked", multiple=True, metavar="ROW,COL", help="A square where a token stands.")
@click.option(
    "--shut", multiple=True, metavar="PLACE", help="A room or a square whose doors are shut."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@game_options("ruleset", "set", "plugin")
def moves(
    name: str | None,
    start: str,
    roll: int,
    blocked: tuple[str, ...],
    shut: tuple[str, ...],
    as_json: bool,
    options: GameOptions,
) -> None:
    """Show where a roll reaches, by dice alone, with no tokens but those given."""
    ruleset = options.ruleset(name)
    layout = layout_of(ruleset)
    origin = _place(start, layout, ruleset.aliases)
    tokens = [_cell(typed, layout) for typed in blocked]
    behind = {_place(typed, layout, ruleset.aliases) for typed in shut}
    doors = [door for door in layout.doors if behind.intersection(door)]
    reach = destinations(ruleset, origin, roll, tokens, doors)
    if as_json:
        click.echo(json.dumps({"rooms": reach.rooms, "cells": reach.cells}))
        return
    _draw(ruleset, origin, tokens, list(reach), doors)
    click.echo(printable(f"From {place_name(origin)}, a roll of {roll} reaches {reached(reach)}."))
    if reach.cells:
        click.echo(click.wrap_text(" ".join(f"{row},{col}" for row, col in reach.cells)))


def _draw(
    ruleset: Ruleset,
    origin: Place,
    tokens: list[Cell],
    reach: list[Place],
    shut: list[tuple[Place, Place]],
) -> None:
    from rich.console import Console

    from clue_drawing import board_text

    starts = layout_of(ruleset).starts
    players = sorted(ruleset.characters, key=lambda player: starts[player] != origin)
    standing: dict[str, Place] = dict(zip(players, [origin, *tokens], strict=False))
    console = Console()
    console.print(board_text(ruleset, standing, {}, lit=reach, width=console.width, shut=shut))


def _place(typed: str, layout: Layout, aliases: Aliases) -> Place:
    if typed not in layout.rooms and _CELL.fullmatch(typed):
        return _cell(typed, layout)
    try:
        return find_name(typed, layout.rooms, "room", aliases)
    except BadName as no_room:
        try:
            return layout.starts[find_name(typed, layout.starts, aliases=aliases)]
        except BadName:
            raise no_room from None


def _cell(typed: str, layout: Layout) -> Cell:
    found = _CELL.fullmatch(typed)
    if not found:
        raise BadName(f"{quoted(typed)} is not a square: expected ROW,COL, such as 7,16.")
    cell = (int(found[1]), int(found[2]))
    if cell in layout.corridor:
        return cell
    for room, cells in layout.rooms.items():
        if cell in cells:
            raise BadName(f"{place_name(cell)} is no corridor: it is part of {quoted(room)}.")
    size = f"rows go from 0 to {layout.height - 1}, and columns from 0 to {layout.width - 1}"
    raise BadName(f"{place_name(cell)} is no corridor: {size}. `clue show` draws the board.")
