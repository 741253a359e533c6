"""One of a lobby's tables: it gathers its guests, plays, and fails without harm to the others."""

import asyncio
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from attrs import evolve, frozen

from clue_core import HUMAN, MAX_OWN_NAME, BadFile, ClueError, Plugins, printable
from clue_web.feed import Feed
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import table_links
from clue_web.hosting.saved import TableKeys
from clue_web.hosting.screen import ONLOOKER_STREAMS
from clue_web.hosting.series import Series
from clue_web.link import KEY, STATIC, EndedLink, Handler, Link, LiveLink, Refused, Request, new_key
from clue_web.lobby.choices import form_words
from clue_web.lobby.guests import Guest, admit, likely_teams, line_up
from clue_web.lobby.saved import SavedTable, save
from clue_web.threads import off_loop

JOIN_PAGE = STATIC / "lobby" / "join.html"

State = Literal["waiting", "starting", "playing", "stopped"]


@frozen
class Venue:
    """What all the tables of a lobby share."""

    folder: Path
    links: dict[str, Link]
    plugins: Plugins
    programs: Mapping[str, str]
    pace: float
    seed: str | None


class LobbyTable:
    """A guest's key opens the waiting page until the game starts, and from then on their seat."""

    def __init__(self, number: int, saved: SavedTable, edition: Edition, venue: Venue) -> None:
        self.number, self.saved = number, saved
        self.state: State = "waiting"
        self.on_change: Callable[[], object] = lambda: None
        self.settled = asyncio.Event()  # Clear while a game is being dealt or resumed.
        self._edition, self._words, self._venue = edition, edition.words, venue
        self._file = venue.folder / f"table-{number}.json"
        self._record = self._file.with_suffix(".jsonl")
        self._host: Host | None = None
        self._playing: asyncio.Task[None] | None = None
        self._waiting: dict[str, Feed] = {}  # By key: the feeds of the pages that are no seat's.
        self.keys: set[str] = set()  # Of all its links.
        self.language = edition.words.language
        self._open_door(saved.invitation, None)
        for guest in saved.guests:
            self._open_door(guest.key, guest)
        for key in saved.freed:
            self._mark_freed(key)
        if self._record.exists() or len(saved.guests) >= saved.plan.people:
            self.start()
        else:
            self.settled.set()
            self._post()

    def start(self) -> None:
        """Deal, with bots in the seats that nobody took; or go on with a game that has stopped."""
        if self.state not in ("waiting", "stopped") or not self.saved.guests:
            raise Refused(409, self._words.say("lobby.cannot_start"))
        self.state = "starting"
        self.settled.clear()
        self._playing = asyncio.create_task(self._play())
        self._post()

    def remove(self, character: str) -> None:
        """Free a character, before the game starts."""
        guest = self._guest(character)
        self._expect_waiting()
        remembered = self.saved.freed
        self._save(self.saved.without(guest))
        for forgotten in set(remembered) - set(self.saved.freed):
            del self._venue.links[forgotten]
            self.keys.remove(forgotten)
        feed = self._waiting.pop(guest.key)
        feed.post("freed", {"freed": True})
        feed.close()
        self._mark_freed(guest.key)
        self._post()

    async def hand_over(self, character: str) -> None:
        """Give a guest's seat to a bot."""
        await self._live_host().hand_over(self._guest(character).character)

    def new_link(self, character: str) -> str:
        """A new key for a guest who has lost theirs. The old one opens nothing from now on.

        Nor does the invitation lead their old browser back, since it may be in other hands.
        """
        host, old, links = self._live_host(), self._guest(character), self._venue.links
        new = Guest(old.name, character, new_key())
        guests = [new if guest is old else guest for guest in self.saved.guests]
        self._save(evolve(self.saved, guests=guests))
        links[new.key] = links.pop(old.key)
        self.keys ^= {old.key, new.key}
        host.screens[character].feed.hang_up()
        host.series.keys.seats[character] = new.key
        host.series.save_keys()
        return new.key

    async def pause(self, why: str) -> None:
        """Stop playing, and tell the pages why with a sentence of the catalogue."""
        for feed in self._waiting.values():
            feed.close(self._words.say(why))
        if self._playing:
            self._playing.cancel(why)
            await asyncio.wait([self._playing])
        self.settled.set()

    def withdraw(self) -> None:
        """Forget the table for good. Its records stay."""
        try:
            self._file.unlink(missing_ok=True)
        except OSError as error:
            raise BadFile.at(self._file, None, f"cannot be removed: {error.strerror}") from None

    def describe(self) -> dict[str, Any]:
        """What the lobby and the invitation both show. It has no key of a seat."""
        plan, host = self.saved.plan, self._host
        guests = [
            {"name": guest.name, "character": guest.character, **self._presence(guest)}
            for guest in self.saved.guests
        ]
        return {
            "number": self.number,
            "name": self._edition.ruleset.name,
            "state": "over" if host and host.whole_story else self.state,
            "rules": plan.rules,
            "bots": plan.bots if self.state == "waiting" else self._bots(),
            "people": plan.people,
            "guests": guests,
            "teams": self._teams(),
            "watch": host and host.series.keys.onlooker,
        }

    def _bots(self) -> list[str]:
        """Those of the plan, and one for each seat that nobody took."""
        plan = self.saved.plan
        return [*plan.bots, *[self._edition.stand_in] * (plan.people - len(self.saved.guests))]

    def _teams(self, *newcomers: str) -> list[list[str]]:
        plan, taken = self.saved.plan, [guest.character for guest in self.saved.guests]
        return likely_teams(
            self._edition.ruleset, [*taken, *newcomers], plan.people + len(plan.bots)
        )

    def _presence(self, guest: Guest) -> dict[str, bool]:
        if not (host := self._host):
            return {"away": False, "bot": False}
        is_bots = host.table.seats[guest.character] != HUMAN
        return {"away": not host.attendance.is_here(guest.character), "bot": is_bots}

    async def _play(self) -> None:
        venue = self._venue
        try:
            series = await off_loop(self._open_series)
            try:
                invitation = self.saved.invitation
                host = Host(series, self._edition, pace=venue.pace, invitation=invitation)
                self._host = host
                venue.links.update(links := table_links(host))
                self.keys |= {*links}
                self._set_state("playing")
                for guest in self.saved.guests:
                    self._waiting.pop(guest.key, Feed()).close()
                await host.run()
            finally:
                await off_loop(series.close)
        except Exception as error:
            why = str(error) if isinstance(error, ClueError) else traceback.format_exc()
            lines = f"Table {self.number} has stopped: {why}".splitlines()
            print(*map(printable, lines), sep="\n", file=sys.stderr)
            self._host = None
            self._set_state("stopped")

    def _open_series(self) -> Series:
        venue, plan, guests = self._venue, self.saved.plan, self.saved.guests
        seats = {guest.character: guest.key for guest in guests}
        if self._record.exists():
            series = Series.resume(self._record, venue.plugins, venue.programs)
            if seats.keys() != series.keys.seats.keys():
                series.close()
                raise BadFile.at(self._file, None, f"has other people than {self._record.name}")
            series.keys.seats |= seats
        else:
            ruleset = self._edition.ruleset
            lineup = line_up(guests, self._bots(), ruleset, venue.plugins, venue.programs)
            seed = venue.seed and f"{venue.seed[:170].strip()}-table-{self.number}"
            series = Series.begin(lineup, self._record, TableKeys(seats), seed)
        series.keys.notes, series.was_served = plan.notes, True
        return series

    def _set_state(self, state: State) -> None:
        self.state = state
        self.settled.set()
        self._post()

    def _post(self) -> None:
        table = self.describe()
        for feed in self._waiting.values():
            feed.post("waiting", {"waiting": table})
        self.on_change()

    def _open_door(self, key: str, guest: Guest | None) -> None:
        routes: dict[str, Handler] = self._edition.routes()
        routes["GET welcome"] = partial(self._welcome, guest)
        if guest:
            routes["POST leave"] = partial(self._leave, guest)
        else:
            routes |= {"POST join": self._join, "POST seat": self._find_seat}
            routes["POST teams"] = self._teams_with
        self._waiting[key] = feed = Feed() if guest else Feed(ONLOOKER_STREAMS)
        self._venue.links[key] = LiveLink(JOIN_PAGE, routes, self._words, feed=feed)
        self.keys.add(key)

    def _mark_freed(self, key: str) -> None:
        ended = EndedLink(self._words, "host.freed", "host.freed.text", self.saved.invitation)
        self._venue.links[key] = ended
        self.keys.add(key)

    async def _welcome(self, guest: Guest | None, _: Request) -> dict[str, Any]:
        return {
            "edition": self._edition.described,
            "characters": self._edition.ruleset.characters,
            "words": form_words(self._words),
            "invitation": self.saved.invitation,
            "longest_name": MAX_OWN_NAME,
            "notices": self._words.foreign_text_notices(self._edition.ruleset),
            "you": guest and guest.character,
        }

    async def _join(self, request: Request) -> dict[str, str]:
        name, character = request.field("name", str), request.field("character", str)
        browser = _browser(request)
        if seated := self._guest_at(browser):
            return {"key": seated.key}
        self._expect_waiting()
        if not name.strip():
            raise Refused(422, self._words.say("lobby.name.missing"))
        guest = admit(name, character, self.saved.guests, self._edition.ruleset, self._words)
        guest.browser = browser
        self._save(evolve(self.saved, guests=[*self.saved.guests, guest]))
        self._open_door(guest.key, guest)
        self._post()
        if len(self.saved.guests) == self.saved.plan.people:
            self.start()
            await self.settled.wait()  # So that the last guest goes straight to their seat.
        return {"key": guest.key}

    async def _teams_with(self, request: Request) -> dict[str, Any]:
        """The teams if one more guest took a character, for whom it is the last chance to see."""
        character = request.field("character", str)
        free = {*self._edition.ruleset.characters} - {it.character for it in self.saved.guests}
        return {"teams": self._teams(character) if character in free else self._teams()}

    async def _find_seat(self, request: Request) -> dict[str, str | None]:
        guest = self._guest_at(_browser(request))
        return {"key": guest.key if guest else None}

    def _guest_at(self, browser: str | None) -> Guest | None:
        known = {guest.browser: guest for guest in self.saved.guests}
        return known.get(browser) if browser else None

    async def _leave(self, guest: Guest, _: Request) -> None:
        self.remove(guest.character)

    def _save(self, saved: SavedTable) -> None:
        """If the disk refuses, nothing has changed."""
        save(self._file, saved)
        self.saved = saved

    def _guest(self, character: str) -> Guest:
        guest = next((guest for guest in self.saved.guests if guest.character == character), None)
        if guest is None:
            raise Refused(409, self._words.say("lobby.no_guest"))
        return guest

    def _expect_waiting(self) -> None:
        if self.state != "waiting":
            raise Refused(409, self._words.say("lobby.join.started"))

    def _live_host(self) -> Host:
        if self._host is None:
            raise Refused(409, self._words.say("lobby.not_playing"))
        return self._host


def _browser(request: Request) -> str | None:
    browser: str | None = request.field("browser", str, None)
    if browser is not None and not KEY.fullmatch(browser):
        raise Refused(422, '"browser" must be a secret of 22 to 100 letters and digits.')
    return browser
