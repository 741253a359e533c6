"""What one link is sent without asking: its events in order, and the latest line on each topic.

A feed is given nothing but what its seat may know, and sends nothing unless that has changed. So
neither its numbers nor its silences depend on another's secrets.
"""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeAlias

# Each further game at a table counts on from a multiple of this, so no number ever comes twice.
GAME_STRIDE = 1_000_000
PING_SECONDS = 2
MAX_STREAMS = 32

Line: TypeAlias = Mapping[str, Any]


class Message(NamedTuple):
    """A line as JSON, with its number if it is an event."""

    text: str
    number: int | None = None


class Deadline(NamedTuple):
    """A clock on show: whose it is, which one, and the `time.monotonic()` at which it runs out."""

    player: str
    of: str
    end: float


class Feed:
    """The lines of one link, for any number of open pages. Use it on the event loop only."""

    def __init__(self, max_streams: int = MAX_STREAMS) -> None:
        self.streams, self.max_streams = 0, max_streams
        self.on_streams: Callable[[], object] = lambda: None  # A page has come or gone.
        self._hello: Line | None = None
        self._first = 0
        self._events: list[Message] = []
        self._latest: dict[str, tuple[Line, Message]] = {}
        self._clock: Deadline | None = None
        self._changed = asyncio.Event()
        self._closed, self._hang_ups = False, 0

    @property
    def number(self) -> int:
        """The number of the last event. A question that follows it has this as its `id`."""
        return self._first + len(self._events)

    def begin(self, game: int, hello: Line) -> None:
        """Start on a game, counted from 0, and forget the one before."""
        self._hello = hello
        self._first, self._events, self._latest, self._clock = game * GAME_STRIDE, [], {}, None
        self._wake()

    def tell(self, events: Iterable[Line]) -> None:
        """Add the lines of events that this seat saw."""
        for line in events:
            self._events.append(Message(to_text(line), self.number + 1))
            self._wake()

    def post(self, topic: str, line: Line | None) -> None:
        """Replace the line on a topic, or with None withdraw it. A posted line must not change."""
        before, message = self._latest.get(topic, (None, None))
        if line is None:
            self._latest.pop(topic, None)
        elif line is not before:
            self._latest[topic] = line, (new := Message(to_text(line)))
            if new != message:
                self._wake()

    def set_clock(self, clock: Deadline | None) -> None:
        """Show a clock, or none."""
        if clock != self._clock:
            self._clock = clock
            self._wake()

    def close(self, why: str | None = None) -> None:
        """End every stream, once it has sent what it owes and then, if given, the reason."""
        if why and not self._closed:
            self.post("closed", {"closed": why})
        self._closed = True
        self._wake()

    def hang_up(self) -> None:
        """End the streams that are open now, and send them nothing more. New ones may follow."""
        self._hang_ups += 1
        self._wake()

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Count a page for as long as its stream is open."""
        self.streams += 1
        try:
            self.on_streams()
            yield
        finally:
            self.streams -= 1
            self.on_streams()

    async def stream(self, last_seen: int = 0) -> AsyncGenerator[list[Message]]:
        """All that follows the event numbered `last_seen`, now and as it comes.

        After `PING_SECONDS` of silence comes an empty list, so that a page can tell a quiet table
        from a host that has stopped answering.
        """
        hello = clock = None
        sent: dict[str, Message] = {}
        told = last_seen - self._first if self._first <= last_seen <= self.number else 0
        ping_at, hang_ups = 0.0, self._hang_ups
        while hang_ups == self._hang_ups:
            changed, closed, news = self._changed, self._closed, []
            if self._hello is not hello and self._hello:
                told = 0 if hello else told
                hello, sent, clock = self._hello, {}, None
                news.append(Message(to_text({**hello, "after": told})))
            latest = {topic: message for topic, (_, message) in self._latest.items()}
            news += self._events[told:]
            news += [message for topic, message in latest.items() if sent.get(topic) != message]
            if clock != self._clock:
                news.append(_clock_message(self._clock))
            told, sent, clock = len(self._events), latest, self._clock
            if news or time.monotonic() >= ping_at:
                yield news
                ping_at = time.monotonic() + PING_SECONDS
            if closed:
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(ping_at - time.monotonic()):
                    await changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def to_text(line: Line) -> str:
    """JSON that can always be encoded: half a surrogate pair, as a request may hold, is escaped."""
    return json.dumps(line, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _clock_message(clock: Deadline | None) -> Message:
    if clock is None:
        return Message(to_text({"clock": None}))
    seconds = round(max(0.0, clock.end - time.monotonic()), 1)
    return Message(to_text({"clock": {"player": clock.player, "of": clock.of, "seconds": seconds}}))
