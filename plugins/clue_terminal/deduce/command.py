"""The `clue deduce` command."""

import json
import os
from pathlib import Path
from typing import Any

import click
from attrs import evolve
from rich.console import Console

from clue_assistant.notes import Notes, NotesReader
from clue_core import BadFile, GameOptions, TomlFile, find_name, game_options, written_whole
from clue_terminal.deduce import report


@click.command()
@click.argument("path", metavar="NOTES.toml", type=click.Path(path_type=Path))
@click.option("--edit", is_flag=True, help="Go on taking notes in a file that exists.")
@click.option("--why", "typed", metavar="CARD", help="Explain what is proved about a card.")
@click.option("--json", "as_json", is_flag=True, help="Print the odds as one JSON document.")
@game_options("ruleset", "set", "plugin")
def deduce(path: Path, edit: bool, typed: str | None, as_json: bool, options: GameOptions) -> None:
    """Work out the odds from notes of a game at a real table.

    Prints who may hold each card, the likeliest solutions, and the best suggestion in each room.
    If the file does not exist yet, asks for the players and your hand, and then takes each
    suggestion as one short line.
    """
    asking = as_json or typed is not None
    if edit and asking:
        raise click.UsageError("--edit takes notes, so it cannot go with --json or --why.")
    console = Console(highlight=False)
    if edit or not (asking or os.path.lexists(path)):
        _take_notes(path, options, console)
        return

    notes = NotesReader(options).read(TomlFile.read(path))
    for warning in notes.warnings:
        click.echo(warning, err=True)
    notes.check()
    reasons = []
    if typed is not None:
        reasons = notes.casebook.why(find_name(typed, notes.ruleset.cards.all))
    if as_json:
        click.echo(json.dumps(_document(notes) | ({"why": reasons} if reasons else {}), indent=2))
    elif reasons:
        console.print(*report.reasons(reasons))
    else:
        report.report(console, notes)


def _document(notes: Notes) -> dict[str, Any]:
    odds = notes.odds
    return {
        "exact": odds.exact,
        "solution": odds.solution,
        "cards": {card: dict(shares) for card, shares in odds.cards.items()},
        "solutions": [
            {"cards": cards, "probability": share}
            for cards, share in odds.solutions(report.SOLUTIONS)
        ],
    }


def _take_notes(path: Path, options: GameOptions, console: Console) -> None:
    # These bring in prompt_toolkit, which a report does not need to wait for.
    from clue_terminal.deduce.opening import new_notes
    from clue_terminal.deduce.prompts import Prompts
    from clue_terminal.deduce.session import Session

    prompts = Prompts()
    if not os.path.lexists(path):
        if not os.access(path.parent, os.W_OK):  # Say so before any question is answered.
            raise BadFile.at(path, None, "cannot be written: its folder is missing or read-only")
        try:
            text = new_notes(path, options, prompts, console)
        except EOFError:
            message = "does not exist, and was not started: that needs the players and your hand"
            raise BadFile.at(path, None, message) from None
        with written_whole(path, overwrite=False) as scratch:
            scratch.write_text(text, "utf-8")
        options = evolve(options, layers=(), settings=())  # The notes name them now.
    if not Session(path, NotesReader(options), prompts, console).run():
        raise click.exceptions.Exit(1)
