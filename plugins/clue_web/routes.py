"""The routes. All but the page's own files are under `/s/KEY/`, and the key says who is asking."""

import asyncio
import mimetypes
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from pathlib import Path
from secrets import compare_digest
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from clue_core import BadFile, Contradiction, Event, IllegalAction, Wording, read_answer
from clue_odds import review_game
from clue_web import drawing, guard
from clue_web.feed import Feed
from clue_web.host import Host, Stale
from clue_web.keys import MARKS
from clue_web.replay import Replay
from clue_web.threads import off_loop

STATIC = Path(__file__).parent / "static"
PICTURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}
STATUSES = {ClientDisconnect: 400, Stale: 409, IllegalAction: 422, Contradiction: 422, BadFile: 507}

Handler = Callable[[Request, str], Awaitable[Response]]


class Site:
    """What a live table and a replay both serve."""

    def __init__(self, game: Host | Replay, feeds: Mapping[str, Feed]) -> None:
        self.feeds, self._game = feeds, game
        self._allowances: dict[str, guard.Allowance] = defaultdict(guard.Allowance)
        self._board = drawing.board(game.ruleset)
        self._reviewed: list[Event] | None = None
        self._reviews: dict[bool, asyncio.Task[list[str]]] = {}

    async def run(self) -> None:
        """Do what the game does by itself, until cancelled."""
        await asyncio.Event().wait()

    def handlers(self) -> dict[str, Handler]:
        """Each route under a link, as its method and path."""
        return {
            "GET ": self._page,
            "GET stream": self._stream,
            "GET board.svg": self._drawing,
            "GET picture/{index}": self._picture,
            "GET sentence": self._sentence,
            "GET review": self._get_review,
        }

    def app(self, host: str) -> guard.Guard:
        """The ASGI application, for a server that listens on `host`."""
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
        routes: list[Route | Mount] = [Mount("/static", StaticFiles(directory=STATIC))]
        for route, handler in self.handlers().items():
            method, _, path = route.partition(" ")
            routes.append(Route(f"/s/{{key}}/{path}", self._keyed(handler), methods=[method]))
        errors: dict[Any, Any] = {kind: partial(_refuse, code) for kind, code in STATUSES.items()}
        errors[HTTPException] = _refuse_request
        app = Starlette(routes=routes, exception_handlers=errors, max_body_size=guard.MAX_BODY)
        return guard.Guard(app, host)

    def _opened(self, key: str) -> None:
        """A stream has been opened with this key."""

    def _keyed(self, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            key = request.path_params["key"]
            if not (key.isascii() and any(compare_digest(key, known) for known in self.feeds)):
                raise HTTPException(404, "This link is for no seat at this table.")
            if not self._allowances[key].take():
                raise HTTPException(429, "Too many requests. Wait a moment.", {"Retry-After": "1"})
            return await handler(request, key)

        return endpoint

    async def _page(self, request: Request, key: str) -> Response:
        return FileResponse(STATIC / "index.html")

    async def _stream(self, request: Request, key: str) -> Response:
        feed = self.feeds[key]
        if feed.streams >= (guard.SEAT_STREAMS if feed.you else guard.ONLOOKER_STREAMS):
            raise HTTPException(429, "This link is open on too many screens.")
        last = request.headers.get("last-event-id") or request.query_params.get("after", "0")
        stream = _Stream(feed, _number(last))
        self._opened(key)
        return stream

    async def _drawing(self, request: Request, key: str) -> Response:
        if self._board is None:
            raise HTTPException(404, "This game has no board.")
        return Response(self._board, media_type="image/svg+xml")

    async def _picture(self, request: Request, key: str) -> Response:
        files = list(self._game.ruleset.pictures.values())
        index = _number(request.path_params["index"])
        kind = PICTURE_TYPES.get(files[index].suffix.lower()) if index < len(files) else None
        if kind is None or not files[index].is_file():
            raise HTTPException(404, "There is no such picture.")
        cached = {"Cache-Control": "private, max-age=3600"}
        return FileResponse(files[index], media_type=kind, headers=cached)

    async def _sentence(self, request: Request, key: str) -> Response:
        ruleset, cards = self._game.ruleset, request.query_params.getlist("card")
        if not {*cards} <= {*ruleset.cards.all}:
            raise HTTPException(422, "Name cards of this game.")
        return JSONResponse({"sentence": Wording(ruleset).sentence(cards)})

    async def _get_review(self, request: Request, key: str) -> Response:
        story = self._game.whole_story
        if story is None:
            raise Stale("The review comes when the game is over.")
        if self._reviewed is not story:
            self._reviewed, self._reviews = story, {}
        full = "full" in request.query_params
        if full not in self._reviews:  # Worked out once, however many ask.
            self._reviews[full] = asyncio.create_task(off_loop(partial(_review, story, full)))
        return JSONResponse({"lines": await asyncio.shield(self._reviews[full])})


class TableSite(Site):
    """A game in play."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, {key: seat.feed for key, seat in host.seats.items()})
        self._host = host

    async def run(self) -> None:
        await self._host.run()

    def handlers(self) -> dict[str, Handler]:
        return super().handlers() | {
            "POST answer": self._answer,
            "POST mark": self._mark,
            "POST again": self._again,
            "GET hint": self._hint,
        }

    def _opened(self, key: str) -> None:
        self._host.arrive(self._host.seats[key])

    async def _answer(self, request: Request, key: str) -> Response:
        self._need_seat(key)
        data = await _object(request)
        await self._host.answer(self._host.seats[key], _field(data, "id", int), read_answer(data))
        return Response(status_code=204)

    async def _mark(self, request: Request, key: str) -> Response:
        self._need_seat(key)
        data = await _object(request)
        if (mark := data.get("mark", "")) not in (*MARKS, None):
            raise HTTPException(422, 'A "mark" is "yes", "no", "maybe" or null.')
        card, owner = _field(data, "card", str), _field(data, "owner", str)
        self._host.mark(self._host.seats[key], card, owner, mark)
        return Response(status_code=204)

    async def _again(self, request: Request, key: str) -> Response:
        if self._host.people:
            self._need_seat(key)
        await self._host.another_game(_field(await _object(request), "game", int))
        return Response(status_code=204)

    async def _hint(self, request: Request, key: str) -> Response:
        seat = self._host.seats[key]
        if seat.level == "seen":
            raise HTTPException(403, "At this table, players make their own deductions.")
        hint = await seat.hint() if seat.question else None
        if hint is None:
            raise Stale("You are not asked anything now.")
        return JSONResponse(hint)

    def _need_seat(self, key: str) -> None:
        if self.feeds[key].you is None:
            raise HTTPException(403, "Onlookers only watch.")


class ReplaySite(Site):
    """A record."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay, {replay.key: replay.feed})
        self._replay = replay

    def handlers(self) -> dict[str, Handler]:
        return super().handlers() | {"GET moment/{after}": self._moment}

    async def _moment(self, request: Request, key: str) -> Response:
        after = _number(request.path_params["after"])
        if after not in self._replay.steps:
            raise HTTPException(404, "The record has no such moment.")
        return JSONResponse(await off_loop(partial(self._replay.moment, after)))


class _Stream(StreamingResponse):
    """A feed's stream, counted for as long as it is open."""

    def __init__(self, feed: Feed, last_seen: int) -> None:
        super().__init__(feed.stream(last_seen), media_type="text/event-stream")
        self._feed = feed
        feed.streams += 1

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._feed.streams -= 1


def _review(story: list[Event], full: bool) -> list[str]:
    review = review_game(story)
    return review.lines() if full else review.summary()


async def _object(request: Request) -> dict[str, Any]:
    # No form can send this type, and another site's script would have to ask first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "Send application/json.")
    try:
        async with asyncio.timeout(guard.BODY_SECONDS):
            data = await request.json()
    except TimeoutError:
        raise HTTPException(408, "The request took too long to arrive.") from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise HTTPException(400, "Send one JSON object.")
    return data


def _field(data: Mapping[str, Any], name: str, kind: type) -> Any:
    if type(data.get(name)) is not kind:
        raise HTTPException(422, f'"{name}" must be {"a number" if kind is int else "text"}.')
    return data[name]


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 15):
        raise HTTPException(400, "Expected a whole number.")
    return int(text)


async def _refuse(status: int, request: Request, error: Exception) -> Response:
    # A file's error names paths of the host's machine.
    message = "The host's disk refused that." if isinstance(error, BadFile) else str(error)
    return JSONResponse({"error": message}, status)


async def _refuse_request(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return FileResponse(STATIC / "lost.html", 404)
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
