"""The `clue deduce` command."""

import json
import os
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.text import Text

from clue_assistant import Notes, NotesFile
from clue_core import BadFile, GameOptions, Wording, game_options, printable
from clue_terminal.deduce import report
from clue_terminal.deduce.note_taking import NoteTaking
from clue_terminal.deduce.opening import OpeningQuestions
from clue_terminal.devices import at_terminal, open_console, open_keyboard
from clue_terminal.keyboard import Keyboard, Leave
from clue_terminal.other_commands import command, file_argument, hand_to_serve, repeated, rule_flags
from clue_terminal.typed import read_name


@click.command()
@click.argument("path", metavar="NOTES.toml", type=click.Path(path_type=Path))
@click.option("--edit", is_flag=True, help="Go on taking notes in a file that exists.")
@click.option("--why", "typed", metavar="CARD", help="Explain what is proved about a card.")
@click.option("--json", "as_json", is_flag=True, help="Print the odds as one JSON document.")
@click.option("--browser", is_flag=True, help="Take the notes by touch, on a web page.")
@click.option("--host", metavar="ADDRESS", help="For --browser: 0.0.0.0 lets a phone connect.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port for --browser.")
@game_options("ruleset", "set", "plugin")
def deduce(
    path: Path,
    edit: bool,
    typed: str | None,
    as_json: bool,
    browser: bool,
    host: str | None,
    port: int | None,
    options: GameOptions,
) -> None:
    """Work out the odds from notes of a game at a real table.

    Prints who may hold each card, the likeliest solutions, and the best suggestion in each room.
    If the file does not exist yet, asks for the players and your hand, and then takes each
    suggestion as one short line. New notes remember --ruleset, --set and --plugin.
    """
    asking = as_json or typed is not None
    if (edit or browser) and asking:
        raise click.UsageError("--edit and --browser take notes: leave out --json and --why.")
    if not browser and (host is not None or port is not None):
        raise click.UsageError("--host and --port are for --browser.")
    if browser:
        _serve(path, options, host, port)
    elif edit or not (asking or os.path.lexists(path)):
        _take_notes(path, options)
    else:
        notes = NotesFile(path, options).notes
        _report(notes, typed, as_json)
        if at_terminal() and not asking:
            _say_how_to_go_on(notes, "deduce.to_edit", path, _flags(options))


def _report(notes: Notes, typed: str | None, as_json: bool) -> None:
    for warning in notes.warnings:
        click.echo(warning, err=True)
    notes.check()
    reasons = []
    if typed is not None:
        card = read_name(typed, notes.ruleset.cards.all, "card", words=notes.words)
        reasons = notes.casebook.why(card)
    if as_json:
        click.echo(json.dumps(_document(notes) | ({"why": reasons} if reasons else {}), indent=2))
    elif reasons:
        open_console().print(*report.reasons(reasons))
    else:
        report.report(open_console(), notes)


def _document(notes: Notes) -> dict[str, Any]:
    odds = notes.odds
    return {
        "exact": not notes.caveat,
        "solution": odds.solution,
        "cards": {card: dict(shares) for card, shares in odds.cards.items()},
        "solutions": [
            {"cards": cards, "probability": share}
            for cards, share in odds.solutions(report.SOLUTIONS)
        ],
    }


def _take_notes(path: Path, options: GameOptions) -> None:
    keyboard, console = open_keyboard(), open_console()
    if os.path.lexists(path):
        file, flags = NotesFile(path, options), _flags(options)
        file.check_writable()
    else:
        file, flags = _start(path, options, keyboard, console), []  # The notes name the rules.
    all_taken = NoteTaking(file, keyboard, console).run()
    if keyboard.live:
        _say_how_to_go_on(file.notes, "deduce.saved", path, flags)
    if not all_taken:
        raise click.exceptions.Exit(1)


def _say_how_to_go_on(notes: Notes, sentence: str, path: Path, flags: list[str]) -> None:
    onward = command("deduce", file_argument(path), "--edit", *flags)
    click.echo(f"\n{printable(notes.words.say(sentence, command=onward))}")


def _start(path: Path, options: GameOptions, keyboard: Keyboard, console: Console) -> NotesFile:
    ruleset = options.ruleset()
    say = Wording(ruleset).say
    if not os.access(path.parent, os.W_OK):  # Say so before any question is answered.
        raise BadFile.at(path, None, say("deduce.no_folder"))
    if keyboard.live:
        console.print(Text(say("deduce.new", name=ruleset.name, file=printable(str(path))), "bold"))
        console.print(Text(say("deduce.ask.players.how"), "dim"))
    try:
        table = OpeningQuestions(ruleset, keyboard, console).answers()
    except (Leave, KeyboardInterrupt):
        raise BadFile.at(path, None, say("deduce.not_started")) from None
    return NotesFile.start(path, options, table)


def _serve(path: Path, options: GameOptions, host: str | None, port: int | None) -> None:
    if os.path.lexists(path):
        if options.layers or options.settings:
            raise click.UsageError("these notes name their own rules: change them in the file.")
        NotesFile(path, options)  # Its faults are best told here, with their lines.
    arguments = [f"--deduce={path}", *_flags(options)]
    arguments += [] if host is None else ["--host", host]
    arguments += [] if port is None else ["--port", str(port)]
    hand_to_serve(arguments)


def _flags(options: GameOptions) -> list[str]:
    return [*rule_flags(options), *repeated("--plugin", options.plugin_files)]
