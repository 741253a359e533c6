"""What one link is sent, as server-sent events.

A feed is given nothing but what its seat may know, and sends nothing unless that has changed. So
neither its numbers nor its silences depend on another's secrets.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import suppress
from typing import Any

from clue_core import Event, Narrator, Ruleset, Suspect, to_json

# Each further game at a table counts on from a multiple of this, so no number ever comes twice.
GAME_STRIDE = 1_000_000
PING_SECONDS = 15

Line = Mapping[str, Any]


class Feed:
    """One seat's events in order, and the latest line on each other topic."""

    def __init__(self, you: Suspect | None) -> None:
        self.you = you
        self.streams = 0
        self._hello: Line = {}
        self._first = 0
        self._events: list[bytes] = []
        self._latest: dict[str, bytes] = {}
        self._clock: tuple[Line, float] | None = None
        self._changed = asyncio.Event()
        self._closed = False

    @property
    def number(self) -> int:
        """The number of the last event. A question that follows it has this as its `id`."""
        return self._first + len(self._events)

    def begin(self, ruleset: Ruleset, game: int, about: Line) -> None:
        """Start on a game, counted from 0, and forget the one before."""
        self._hello = {"you": self.you, "game": game, **about}
        self._narrator = Narrator(ruleset, self.you)
        self._first, self._events, self._latest, self._clock = game * GAME_STRIDE, [], {}, None
        self._wake()

    def tell(self, events: Iterable[Event]) -> None:
        """Add events that this seat saw, each with its words."""
        for event in events:
            line = to_json(event) | {"said": self._narrator.tell(event)}
            self._events.append(b"id: %d\n" % (self.number + 1) + _message(line))
            self._wake()

    def post(self, topic: str, line: Line | None) -> None:
        """Replace the line on a topic, or with None withdraw it."""
        if line is None:
            self._latest.pop(topic, None)
        elif self._latest.get(topic) != (message := _message(line)):
            self._latest[topic] = message
            self._wake()

    def set_clock(self, clock: tuple[Line, float] | None) -> None:
        """Show a clock that runs out at a `time.monotonic()`, or none."""
        if clock != self._clock:
            self._clock = clock
            self._wake()

    def close(self) -> None:
        """End every stream, once it has sent what it owes."""
        self._closed = True
        self._wake()

    async def stream(self, last_seen: int = 0) -> AsyncIterator[bytes]:
        """All that follows the event numbered `last_seen`, now and as it comes."""
        hello = clock = None
        sent: dict[str, bytes] = {}
        told = last_seen - self._first if self._first <= last_seen <= self.number else 0
        news = [b"retry: 1000\n\n"]
        while True:
            changed = self._changed
            if hello is not self._hello:
                told = 0 if hello else told
                hello, sent, clock = self._hello, {}, None
                news.append(_message({**hello, "after": told}))
            news += self._events[told:]
            news += [line for topic, line in self._latest.items() if sent.get(topic) != line]
            if clock != self._clock:
                news.append(_clock_message(self._clock))
            told, sent, clock = len(self._events), dict(self._latest), self._clock
            closed = self._closed
            if news:
                yield b"".join(news)
            if closed:
                return
            news = [b"event: ping\ndata: {}\n\n"]
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await changed.wait()
                news = []

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _message(line: Line) -> bytes:
    return b"data: " + json.dumps(line, ensure_ascii=False).encode() + b"\n\n"


def _clock_message(clock: tuple[Line, float] | None) -> bytes:
    if clock is None:
        return _message({"clock": None})
    about, end = clock
    return _message({"clock": {**about, "seconds": round(max(0.0, end - time.monotonic()), 1)}})
