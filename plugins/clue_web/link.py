"""A secret address with a page, routes and perhaps a stream. It knows nothing of HTTP."""

import asyncio
import inspect
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, TypeAlias
from urllib.parse import quote

from attrs import define, evolve, field, frozen

from clue_core import LANGUAGES, BadFile, ClueError, Ruleset, Wording
from clue_web.feed import Feed, to_text
from clue_web.pictures import for_browser
from clue_web.threads import off_loop

# The files that pages share. From a link's page they are at `../../static/`.
STATIC = Path(__file__).parent / "static"
LOST_PAGE = STATIC / "lost.html"
# The ids of its title and text, for a link that leads nowhere.
LOST_SEAT = "host.lost.title", "host.lost.text"
CLOSED_TABLE = "host.closed", "host.closed.text"
LOST_NOTES = "touch.lost.title", "touch.lost.text"

# No inline script or style, and nothing from another site.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)

KEY = re.compile(r"[\w-]{22,100}", re.ASCII)
MAX_BODY = 64 * 1024

_KINDS = {str: "text", int: "a number", bool: "true or false", list: "a list", dict: "an object"}
_REQUIRED: Any = object()


def new_key() -> str:
    """128 random bits, for a link."""
    return token_urlsafe(16)


class Refused(ClueError):
    """A request that changes nothing. Its reply is `{"error": message, **more}`."""

    def __init__(self, status: int, message: str, **more: object) -> None:
        super().__init__(message)
        self.status, self.more = status, more

    def reply(self) -> "Reply":
        """The refusal as the page gets it."""
        return Reply.of({"error": str(self), **self.more}, self.status)


@frozen
class Request:
    """What a page asks of its link. `path` follows the link, and `params` are its `{parts}`."""

    method: str
    path: str
    query: Mapping[str, list[str]] = field(factory=dict)
    body: bytes = b""
    params: Mapping[str, str] = field(factory=dict)

    def json(self) -> dict[str, Any]:
        """The body, which must be one JSON object."""
        try:
            data = json.loads(self.body)
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise Refused(400, "Send one JSON object.")
        return data

    def field(self, name: str, kind: type, default: Any = _REQUIRED) -> Any:
        """One value of the body, of exactly this type."""
        value = self.json().get(name)
        if value is None and default is not _REQUIRED:
            return default
        if type(value) is not kind:
            raise Refused(422, f'"{name}" must be {_KINDS[kind]}.')
        return value

    def number(self, name: str) -> int:
        """A part of the path, as a whole number."""
        return whole_number(self.params[name])


@frozen
class Reply:
    """What a page is sent. A `filename` makes it a download, and a `cached` one is kept an hour."""

    body: bytes
    media_type: str
    filename: str | None = None
    cached: bool = False
    status: int = 200

    @classmethod
    def of(cls, data: Mapping[str, Any], status: int = 200) -> "Reply":
        """A reply of JSON."""
        return cls(to_text(data).encode(), "application/json", status=status)

    @property
    def headers(self) -> dict[str, str]:
        """What a browser needs to know of the body."""
        headers = {"Cache-Control": "private, max-age=3600" if self.cached else "no-store"}
        if self.filename:
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(self.filename)}"
        return headers | ({"Retry-After": "1"} if self.status == 429 else {})

    def json(self) -> Any:
        """The body of a reply of JSON."""
        return json.loads(self.body)


# It gives a dict for JSON, None for no content, a `Reply`, or the `Path` of a picture or a font.
Handler: TypeAlias = Callable[[Request], Any]


@define(eq=False)
class Link:
    """All that one key opens. `routes` are by method and path, as in "GET picture/{index}".

    A handler that is a plain function may be slow: it runs off the event loop, one at a time.
    A `folder` of static files is served at `files/`.
    """

    page: Path
    routes: Mapping[str, Handler]
    words: Wording
    folder: Path | None = None
    max_body: int = MAX_BODY
    _one_at_a_time: asyncio.Lock = field(factory=asyncio.Lock, init=False)

    async def answer(self, request: Request) -> Reply:
        """The reply to any request but the stream's. A refusal is a reply too."""
        try:
            handler, params = self._route(request)
            call = partial(handler, evolve(request, params=params))
            if inspect.iscoroutinefunction(handler):
                result = await call()
            else:
                async with self._one_at_a_time:
                    result = await off_loop(call)
            return await _as_reply(result)
        except Refused as refusal:
            return refusal.reply()
        except BadFile:  # Its text names paths of the host's machine.
            return Refused(507, self.words.say("host.disk")).reply()
        except ClueError as error:
            return Refused(422, str(error)).reply()

    async def _get_page(self, _: Request) -> Reply:
        return Reply(page_in(self.words, self.page).encode(), "text/html")

    def _route(self, request: Request) -> tuple[Handler, dict[str, str]]:
        refusal = Refused(404, "This link has no such route.")
        for route, handler in {"GET ": self._get_page, **self.routes}.items():
            method, _, path = route.partition(" ")
            pattern = re.sub(r"\\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(path))
            if found := re.fullmatch(pattern, request.path):
                if method == request.method:
                    return handler, found.groupdict()
                refusal = Refused(405, f"That route takes {method}.")
        raise refusal


@define(eq=False)
class LiveLink(Link):
    """A link that also has "GET stream", and the same as "POST stream"."""

    feed: Feed = field(kw_only=True)


class EndedLink(Link):
    """A link that now only says what became of it, and may lead on to an invitation."""

    def __init__(
        self, words: Wording, title: str, text: str, invitation: str | None = None
    ) -> None:
        """`title` and `text` are ids of sentences, and `invitation` is a key."""
        super().__init__(LOST_PAGE, {}, words)
        self.title, self.text, self.invitation = words.say(title), words.say(text), invitation

    async def answer(self, request: Request) -> Reply:
        """A refusal, whatever is asked."""
        return Refused(404, self.title).reply()


def words_in(*wanted: str) -> Wording:
    """For a page that has no game: the first of these languages that we have, or else English."""
    known = (language for asked in wanted for language in LANGUAGES if language == asked)
    return Wording(Ruleset(language=next(known, "en")))


def link_words(words: Wording) -> dict[str, str]:
    """What a page may have to say before it has heard from the host."""
    return {key: text for key, text in words.templates("host").items() if ".link." in key}


def page_in(words: Wording, page: Path) -> str:
    """A page's HTML, with its language and its `link_words`."""
    import html  # A site's pages are made beforehand, and its start need not wait for this.

    start = f'<html lang="{words.language}" data-words="{html.escape(to_text(link_words(words)))}"'
    return page.read_text(encoding="utf-8").replace('<html lang="en"', start, 1)


def whole_number(text: str) -> int:
    """Digits from an address, or a refusal."""
    if not (text.isascii() and text.isdigit() and len(text) <= 15):
        raise Refused(400, "Expected a whole number.")
    return int(text)


async def _as_reply(result: object) -> Reply:
    match result:
        case None:
            return Reply(b"", "", status=204)
        case Path():
            try:
                return Reply(*await off_loop(partial(for_browser, result)), cached=True)
            except BadFile:
                raise Refused(404, "There is no such picture.") from None
        case Mapping():
            return Reply.of(result)
    assert isinstance(result, Reply)
    return result
