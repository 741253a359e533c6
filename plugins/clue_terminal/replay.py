"""`clue replay`: tells a record. It runs no rules, so it needs no plugin or bot."""

import json
from pathlib import Path

import click

from clue_core import (
    BadName,
    GameOptions,
    Named,
    Record,
    Wording,
    game_options,
    latest_record,
    printable,
    to_json,
)
from clue_terminal.other_commands import hand_to_serve, repeated
from clue_terminal.plain_story import print_story
from clue_terminal.typed import read_name


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--as", "who", metavar="PLAYER", help="Tell only what this character or person saw.")
@click.option("--spoil", is_flag=True, help="Tell the secrets of a game that is not over.")
@click.option("--review", is_flag=True, help="Tell what each player learnt, and when they knew.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.option("--browser", is_flag=True, help="Step through the game on a web page.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port for --browser.")
@game_options("ruleset", "plugin")
def replay(
    file: Path | None,
    options: GameOptions,
    who: str | None,
    spoil: bool,
    review: bool,
    as_json: bool,
    browser: bool,
    port: int | None,
) -> None:
    """Tell a recorded game: the latest, unless you name a record.

    Of one that is not over, it tells only what the whole table saw. With --browser, --ruleset
    gives the edition's pictures, and --plugin lets a rule in Python describe itself.
    """
    if browser and (as_json or review):
        raise click.UsageError("--browser does not go with --json or --review.")
    served = repeated("--port", [] if port is None else [str(port)])
    served += [*repeated("--ruleset", options.layers), *repeated("--plugin", options.plugin_files)]
    if served and not browser:
        raise click.UsageError(f"{served[0]} is for --browser.")
    if review and who is not None:
        raise click.UsageError("--review is about every player, so it does not go with --as.")
    record = Record.read(file or latest_record())
    you = None if who is None else _player(record, who)
    secrets = spoil or record.ended is not None
    if browser:
        hand_to_serve(
            [
                "--replay",
                str(record.path),
                *repeated("--as", [you] if you else []),
                *(["--spoil"] if spoil else []),
                *served,
            ]
        )
    elif review:
        if not secrets:
            raise BadName(Wording(record.ruleset).say("terminal.not_over.review"))
        _review(record, as_json)
    else:
        events = record.events if secrets and you is None else record.seen_by(you)
        if as_json:
            click.echo("[\n" + ",\n".join(json.dumps(to_json(event)) for event in events) + "\n]")
            return
        print_story(record.ruleset, events, you)
        if not record.ended:
            sentence = "terminal.not_over" if you or spoil else "terminal.not_over.secrets"
            click.echo(f"\n{printable(Wording(record.ruleset).say(sentence))}")


def _player(record: Record, typed: str) -> str:
    """A player, by their character or their own name."""
    named = (event.names for event in record.events if isinstance(event, Named))
    players = {name: who for names in named for who, name in names.items()}
    players |= {who: who for who in record.players}
    words = Wording(record.ruleset)
    try:
        return players[read_name(typed, list(players), "player", words)]
    except BadName as error:
        raise BadName(f"{error} {words.say('terminal.players_are', names=list(players))}") from None


def _review(record: Record, as_json: bool) -> None:
    from clue_assistant import review_game
    from clue_terminal.printer import Printer
    from clue_terminal.progress import review_progress

    printer = Printer(record.ruleset)
    with review_progress(printer.styles.words) as progress:
        review = review_game(record.events, progress=progress)
        lines = [json.dumps(review.to_json(), indent=2)] if as_json else review.lines()
    if as_json:
        click.echo(lines[0])
        return
    parts = ((line.removesuffix(line.lstrip()), line.lstrip()) for line in lines)
    paragraphs = (printer.hanging(lead, printer.styles.sentence(text)) for lead, text in parts)
    printer.show([row for rows in paragraphs for row in rows])
