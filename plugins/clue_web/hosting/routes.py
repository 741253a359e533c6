"""The links of a live table and of a replay: what each route reads, and whom it asks."""

from functools import partial
from typing import Any

from clue_core import Suspect
from clue_seat import MARKS
from clue_web.feed import Feed
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.screen import ONLOOKER_STREAMS, BrowserSeat
from clue_web.link import STATIC, Handler, Link, LiveLink, Refused, Reply, Request
from clue_web.page import Replay

PAGE = STATIC / "index.html"


def table_links(host: Host) -> dict[str, Link]:
    """Each link of a table, by its key."""
    keys = host.series.keys
    screens = {key: host.screens[person] for person, key in keys.seats.items()}
    screens[keys.onlooker] = host.screens[None]
    if keys.referee and host.referee:
        screens[keys.referee] = host.referee
    return {key: _SeatRoutes(host, screen).link() for key, screen in screens.items()}


def replay_link(replay: Replay, edition: Edition, you: Suspect | None) -> Link:
    """A record to step through, as one player or an onlooker saw it."""

    def moment(request: Request) -> dict[str, Any]:
        if (after := request.number("after")) not in replay.steps:
            raise Refused(404, "The record has no such moment.")
        return replay.moment(after)

    feed = Feed(ONLOOKER_STREAMS)
    about = {"edition": edition.described, "people": [], "replay": True}
    feed.begin(0, {"you": you, "game": 0, **about, "record": False, "leave": None})
    feed.tell(replay.lines)
    feed.post("steps", {"steps": [replay.steps[0], replay.steps[-1]]})
    routes = edition.routes()
    routes["GET sentence"] = lambda request: replay.sentence(request.query.get("card", []))
    routes["GET review"] = partial(edition.review, replay.whole_story)
    routes["GET moment/{after}"] = moment
    return LiveLink(PAGE, routes, edition.words, feed=feed)


class _SeatRoutes:
    def __init__(self, host: Host, screen: BrowserSeat) -> None:
        self._host, self._screen, self._words = host, screen, host.edition.words

    def link(self) -> Link:
        routes: dict[str, Handler] = {
            **self._host.edition.routes(),
            "GET sentence": self._sentence,
            "GET hint": self._hint,
            "GET review": self._review,
            "GET record": self._record,
            "POST answer": self._answer,
            "POST mark": self._mark,
            "POST dismiss": self._dismiss,
            "POST ready": self._ready,
            "POST hurry": self._hurry,
            "POST again": self._again,
            "POST hand-over": self._hand_over,
            "POST take-back": self._take_back,
        }
        return LiveLink(PAGE, routes, self._words, feed=self._screen.feed)

    async def _sentence(self, request: Request) -> dict[str, Any]:
        return self._screen.lines.sentence(request.query.get("card", []))

    async def _hint(self, _: Request) -> dict[str, Any]:
        if self._screen.level == "seen":
            raise Refused(403, self._words.say("host.no_hints"))
        if (hint := await self._screen.hint()) is None:
            raise Refused(409, self._words.say("host.not_asked"))
        return hint

    async def _review(self, request: Request) -> dict[str, Any]:
        return await self._host.edition.review(self._host.whole_story, request)

    async def _record(self, _: Request) -> Reply:
        host = self._host
        if not host.offers_record:
            raise Refused(403, "The host chose this table's seed, which a record would tell.")
        table = host.table  # Read once: the next game may be dealt at any moment.
        if not (table.record and (host.home or table.ended)):
            raise Refused(409, self._words.say("host.not_over"))
        return Reply(table.record.read_bytes(), "application/jsonl", table.record.name)

    async def _answer(self, request: Request) -> None:
        self._you()
        await self._host.answer(self._screen, request.field("id", int), request.json())

    async def _mark(self, request: Request) -> None:
        you, saved = self._you(), self._host.series.saved
        if (mark := request.json().get("mark", "")) not in (*MARKS, None):
            raise Refused(422, 'A "mark" is "yes", "no", "maybe" or null.')
        card, owner = request.field("card", str), request.field("owner", str)
        self._screen.mark(card, owner, mark, partial(saved.keep_marks, you))

    async def _dismiss(self, _: Request) -> None:
        self._you()
        self._host.dismiss(self._screen)
        self._screen.post_topics()

    async def _ready(self, _: Request) -> None:
        self._host.note_ready(self._you())

    async def _hurry(self, _: Request) -> None:
        if self._host.people:
            self._you()
        self._host.hurry()

    async def _again(self, request: Request) -> None:
        if self._host.people:
            self._you()
        await self._host.another_game(request.field("game", int))

    async def _hand_over(self, request: Request) -> None:
        is_referee = self._screen is self._host.referee
        you = None if is_referee else self._you()
        if (person := request.field("player", str)) not in self._host.people:
            raise Refused(422, '"player" must be the character of a person at this table.')
        if you is None or you == person:
            await self._host.hand_over(person)
        else:
            self._host.vote(you, person)

    async def _take_back(self, _: Request) -> None:
        await self._host.hand_over(self._you(), back=True)

    def _you(self) -> Suspect:
        if self._screen.you is None:
            raise Refused(403, self._words.say("host.only_watching"))
        return self._screen.you
