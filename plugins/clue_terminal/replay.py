"""`clue replay`: tells a record. It runs no rules, so it needs no plugin or bot."""

import json
from pathlib import Path
from pkgutil import resolve_name

import click

from clue_core import ClueError, Plugins, Record, find_name, printable, to_json
from clue_terminal.story import Story, print_story


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--as", "suspect", metavar="SUSPECT", help="Tell only what this player saw.")
@click.option("--spoil", is_flag=True, help="Tell the secrets of a game that is not over.")
@click.option("--review", is_flag=True, help="Tell what each player learnt, and when they knew.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option("--browser", is_flag=True, help="Step through the game on a web page.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port for --browser.")
def replay(
    file: Path,
    suspect: str | None,
    spoil: bool,
    review: bool,
    as_json: bool,
    browser: bool,
    port: int | None,
) -> None:
    """Tell a recorded game. Of one that is not over, only what the whole table saw."""
    if browser and (as_json or review):
        raise click.UsageError("--browser does not go with --json or --review.")
    if port is not None and not browser:
        raise click.UsageError("--port is for --browser.")
    if review and suspect is not None:
        raise click.UsageError("--review is about every player, so it does not go with --as.")
    record = Record.read(file)
    you = None if suspect is None else find_name(suspect, record.players, "player")
    secrets = spoil or record.ended is not None
    if browser:
        _serve(file, you, spoil, port)
    elif review:
        if not secrets:
            raise click.UsageError("this game is not over, and a review tells all. Add --spoil.")
        _review(record, as_json)
    else:
        events = record.events if secrets and you is None else record.seen_by(you)
        if as_json:
            click.echo("[\n" + ",\n".join(json.dumps(to_json(event)) for event in events) + "\n]")
            return
        print_story(record.ruleset, Story(record.ruleset, you).read(events))
        if not record.ended:
            more = "" if you or spoil else " For its secrets, add --as SUSPECT or --spoil."
            click.echo(f"\nThis game is not over.{more}")


def _review(record: Record, as_json: bool) -> None:
    from clue_odds import review_game

    review = review_game(record.events)
    if as_json:
        click.echo(json.dumps(review.to_json(), indent=2))
    else:
        click.echo("\n".join(map(printable, review.lines())))


def _serve(file: Path, you: str | None, spoil: bool, port: int | None) -> None:
    """Hand over to whichever plugin has `clue serve`."""
    serve = Plugins().commands().get("serve")
    if serve is None:
        raise ClueError("--browser needs `clue serve`, and no installed plugin has it.")
    arguments = ["--replay", str(file)]
    arguments += ["--as", you] if you else []
    arguments += ["--spoil"] if spoil else []
    arguments += [] if port is None else ["--port", str(port)]
    command = resolve_name(serve.target)
    with command.make_context("serve", arguments, click.get_current_context().parent) as context:
        command.invoke(context)
