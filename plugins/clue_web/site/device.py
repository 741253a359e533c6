"""The games of one phone or computer, on which the people take turns."""

import asyncio
import json
import shutil
import traceback
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from clue_core import ClueError, Plugins, written_whole
from clue_web.feed import Feed
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import table_links
from clue_web.hosting.saved import TableKeys
from clue_web.hosting.series import Series
from clue_web.link import (
    STATIC,
    Handler,
    Link,
    LiveLink,
    Refused,
    Reply,
    Request,
    new_key,
    words_in,
)
from clue_web.lobby.choices import OWN, Choices, Recipe, words_of
from clue_web.lobby.guests import Guest, admit, line_up
from clue_web.lobby.plan import Plan
from clue_web.site.exported import Browser, Export
from clue_web.site.kept_edition import LIST, KeptEdition, digests_by_route
from clue_web.site.notes_shelf import NotesShelf

HOME, NOTES = "home", "notes"  # A site keeps no secret from its device, so these keys are plain.
HOME_PAGE = "../../#"  # From a link's page.
PACE = 1.0
RECORD = "game.jsonl"


class Device:
    """One game at a time, saved in `folder`, and the notes of a cardboard game beside it."""

    def __init__(self, folder: Path, export: Export, browser: Browser) -> None:
        self._folder, self._export, self._browser = folder, export, browser
        own = Recipe(tuple(str(export.root / layer) for layer in export.layers), ())
        plugins = Plugins(export.root / file for file in export.plugins)
        self._choices = Choices(own, plugins, shipped=not own.layers)
        self._plan_file, self._shelf = folder / "plan.json", NotesShelf(folder / NOTES)
        self._feed = Feed()
        self._tasks: list[asyncio.Task[None]] = []  # The game, and the copying of its pictures.
        self._one_at_a_time = asyncio.Lock()
        routes: dict[str, Handler] = {
            "POST preview": self._choices.preview,
            "POST teams": self._choices.teams,
            "POST new": self._new_game,
            "POST resume": self._resume,
            "GET record": self._record,
            "GET kept/{digest}": self._kept_file,
            "POST notes": self._open_notes,
            "GET notes": self._shelf.listed,
            "GET notes/{file}": self._shelf.download,
            "POST notes/{file}/reopen": self._shelf.reopen,
            "POST notes/{file}/delete": self._shelf.delete,
        }
        page = STATIC / "site" / "index.html"
        self.links: dict[str, Link] = {HOME: LiveLink(page, routes, words_in(), feed=self._feed)}

    def saved_game(self) -> tuple[Path, Plan]:
        """The folder of the saved game, and what was asked for. Raises `OSError` with none."""
        saved = json.loads(self._plan_file.read_text(encoding="utf-8"))
        return self._folder / saved["folder"], Plan.read(saved["plan"])

    def game_of_release_2(self) -> tuple[Path, str] | None:
        """The folder and the edition of a saved game that has no copies of its own yet."""
        if not self._plan_file.exists():
            return None
        folder, plan = self.saved_game()
        return None if (folder / LIST).exists() else (folder, plan.edition)

    def notes_of_release_2(self) -> list[Path]:
        """Those that name a file of the site."""
        return [file for file in self._shelf.files() if b'"../../site/' in file.read_bytes()]

    async def _new_game(self, request: Request) -> dict[str, Any]:
        words, plugins = words_of(request), self._choices.plugins
        plan, people = Plan.read(request.field("plan", dict)), request.field("guests", list)
        ruleset = self._choices.playable(attrs.evolve(plan, people=len(people)), words)
        guests: list[Guest] = []
        for name, character in people:
            guests.append(admit(name, character, guests, ruleset, words))
        async with self._one_at_a_time:
            await self._stop()
            # The game before is kept until this one has been dealt.
            folder = self._folder / f"game-{new_key()}"
            lineup = line_up(guests, plan.bots, ruleset, plugins)
            series = Series.begin(lineup, folder / RECORD, TableKeys(notes=plan.notes))
            export = self._export
            kept = KeptEdition(folder, export.stamp, export.plugins, export.digests[plan.edition])
            kept.write(export.root)
            with written_whole(self._plan_file) as scratch:
                saved = {"folder": folder.name, "plan": attrs.asdict(plan)}
                scratch.write_text(json.dumps(saved), encoding="utf-8")
            for old in {*self._folder.glob("game-*")} - {folder}:
                shutil.rmtree(old)
            return self._host(series, Edition(ruleset, plugins), plan, kept)

    async def _resume(self, request: Request) -> dict[str, Any]:
        async with self._one_at_a_time:
            await self._stop()
            words = words_of(request)
            try:
                folder, plan = self.saved_game()
                kept = KeptEdition.read(folder)
                if kept.stamp == self._export.stamp:
                    plugins, files = self._choices.plugins, self._choices.ruleset(plan, words)
                    series = Series.resume(folder / RECORD, plugins)
                    ruleset = series.table.ruleset.with_files_of(files)
                else:
                    await kept.fetch_files(self._export, self._browser)
                    series = Series.resume(folder / RECORD, plugins := kept.plugins())
                    ruleset = kept.with_files(series.table.ruleset)
            except (OSError, ValueError, ClueError) as error:
                raise Refused(409, words.say("lobby.site.gone"), detail=str(error)) from None
            return self._host(series, Edition(ruleset, plugins), plan, kept)

    def _record(self, request: Request) -> Reply:
        """The latest record, whether or not the game can go on."""
        records = self._folder.glob("game-*/*.jsonl")
        if record := max(records, key=lambda file: file.stat().st_mtime, default=None):
            return Reply(record.read_bytes(), "application/jsonl", record.name)
        raise Refused(404, words_of(request).say("lobby.site.gone"))

    def _kept_file(self, request: Request) -> Reply:
        copy = self.saved_game()[0] / request.params["digest"]
        return Reply(copy.read_bytes(), "application/octet-stream")

    async def _open_notes(self, _: Request) -> None:
        # Most visitors never open the assistant, and need not wait for its code. The command
        # line's comes with `GameOptions`.
        from clue_core import GameOptions
        from clue_web.assistant import assistant_link
        from clue_web.site.notes_heading import notes_options

        self._shelf.folder.mkdir(exist_ok=True)
        options = GameOptions()
        if OWN in self._choices.editions:
            edition = self._choices.ruleset(Plan(OWN), words_in())
            options = notes_options(edition.to_data())
        self.links[NOTES] = assistant_link(self._shelf.open, options)

    async def _stop(self) -> None:
        while self._tasks:
            task = self._tasks.pop()
            task.cancel("host.closed")
            await asyncio.wait([task])

    def _host(
        self, series: Series, edition: Edition, plan: Plan, kept: KeptEdition
    ) -> dict[str, Any]:
        ruleset, is_current = edition.ruleset, kept.stamp == self._export.stamp
        host = Host(series, edition, pace=PACE, home=HOME_PAGE, can_be_watched=False)
        host.on_publish = partial(self._post_asked, host)
        self._post_asked(host)
        self.links |= (links := table_links(host))
        work = self._play(host, list(links)), kept.fetch_files(self._export, self._browser)
        self._tasks = [asyncio.create_task(it) for it in work]
        people = [
            {"player": player, "name": series.names.get(player) or player, "key": key}
            for player, key in series.keys.seats.items()
        ]
        return {
            "edition": plan.edition,
            "name": ruleset.name,
            "language": ruleset.language,
            "people": people,
            "kept": None if is_current else digests_by_route(ruleset),
        }

    async def _play(self, host: Host, keys: list[str]) -> None:
        with host.series:
            try:
                await host.run()
            except Exception:
                traceback.print_exc()  # To the browser's console. The page says that it stopped.
            finally:
                for key in keys:
                    del self.links[key]

    def _post_asked(self, host: Host) -> None:
        is_persons = host.asked in host.people and not host.hurried
        self._feed.post("asked", {"asked": host.asked if is_persons else None})
