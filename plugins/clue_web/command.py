"""`clue serve`: a table, a lobby of them, a record to step through, or the assistant."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from clue_core import SHARED_FLAGS, ClueError, GameOptions, game_options, needs_extra
from clue_web.address import Address, read_public_url

if TYPE_CHECKING:
    from clue_seat import NotesLevel

FILE = click.Path(dir_okay=False, path_type=Path)

# For each way to serve, the flags that it has no use for.
DEALING = ("--set", "--seed", "--players", "--names", "--record")
UNUSED = {
    "--replay": (*DEALING, "--bot", "--resume", "--lobby", "--deduce"),
    "--lobby": ("--players", "--names", "--record", "--resume", "--deduce"),
    "--deduce": ("--seed", "--players", "--names", "--record", "--bot", "--resume", "--notes"),
}


def _public_url(_context: object, _option: object, typed: str | None) -> str | None:
    try:
        return typed and read_public_url(typed)
    except ClueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@game_options(*SHARED_FLAGS, "names", has_guests=True)
@click.option(
    "--lobby",
    is_flag=False,
    flag_value="",
    type=click.Path(),
    metavar="[FOLDER]",
    help="Set up any number of tables from a page. They are saved, and come back with the lobby.",
)
@click.option("--record", type=FILE, metavar="FILE", help="Where to record the game.")
@click.option(
    "--notes",
    type=click.Choice(["seen", "deduced", "odds"], case_sensitive=False),
    help="How much the notebooks work out.  [default: deduced]",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Where to listen; 0.0.0.0 lets in phones on this network.  [default: 127.0.0.1]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="0 takes any free port.  [default: 2583, if it is free]",
)
@click.option(
    "--public-url",
    metavar="URL",
    callback=_public_url,
    help="The address that players use, behind a reverse proxy or a tunnel.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    default=1.0,
    metavar="N",
    help="How long bots pause: 0 not at all, 2 twice as long.  [default: 1]",
)
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    type=click.Path(),
    metavar="[FILE]",
    help="Go on with a record, or the latest table or unfinished game. Its links still work.",
)
@click.option("--replay", type=FILE, metavar="FILE", help="Step through a record.")
@click.option("--as", "viewer", metavar="PLAYER", help="With --replay: only what this player saw.")
@click.option("--spoil", is_flag=True, help="With --replay: an unfinished game's secrets too.")
@click.option(
    "--deduce",
    is_flag=False,
    flag_value="notes.toml",
    type=FILE,
    metavar="[NOTES]",
    help="The assistant for a cardboard game, by touch.  [default: notes.toml]",
)
def serve(
    options: GameOptions,
    lobby: str | None,
    record: Path | None,
    notes: NotesLevel | None,
    host: str | None,
    port: int | None,
    public_url: str | None,
    pace: float,
    resume: str | None,
    replay: Path | None,
    viewer: str | None,
    spoil: bool,
    deduce: Path | None,
) -> None:
    """Play in the browser, with a screen for each person.

    \b
    For a game night:  clue serve --lobby --host 0.0.0.0
    For one table:     clue serve --players human,human,expert
    """
    flags = {"--set": options.settings, "--seed": options.seed, "--players": options.players}
    given = flags | {"--names": options.names, "--bot": options.bots, "--record": record}
    ways = {"--resume": resume, "--replay": replay, "--lobby": lobby, "--deduce": deduce}
    _check(
        {
            flag
            for flag, value in {**given, "--notes": notes, "--as": viewer, "--spoil": spoil}.items()
            if value
        }
        | {flag for flag, value in ways.items() if value is not None}
    )
    if not pace >= 0:  # click's range lets nan through.
        raise click.BadParameter("expected a number", param_hint="--pace")

    with needs_extra("web"):
        from clue_web import serving

    typed = serving.Flags(options, Address(host, port, public_url), notes, pace)
    if replay is not None:
        serving.replay_game(typed, replay, viewer, spoil=spoil)
    elif lobby is not None:
        serving.open_lobby(typed, Path(lobby) if lobby else None)
    elif deduce is not None:
        serving.take_notes(typed, deduce)
    elif resume is not None:
        serving.resume_game(typed, Path(resume) if resume else None)
    else:
        serving.new_game(typed, record)


def _check(given: set[str]) -> None:
    refusals = [
        (unused, f"does not go with {way}") for way, unused in UNUSED.items() if way in given
    ]
    if "--replay" not in given:
        refusals.append((("--as", "--spoil"), "goes with --replay"))
    if "--resume" in given:
        refusals.append((DEALING, "is for a new game: a record has its own"))
    for flags, why in refusals:
        for flag in flags:
            if flag in given:
                raise click.UsageError(f"{flag} {why}")
    if {"--as", "--spoil"} <= given:
        raise click.UsageError("give --as or --spoil, not both")
