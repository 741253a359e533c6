"""Links over HTTP: each is at `/s/KEY/`, and the files that their pages share are at `/static/`."""

import asyncio
import html
import mimetypes
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing
from string import Template
from urllib.parse import parse_qs, unquote, urlsplit
from weakref import WeakKeyDictionary

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from clue_core import Wording
from clue_web.allowance import Allowance
from clue_web.feed import Feed
from clue_web.link import (
    LOST_SEAT,
    STATIC,
    EndedLink,
    Link,
    LiveLink,
    Refused,
    Reply,
    Request,
    whole_number,
    words_in,
)

BODY_SECONDS = 10  # For a body to arrive, and then as long again for each megabyte allowed.
BURST, PER_SECOND = 1000, 100  # Requests, for each link.
MAX_STREAMS = 800  # In all.
# No form can send these, and another site's script would have to ask first.
BODY_TYPES = ("application/json", "application/octet-stream")


class App:
    """The ASGI application. `links` may change while it runs."""

    def __init__(
        self,
        links: Mapping[str, Link],
        public_url: str | None,
        max_streams: int = MAX_STREAMS,
        lost: tuple[str, str] = LOST_SEAT,
    ) -> None:
        """`lost` is the ids of the title and the text that an unknown link shows."""
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
        self._links, self._max_streams = links, max_streams
        self._lost = lost
        self._allowances: WeakKeyDictionary[Link, Allowance] = WeakKeyDictionary()
        # A proxy may pass on the public path, or take it off.
        prefix = re.escape(unquote(urlsplit(public_url or "/").path))
        self._paths = re.compile(rf"(?:{prefix}|/)(?:static/(.*)|s/([^/]+)(?:/(.*))?)", re.DOTALL)
        self._prefix = re.compile(rf"^(?:{prefix}|/)")
        self._static = StaticFiles(directory=STATIC)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HttpRequest(scope, receive)
        try:
            response = await self._respond(request)
        except HTTPException as error:
            response = self._refuse(request, Refused(error.status_code, error.detail))
        except Refused as refusal:
            response = self._refuse(request, refusal)
        await response(scope, receive, send)

    async def _respond(self, request: HttpRequest) -> Response:
        found = self._paths.fullmatch(request.scope["path"])
        file, key, path = found.groups() if found else (None, "", None)
        if file is not None:
            return await _file(self._static, file, request)
        # A dict compares a key only after its salted hash, so the time taken gives none away.
        link = self._links.get(key)
        if link is None:
            raise Refused(404, _words_for(request).say("host.no_seat"))
        if isinstance(link, EndedLink) and _wants_page(request):
            return self._ended_page(request, link)
        if path is None:
            return RedirectResponse(f"{key}/")
        if not self._allowances.setdefault(link, Allowance(BURST, PER_SECOND)).take():
            raise Refused(429, link.words.say("host.too_fast"))
        if link.folder and path.startswith("files/"):
            files = StaticFiles(directory=link.folder)
            return await _file(files, path.removeprefix("files/"), request)
        method = "GET" if request.method == "HEAD" else request.method
        body = await _body(request, link.max_body) if method == "POST" else b""
        if self._links.get(key) is not link:  # It was withdrawn while the body was on its way.
            raise Refused(404, link.words.say("host.no_seat"))
        # By POST too, since some tunnels hold the reply to a GET until it ends.
        if isinstance(link, LiveLink) and path == "stream" and request.method in ("GET", "POST"):
            return self._stream(link, request)
        query = parse_qs(request.scope["query_string"].decode("latin-1"), keep_blank_values=True)
        return _response(await link.answer(Request(method, path, query, body)))

    def _stream(self, link: LiveLink, request: HttpRequest) -> Response:
        feed = link.feed
        in_all = sum(it.feed.streams for it in self._links.values() if isinstance(it, LiveLink))
        if feed.streams >= feed.max_streams or in_all >= self._max_streams:
            raise Refused(429, link.words.say("host.crowded"))
        last = request.headers.get("last-event-id") or request.query_params.get("after", "0")
        return _Stream(feed, whole_number(last))

    def _refuse(self, request: HttpRequest, refusal: Refused) -> Response:
        if refusal.status != 404 or not _wants_page(request):
            return _response(refusal.reply())
        unknown = EndedLink(_words_for(request), *self._lost)
        return self._ended_page(request, unknown)

    def _ended_page(self, request: HttpRequest, link: EndedLink) -> Response:
        top, way_on = "../" * self._prefix.sub("", request.scope["path"]).count("/"), ""
        if link.invitation:
            label = html.escape(link.words.say("host.freed.join"))
            way_on = f'<a class="button primary" href="{top}s/{link.invitation}/">{label}</a>'
        page = Template(link.page.read_text(encoding="utf-8")).substitute(
            language=link.words.language,
            top=top,
            title=html.escape(link.title),
            text=html.escape(link.text),
            way_on=way_on,
        )
        return HTMLResponse(page, 404)


class _Stream(StreamingResponse):
    """A feed as server-sent events."""

    def __init__(self, feed: Feed, last_seen: int) -> None:
        # The second header has nginx pass each line on at once.
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__(_events(feed, last_seen), media_type="text/event-stream", headers=headers)
        self._feed = feed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._feed.watched():
            await super().__call__(scope, receive, send)


async def _events(feed: Feed, last_seen: int) -> AsyncIterator[str]:
    opening = "retry: 1000\n\n"
    async with aclosing(feed.stream(last_seen)) as stream:
        async for news in stream:
            rows = [f"id: {n}\ndata: {text}\n\n" if n else f"data: {text}\n\n" for text, n in news]
            yield opening + ("".join(rows) or "event: ping\ndata: {}\n\n")
            opening = ""


async def _file(files: StaticFiles, path: str, request: HttpRequest) -> Response:
    return await files.get_response(files.get_path({"path": f"/{path}"}), request.scope)


async def _body(request: HttpRequest, limit: int) -> bytes:
    if request.headers.get("content-type", "").partition(";")[0].strip() not in BODY_TYPES:
        raise Refused(415, "Send application/json.")
    too_large = Refused(413, f"A request may have {limit:,} bytes at most.")
    if whole_number(request.headers.get("content-length", "0")) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS * (1 + (limit >> 20))):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refused(408, "The request took too long to arrive.") from None
    return bytes(body)


def _response(reply: Reply) -> Response:
    return Response(reply.body, reply.status, reply.headers, reply.media_type or None)


def _wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("accept", "")


def _words_for(request: HttpRequest) -> Wording:
    """With no link there is no game, so the browser's own language is used."""
    wanted = re.findall(r"(?:^|,)\s*([a-z]{2})\b", request.headers.get("accept-language", ""))
    return words_in(*wanted)
