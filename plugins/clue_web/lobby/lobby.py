"""The host's link: it alone can set tables up, start them and close them."""

import asyncio
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import segno
from attrs import evolve

from clue_core import BadFile, ClueError, Wording
from clue_web.allowance import Allowance
from clue_web.feed import Feed
from clue_web.hosting.edition import Edition
from clue_web.link import (
    CLOSED_TABLE,
    LOST_NOTES,
    STATIC,
    EndedLink,
    Handler,
    Link,
    LiveLink,
    Refused,
    Reply,
    Request,
    new_key,
    words_in,
)
from clue_web.lobby import old_files
from clue_web.lobby.choices import Choices, words_of
from clue_web.lobby.plan import Plan
from clue_web.lobby.saved import SavedLobby, SavedTable, load, numbers_in, save
from clue_web.lobby.table import LobbyTable, Venue
from clue_web.threads import off_loop

PAGE = STATIC / "lobby" / "index.html"
MAX_TABLES = 50
MAX_NOTES = 20
MAX_CLOSED = 2000  # How many links of closed tables are remembered, and of closed notes.
NEW_AT_ONCE, NEW_PER_SECOND = 60, 0.5  # Tables and notes.
RESTORE_SECONDS = 10  # After this, the lobby opens and a slow table follows when it can.
REFRESH_SECONDS = 1


class Lobby:
    """The tables of one folder."""

    def __init__(
        self,
        venue: Venue,
        saved: SavedLobby,
        choices: Choices,
        about: dict[str, Any],
        url: Callable[[str], str],
        notes_link: Callable[[Path], Link],
    ) -> None:
        """`about` is what the page starts from, and `url` gives a key's address."""
        self.tables: dict[int, LobbyTable] = {}
        self._venue, self._saved, self._choices = venue, saved, choices
        self._about, self._url, self._notes_link = about, url, notes_link
        self._feed = Feed()
        self._allowance = Allowance(NEW_AT_ONCE, NEW_PER_SECOND)
        self._last_number = max(numbers_in(venue.folder, r"table-(\d{1,9})\b"), default=0)
        venue.links[saved.key] = LiveLink(PAGE, self.routes(), words_in(), feed=self._feed)
        self._mark_closed(saved.closed, CLOSED_TABLE)
        self._mark_closed(saved.closed_notes, LOST_NOTES)
        for number in saved.notes:
            self._open_notes(number)
        self._save(saved)

    def routes(self) -> dict[str, Handler]:
        """Each route of the lobby's link."""
        return {
            "GET choices": self._get_choices,
            "GET qr/{key}": self._get_qr,
            "POST preview": self._choices.preview,
            "POST tables": self._new_table,
            "POST tables/{table}/start": self._start,
            "POST tables/{table}/close": self._close,
            "POST tables/{table}/remove": self._remove,
            "POST tables/{table}/hand-over": self._hand_over,
            "POST tables/{table}/new-link": self._new_link,
            "POST notes": self._new_notes,
            "POST notes/{notes}/close": self._close_notes,
        }

    async def restore(self) -> None:
        """Bring back the saved tables. One that cannot be read stays on disk, with a warning."""
        numbers = numbers_in(self._venue.folder, r"table-(\d{1,9})\.json$")
        self._restoring = [asyncio.create_task(self._restore(number)) for number in numbers]
        if self._restoring:
            await asyncio.wait(self._restoring, timeout=RESTORE_SECONDS)

    async def run(self) -> None:
        """Keep the page up to date with who is away, until cancelled."""
        try:
            while True:
                self._post()
                await asyncio.sleep(REFRESH_SECONDS)
        finally:
            await asyncio.gather(*(table.pause("host.paused") for table in self.tables.values()))

    async def _restore(self, number: int) -> None:
        def read() -> tuple[SavedTable, Edition]:
            path, plugins = self._venue.folder / f"table-{number}.json", self._venue.plugins
            saved = load(path, SavedTable, "Mend it, or remove it: the table's records stay.")
            if saved.rules is None:
                saved = old_files.with_rules(saved, path.with_suffix(".jsonl"), plugins)
                save(path, saved)
            return saved, Edition(saved.ruleset(path, plugins), plugins)

        try:
            table = self._add(number, *await off_loop(read))
        except ClueError as error:
            print(f"warning: table {number} cannot come back: {error}", file=sys.stderr)
        else:
            await table.settled.wait()

    def _add(self, number: int, saved: SavedTable, edition: Edition) -> LobbyTable:
        self.tables[number] = table = LobbyTable(number, saved, edition, self._venue)
        table.on_change = self._post
        self._post()
        return table

    def _post(self) -> None:
        tables = [
            table.describe() | {"invitation": self._address(table.saved.invitation)}
            for _, table in sorted(self.tables.items(), reverse=True)
        ]
        notes = [{"number": n, **self._address(key)} for n, key in self._saved.notes.items()]
        self._feed.post("tables", {"tables": tables})
        self._feed.post("notes", {"notes": notes})

    def _address(self, key: str) -> dict[str, str]:
        return {"key": key, "url": self._url(key)}

    def _save(self, saved: SavedLobby) -> None:
        """If the disk refuses, nothing has changed."""
        save(self._venue.folder / "lobby.json", saved)
        self._saved = saved
        self._post()

    async def _get_choices(self, _: Request) -> dict[str, Any]:
        return self._about

    def _get_qr(self, request: Request) -> Reply:
        if (key := request.params["key"]) not in self._venue.links:
            raise Refused(404, "There is no such link.")
        drawing = io.BytesIO()
        segno.make_qr(self._url(key)).save(drawing, "svg", light="#fff", omitsize=True)
        return Reply(drawing.getvalue(), "image/svg+xml")

    async def _new_table(self, request: Request) -> dict[str, Any]:
        plan, words = Plan.read(request.json()), words_of(request)
        self._expect_room(len(self.tables), MAX_TABLES, words)
        self._expect_calm(words)
        ruleset = await off_loop(partial(self._choices.playable, plan, words))
        edition = await off_loop(partial(Edition, ruleset, self._venue.plugins))
        self._expect_room(len(self.tables), MAX_TABLES, words)  # Another may have come meanwhile.
        number = self._last_number + 1
        saved = SavedTable(plan, self._choices.recipe(plan), rules=ruleset.to_data())
        save(self._venue.folder / f"table-{number}.json", saved)
        self._last_number = number
        self._add(number, saved, edition)
        return {"number": number, **self._address(saved.invitation)}

    async def _start(self, request: Request) -> None:
        self._table(request).start()

    async def _close(self, request: Request) -> None:
        (table := self._table(request)).withdraw()
        del self.tables[table.number]
        self._mark_closed(keys := dict.fromkeys(table.keys, table.language), CLOSED_TABLE)
        closed = self._forget_oldest(self._saved.closed | keys)
        with suppress(BadFile):  # The table is closed all the same.
            self._save(evolve(self._saved, closed=closed))
        self._post()
        await table.pause("host.closed")

    def _mark_closed(self, languages: dict[str, str], sentences: tuple[str, str]) -> None:
        links = {it: EndedLink(words_in(it), *sentences) for it in set(languages.values())}
        self._venue.links.update({key: links[it] for key, it in languages.items()})

    def _forget_oldest(self, closed: dict[str, str]) -> dict[str, str]:
        """Drop the closed links that are past the limit, and give the rest."""
        for key in list(closed)[:-MAX_CLOSED]:
            self._venue.links.pop(key, None)
        return dict(list(closed.items())[-MAX_CLOSED:])

    async def _remove(self, request: Request) -> None:
        self._table(request).remove(request.field("player", str))

    async def _hand_over(self, request: Request) -> None:
        await self._table(request).hand_over(request.field("player", str))
        self._post()

    async def _new_link(self, request: Request) -> dict[str, str]:
        return self._address(self._table(request).new_link(request.field("player", str)))

    async def _new_notes(self, request: Request) -> dict[str, Any]:
        notes, words = self._saved.notes, words_of(request)
        self._expect_room(len(notes), MAX_NOTES, words)
        self._expect_calm(words)
        number = max([0, *notes, *numbers_in(self._venue.folder, r"notes-(\d{1,9})$")]) + 1
        self._save(evolve(self._saved, notes=notes | {number: (key := new_key())}))
        self._open_notes(number)
        return {"number": number, **self._address(key)}

    async def _close_notes(self, request: Request) -> None:
        notes = dict(self._saved.notes)
        if (key := notes.pop(request.number("notes"), None)) is None:
            raise Refused(404, words_of(request).say("host.closed"))
        keys: dict[str, str] = {key: words_of(request).language}
        closed = self._forget_oldest(self._saved.closed_notes | keys)
        self._save(evolve(self._saved, notes=notes, closed_notes=closed))
        self._mark_closed(keys, LOST_NOTES)

    def _open_notes(self, number: int) -> None:
        folder = self._venue.folder / f"notes-{number}"
        try:
            folder.mkdir(exist_ok=True)
            self._venue.links[self._saved.notes[number]] = self._notes_link(folder / "notes.toml")
        except (OSError, BadFile) as error:
            print(f"warning: notes {number} cannot be opened: {error}", file=sys.stderr)

    def _table(self, request: Request) -> LobbyTable:
        if (table := self.tables.get(request.number("table"))) is None:
            raise Refused(404, words_of(request).say("host.closed"))
        return table

    def _expect_room(self, count: int, most: int, words: Wording) -> None:
        if count >= most:
            raise Refused(409, words.say("lobby.full", most=most))

    def _expect_calm(self, words: Wording) -> None:
        if not self._allowance.take():
            raise Refused(429, words.say("host.too_fast"))
