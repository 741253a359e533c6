"""The games of one phone or computer, on which the people take turns."""

import asyncio
import json
import shutil
import traceback
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from clue_core import ClueError, GameOptions, Ruleset, written_whole
from clue_web.feed import Feed
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import table_links
from clue_web.hosting.saved import TableKeys
from clue_web.hosting.series import Series
from clue_web.link import STATIC, Handler, Link, LiveLink, Refused, Request, new_key, words_in
from clue_web.lobby.choices import Choices, Recipe, words_of
from clue_web.lobby.guests import Guest, admit, line_up
from clue_web.lobby.plan import Plan

HOME, NOTES = "home", "notes"  # A site keeps no secret from its device, so these keys are plain.
HOME_PAGE = "../../#"  # From a link's page.
PACE = 1.0
RECORD = "game.jsonl"


class Device:
    """One game at a time, saved in `folder`, and the notes of a cardboard game beside it."""

    def __init__(self, folder: Path, choices: Choices, own: Recipe) -> None:
        self._folder, self._choices, self._own = folder, choices, own
        self._plan_file = folder / "plan.json"
        self._feed = Feed()
        self._playing: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()
        routes: dict[str, Handler] = {
            "POST preview": choices.preview,
            "POST new": self._new_game,
            "POST resume": self._resume,
            "POST notes": self._open_notes,
        }
        page = STATIC / "site" / "index.html"
        self.links: dict[str, Link] = {HOME: LiveLink(page, routes, words_in(), feed=self._feed)}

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
            with written_whole(self._plan_file) as scratch:
                saved = {"folder": folder.name, "plan": attrs.asdict(plan)}
                scratch.write_text(json.dumps(saved), encoding="utf-8")
            for old in {*self._folder.glob("game-*")} - {folder}:
                shutil.rmtree(old)
            return self._host(series, ruleset, plan)

    async def _resume(self, request: Request) -> dict[str, Any]:
        async with self._one_at_a_time:
            await self._stop()
            words = words_of(request)
            try:
                saved = json.loads(self._plan_file.read_text(encoding="utf-8"))
                plan = Plan.read(saved["plan"])
                files = self._choices.ruleset(plan, words)
                series = Series.resume(
                    self._folder / saved["folder"] / RECORD, self._choices.plugins
                )
            except (OSError, ValueError, ClueError) as error:
                raise Refused(409, words.say("lobby.site.gone"), detail=str(error)) from None
            return self._host(series, series.table.ruleset.with_files_of(files), plan)

    async def _open_notes(self, _: Request) -> None:
        # Most visitors never open the assistant, and need not wait for its code.
        from clue_web.assistant import assistant_link

        if NOTES not in self.links:
            (self._folder / NOTES).mkdir(exist_ok=True)
            files = tuple(file.path for file in self._choices.plugins.files)
            options = GameOptions(self._own.layers, self._own.settings, files)
            self.links[NOTES] = assistant_link(self._folder / NOTES / "notes.toml", options)

    async def _stop(self) -> None:
        if self._playing:
            self._playing.cancel("host.closed")
            await asyncio.wait([self._playing])

    def _host(self, series: Series, ruleset: Ruleset, plan: Plan) -> dict[str, Any]:
        host = Host(series, Edition(ruleset, self._choices.plugins), pace=PACE, home=HOME_PAGE)
        host.on_publish = partial(self._post_asked, host)
        self._post_asked(host)
        self.links |= (links := table_links(host))
        self._playing = asyncio.create_task(self._play(host, list(links)))
        people = [
            {"player": player, "name": series.names.get(player) or player, "key": key}
            for player, key in series.keys.seats.items()
        ]
        return {
            "edition": plan.edition,
            "name": ruleset.name,
            "language": ruleset.language,
            "people": people,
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
        question = host.table.question
        is_persons = question and question.player in host.people and not host.hurried
        self._feed.post("asked", {"asked": question.player if question and is_persons else None})
