"""One run of `clue serve`: opens the game and the port, serves, and says how to go on."""

import shlex
import socket
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import attrs
import click
from attrs import frozen

from clue_core import (
    ClueError,
    GameOptions,
    Lineup,
    Record,
    Ruleset,
    Seat,
    Table,
    find_name,
    latest_unfinished,
    load_ruleset,
    printable,
    record_path,
    resume,
)
from clue_web import network, server
from clue_web.host import Host
from clue_web.invitation import invite
from clue_web.keys import Drawer, Links
from clue_web.outlook import Level
from clue_web.replay import Replay
from clue_web.routes import ReplaySite, TableSite

USUAL_PORT = 2583  # CLUE on a telephone's keys.


@frozen
class Wishes:
    """The flags. Where one is None, a resumed game keeps what it had."""

    options: GameOptions
    host: str | None
    port: int | None
    notes: Level | None
    pace: float


def new_game(wishes: Wishes, record: Path | None) -> None:
    """Deal a game and serve it."""
    options, links = wishes.options, Links()
    ruleset = options.ruleset()
    with ExitStack() as stack:
        lineup = stack.enter_context(options.lineup(ruleset))
        listener = stack.enter_context(_listen(wishes, links))  # A busy port leaves no record.
        table = stack.enter_context(_deal(lineup, options.seed, record))
        _host(wishes, listener, links, table, lineup, ruleset, record)


def resume_game(wishes: Wishes, record: Path | None) -> None:
    """Go on with a record, at the address and with the links that it had."""
    options, path = wishes.options, record or latest_unfinished()
    with ExitStack() as stack:
        table = stack.enter_context(resume(path, options.plugins, options.programs))
        seats = [Seat(name, player) for player, name in table.seats.items()]
        lineup = stack.enter_context(
            Lineup(table.ruleset, seats, options.plugins, options.programs)
        )
        links = Drawer(path).links()
        ruleset = _with_pictures(table.ruleset, options, links)
        listener = stack.enter_context(_listen(wishes, links))
        _host(wishes, listener, links, table, lineup, ruleset, record)


def replay_game(wishes: Wishes, path: Path, viewer: str | None, *, spoil: bool) -> None:
    """Serve a record to step through."""
    record, links = Record.read(path), Links()
    you = None if viewer is None else find_name(viewer, record.players, "player")
    ruleset = _with_pictures(record.ruleset, wishes.options, Drawer(path).links())
    replay = Replay(record, ruleset, you, spoil=spoil, level=wishes.notes or links.notes)
    with _listen(wishes, links) as listener:
        click.echo(printable(f"{ruleset.name}: a replay of {path}"))
        invite(listener, {"Replay": replay.key}, friends=False)
        click.echo("Ctrl-C stops.")
        server.run(ReplaySite(replay), listener, links.host)


def _host(
    wishes: Wishes,
    listener: socket.socket,
    links: Links,
    table: Table,
    lineup: Lineup,
    ruleset: Ruleset,
    chosen: Path | None,
) -> None:
    options = wishes.options

    def deal(game: int) -> Table:
        seed = None if options.seed is None else f"{options.seed[:180].strip()}-{game + 1}"
        table = _deal(lineup, seed, chosen and _next_to(chosen))
        click.echo(printable(f"Another game, recorded in {table.record}"))
        return table

    links.notes = wishes.notes or links.notes
    if options.layers:
        links.rulesets = [_lasting(layer) for layer in options.layers]
    host = Host(table, links, ruleset, deal, wishes.pace)
    site = TableSite(host)
    click.echo(printable(f"{ruleset.name}, recorded in {table.record}"))
    labels = dict(links.seats)
    invite(listener, labels | {"Onlookers" + " " * ("Onlookers" in labels): links.onlooker})
    click.echo("Ctrl-C stops.")
    try:
        server.run(site, listener, links.host)
    finally:
        host.table.close()
        with suppress(BrokenPipeError):
            click.echo(printable(_farewell(host.table, options)))


def _deal(lineup: Lineup, seed: str | None, chosen: Path | None) -> Table:
    path = record_path(chosen)
    table = lineup.table(seed, record=path)
    Drawer(path).rub_out()
    return table


def _listen(wishes: Wishes, links: Links) -> socket.socket:
    """Listen where the flags say, or else where the links lead, and have the links lead there."""
    links.host = wishes.host or links.host
    wanted = wishes.port if wishes.port is not None else links.port or None
    try:
        listener = network.listen(links.host, USUAL_PORT if wanted is None else wanted)
    except network.PortBusy:
        if wanted is not None:
            raise
        listener = network.listen(links.host, 0)
    links.port = listener.getsockname()[1]
    return listener


def _with_pictures(ruleset: Ruleset, options: GameOptions, links: Links) -> Ruleset:
    """A record's ruleset, with the pictures of `--ruleset` or of the files it was served from."""
    source = ruleset
    if options.layers:
        source = options.ruleset()
    elif links.rulesets and any(look.picture for look in ruleset.look.values()):
        try:
            source = load_ruleset(*links.rulesets, plugins=options.plugins)
        except ClueError:
            click.echo("warning: its ruleset has moved. For the pictures, add --ruleset.", err=True)
    return attrs.evolve(ruleset, pictures=source.pictures)


def _lasting(layer: str) -> str:
    """A `--ruleset` that means the same from any folder."""
    return str(Path(layer).absolute()) if Path(layer).is_file() else layer


def _next_to(record: Path) -> Path:
    """game-2.jsonl, or the first number that is free."""
    names = (record.with_stem(f"{record.stem}-{number}") for number in count(2))
    return next(name for name in names if not name.exists())


def _farewell(table: Table, options: GameOptions) -> str:
    if table.ended:
        return f"To see the game again: clue replay {shlex.quote(str(table.record))} --browser"
    flags = [part for file in options.plugin_files for part in ("--plugin", file)]
    flags += [part for bot in options.bots for part in ("--bot", bot)]
    command = shlex.join(["clue", "serve", "--resume", str(table.record), *flags])
    return f"To go on, with the same links: {command}"
