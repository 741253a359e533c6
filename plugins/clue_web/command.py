"""`clue serve`: a new table, a resumed one, or a record to step through."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from clue_core import GameOptions, game_options, needs_extra

if TYPE_CHECKING:
    from clue_web.outlook import Level

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@game_options()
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
    "--pace",
    type=click.FloatRange(0, 60),
    default=1.0,
    metavar="SECONDS",
    help="About how long a bot waits before each action.  [default: 1]",
)
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    type=click.Path(),
    metavar="[FILE]",
    help="Go on with a record, the latest unfinished one by default. Its links still work.",
)
@click.option("--replay", type=FILE, metavar="FILE", help="Step through a record.")
@click.option("--as", "viewer", metavar="SUSPECT", help="With --replay: only what this player saw.")
@click.option("--spoil", is_flag=True, help="With --replay: an unfinished game's secrets too.")
def serve(
    options: GameOptions,
    record: Path | None,
    notes: Level | None,
    host: str | None,
    port: int | None,
    pace: float,
    resume: str | None,
    replay: Path | None,
    viewer: str | None,
    spoil: bool,
) -> None:
    """Play in the browser: one table, a link for each person, and one for onlookers.

    For example: clue serve --players human,human,expert --host 0.0.0.0
    """
    dealing = {"--set": options.settings, "--seed": options.seed, "--players": options.players}
    if replay is not None:
        playing = {"--resume": resume is not None, "--bot": options.bots, "--record": record}
        _refuse(dealing | playing, "does not go with --replay")
    else:
        _refuse({"--as": viewer, "--spoil": spoil}, "goes with --replay")
    if resume is not None:
        _refuse(dealing | {"--record": record}, "is for a new game: a record has its own")
    if viewer and spoil:
        raise click.UsageError("give --as or --spoil, not both")
    if not pace >= 0:  # click's range lets nan through.
        raise click.BadParameter("expected a number of seconds", param_hint="--pace")

    with needs_extra("web"):
        from clue_web import sitting

    wishes = sitting.Wishes(options, host, port, notes, pace)
    if replay is not None:
        sitting.replay_game(wishes, replay, viewer, spoil=spoil)
    elif resume is not None:
        sitting.resume_game(wishes, Path(resume) if resume else None)
    else:
        sitting.new_game(wishes, record)


def _refuse(flags: dict[str, object], why: str) -> None:
    for flag, given in flags.items():
        if given:
            raise click.UsageError(f"{flag} {why}")
