"""One run of `clue serve`: opens the game and the port, serves, and says how to go on."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import click
from attrs import frozen

from clue_core import (
    ClueError,
    GameOptions,
    Record,
    Ruleset,
    command_line,
    data_folder,
    find_name,
    latest_unfinished,
    load_ruleset,
    printable,
    record_path,
    tell_of_foreign_text,
)
from clue_seat import NotesLevel
from clue_web.address import Address
from clue_web.assistant import assistant_link
from clue_web.assistant.saved_link import SavedLink
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import replay_link, table_links
from clue_web.hosting.saved import SavedSeats, TableKeys
from clue_web.hosting.series import Series
from clue_web.link import LOST_NOTES, LOST_SEAT, Link, new_key
from clue_web.lobby.choices import Choices, Recipe
from clue_web.lobby.lobby import Lobby
from clue_web.lobby.saved import held_folder
from clue_web.lobby.table import Venue
from clue_web.page import Replay
from clue_web.server.server import Server


@frozen
class Flags:
    """What was typed. Where a flag is None, a resumed game keeps what it had."""

    options: GameOptions
    address: Address
    notes: NotesLevel | None
    pace: float

    def server(self, saved: Address | None = None, lost: tuple[str, str] = LOST_SEAT) -> Server:
        """Listen where the flags say, or else where the saved links lead."""
        address = self.address.over(saved or Address())
        return Server(address.host, address.port, address.public_url, lost)


def new_game(flags: Flags, record: Path | None) -> None:
    """Deal a game and serve it."""
    options = flags.options
    ruleset = options.ruleset()
    tell_of_foreign_text(ruleset)
    lineup = options.lineup(ruleset)
    with (
        flags.server() as server,  # First, so that a busy port leaves no record.
        Series.begin(lineup, record_path(record), TableKeys(), options.seed) as series,
    ):
        _host(flags, server, series, ruleset)


def resume_game(flags: Flags, record: Path | None) -> None:
    """Go on with a table, at the address and with the links that it had."""
    options = flags.options
    with Series.resume(record or _latest_table(), options.plugins, options.programs) as series:
        ruleset = _with_files(series.table.ruleset, options, series.keys)
        with flags.server(series.keys.address) as server:
            _host(flags, server, series, ruleset)


def replay_game(flags: Flags, path: Path, viewer: str | None, *, spoil: bool) -> None:
    """Serve a record to step through."""
    record = Record.read(path)
    aliases = record.ruleset.aliases
    you = None if viewer is None else find_name(viewer, record.players, "player", aliases)
    keys = SavedSeats(path).table_keys() or TableKeys()
    ruleset = _with_files(record.ruleset, flags.options, keys)
    replay = Replay(record, ruleset, you, spoil=spoil, level=flags.notes or "deduced")
    link = replay_link(replay, Edition(ruleset, flags.options.plugins), you)
    with flags.server() as server:
        title = f"{ruleset.name}: a replay of {path}"
        _serve_one(server, link, new_key(), "Replay", title, friends=False)


def take_notes(flags: Flags, notes: Path) -> None:
    """Serve the assistant for a cardboard game, at the link that these notes had before."""
    link, saved = assistant_link(notes, flags.options), SavedLink.of(notes)
    try:
        server = flags.server(Address(port=saved.port), lost=LOST_NOTES)
    except ClueError:  # The port that they had may be in use by now.
        server = flags.server(lost=LOST_NOTES)
    with server:
        with suppress(OSError, ClueError):  # The notes can be taken all the same.
            saved.keep(server.address.port)
        title = f"The notes are kept in {notes}"
        _serve_one(server, link, saved.key, "Notes", title, friends=True)


def open_lobby(flags: Flags, chosen: Path | None) -> None:
    """Serve a lobby, with the link and the tables that it had."""
    options, folder = flags.options, chosen or data_folder() / "lobby"
    own = Recipe(tuple(map(_lasting, options.layers)), options.settings)
    choices = Choices(own, options.plugins, list(options.programs))
    about = choices.describe(choices.load_editions(warn=partial(click.echo, err=True)))
    with held_folder(folder) as saved, flags.server(saved.address) as server:
        saved.address, invitations = server.address, server.invitations
        about |= {"notes": flags.notes or "deduced", "shared": invitations.shared}
        venue = Venue(
            folder, server.links, options.plugins, options.programs, flags.pace, options.seed
        )
        notes_link = partial(assistant_link, options=options)
        lobby = Lobby(venue, saved, choices, about, invitations.url, notes_link)
        click.echo(printable(f"A lobby, whose tables are saved in {folder}"))
        invitations.print({"Lobby": saved.key})
        click.echo("Keep this link to yourself: its page makes the invitations.\nCtrl-C stops.")
        server.run(lobby.run, first=lobby.restore)
    again = ["clue", "serve", "--lobby", *([str(chosen)] if chosen else [])]
    again += _repeated("--ruleset", options.layers) + _repeated("--set", options.settings)
    click.echo(
        printable(
            f"To go on, with the same links: {command_line(again + _flags_to_repeat(options))}"
        )
    )


def _serve_one(
    server: Server, link: Link, key: str, label: str, title: str, *, friends: bool
) -> None:
    server.add(link, key)
    click.echo(printable(title))
    server.invitations.print({label: key}, friends=friends)
    click.echo("Ctrl-C stops.")
    server.run()


def _host(flags: Flags, server: Server, series: Series, ruleset: Ruleset) -> None:
    options, keys = flags.options, series.keys
    keys.address, keys.notes = server.address, flags.notes or keys.notes
    keys.referee = keys.referee or (new_key() if len(keys.seats) > 1 else None)
    if options.layers:
        keys.rulesets = [_lasting(layer) for layer in options.layers]
    edition = Edition(ruleset, options.plugins)
    host = Host(series, edition, pace=flags.pace)
    server.links |= table_links(host)
    series.on_deal = _dealt_again
    _remember(series.record)

    click.echo(printable(f"{ruleset.name}, recorded in {series.record}"))
    names = series.names
    labels = {f"{names[p]} ({p})" if p in names else p: key for p, key in keys.seats.items()}
    onlookers = "Onlookers " if "Onlookers" in labels else "Onlookers"  # A player may be called so.
    server.invitations.print(labels | {onlookers: keys.onlooker})
    if keys.referee:
        url = server.invitations.url(keys.referee)
        click.echo(f"To watch, and give the seat of somebody who leaves to a bot: {url}")
    click.echo("Ctrl-C stops.")
    try:
        server.run(host.run)
    finally:
        with suppress(OSError):  # Whoever read the output may have gone.
            _say_farewell(series, options)


def _dealt_again(record: Path) -> None:
    _remember(record_path(record))
    with suppress(OSError):
        click.echo(printable(f"Another game, recorded in {record}"))


def _remember(record: Path) -> None:
    with suppress(OSError):  # A read-only home must not stop a game that is recorded elsewhere.
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / "latest-table").write_bytes(os.fsencode(record.absolute()))


def _latest_table() -> Path:
    """The table that was served last, even between games, unless another game is more recent."""
    records = []
    with suppress(OSError):
        served = Path(os.fsdecode((data_folder() / "latest-table").read_bytes()))
        if served.is_file():
            records.append(served)
    try:
        records.append(latest_unfinished())
    except ClueError:
        if not records:
            raise
    return max(records, key=lambda record: record.stat().st_mtime_ns)


def _with_files(ruleset: Ruleset, options: GameOptions, keys: TableKeys) -> Ruleset:
    """A record's ruleset, with the pictures of `--ruleset` or of the files it was served from."""
    if options.layers:
        return ruleset.with_files_of(options.ruleset())
    if keys.rulesets:
        with suppress(ClueError):
            return ruleset.with_files_of(load_ruleset(*keys.rulesets, plugins=options.plugins))
        theme, looks = ruleset.theme, ruleset.look.values()
        if any((theme.cover, theme.back, theme.board, theme.font, *(it.picture for it in looks))):
            click.echo("warning: its ruleset has moved. For the pictures, add --ruleset.", err=True)
    return ruleset


def _lasting(layer: str) -> str:
    """A `--ruleset` that means the same from any folder."""
    return str(Path(layer).absolute()) if Path(layer).is_file() else layer


def _flags_to_repeat(options: GameOptions) -> list[str]:
    """No file can start a program or load a plugin, so these must be typed again."""
    return _repeated("--plugin", options.plugin_files) + _repeated("--bot", options.bots)


def _repeated(flag: str, values: Iterable[str]) -> list[str]:
    return [part for value in values for part in (flag, value)]


def _say_farewell(series: Series, options: GameOptions) -> None:
    record = str(series.record)
    if series.table.ended:
        replay = command_line(["clue", "replay", record, "--browser"])
        click.echo(printable(f"To see the game again: {replay}"))
    resume = command_line(["clue", "serve", "--resume", record, *_flags_to_repeat(options)])
    click.echo(printable(f"To go on, with the same links: {resume}"))
