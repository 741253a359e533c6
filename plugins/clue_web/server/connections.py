"""Keeps the server answering, however many connections say nothing or read nothing."""

import asyncio
import errno
import socket
import sys
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from uvicorn.protocols.http.h11_impl import H11Protocol

from clue_web.allowance import Allowance

STALL_SECONDS = 10
MOST_FILES = 4096  # What the limit of open files is raised to. macOS allows up to 10,240.
MOST_ON_WINDOWS = 480  # It can wait on 512 sockets.
WARNING_SECONDS = 600
FULL = b"The server has too many connections. Try again in a moment.\n"
REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 1\r\n"
    b"Content-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s" % (len(FULL), FULL)
)


def room_for_connections() -> int:
    """Raise this process's limit of open files, and give how many of them may be connections."""
    if sys.platform == "win32":
        return MOST_ON_WINDOWS
    import resource

    def capped(limit: int) -> int:
        return MOST_FILES if limit == resource.RLIM_INFINITY else min(limit, MOST_FILES)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if capped(soft) < capped(hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (capped(hard), hard))
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return capped(soft) // 2  # The rest are for records, bots' pipes and the files being sent.


class Listener(socket.socket):
    """A listening socket that holds at most `room` connections.

    When it is full, the oldest idle one makes way. If none is idle, the newcomer is refused.
    """

    def __init__(self, listening: socket.socket, room: int) -> None:
        super().__init__(fileno=listening.detach())
        self.room = room
        self.connections: dict[Connection, None] = {}  # The oldest first.
        # asyncio accepts a whole queue before it makes the first of their `Connection`s.
        self._just_accepted: WeakValueDictionary[int, socket.socket] = WeakValueDictionary()
        self._warnings = Allowance(1, 1 / WARNING_SECONDS)

    def accept(self) -> tuple[socket.socket, Any]:
        """After a `BlockingIOError`, asyncio comes back on its next round if somebody waits."""
        is_full = len(self.connections) + len(self._just_accepted) >= self.room
        if is_full and (self._make_way() or self._just_accepted):
            raise BlockingIOError
        accepted, address = self._next_in_line()
        if is_full:
            _refuse(accepted)
            raise ConnectionAbortedError
        self._just_accepted[accepted.fileno()] = accepted
        return accepted, address

    def add(self, connection: "Connection") -> None:
        """An accepted socket has become a connection."""
        self._just_accepted.pop(connection.transport.get_extra_info("socket").fileno(), None)
        self.connections[connection] = None

    def _next_in_line(self) -> tuple[socket.socket, Any]:
        """asyncio would print a traceback for each of these errors, many times a second."""
        try:
            return super().accept()
        except OSError as error:
            if error.errno in (errno.ECONNRESET, errno.ENOTCONN):  # Windows: the client has gone.
                raise ConnectionAbortedError from None
            if error.errno in (errno.EMFILE, errno.ENFILE):
                self._make_way()
                raise BlockingIOError from None
            raise

    def _make_way(self) -> bool:
        """Drop the oldest idle connection, if there is one."""
        if self._warnings.take():
            what = "idle ones are dropped, and if none is idle, new ones are refused"
            with suppress(OSError):  # Whoever read the output may have gone.
                print(f"warning: too many connections: {what}.", file=sys.stderr)
        idle = next((it for it in self.connections if it.waits_for_client()), None)
        if idle:
            idle.transport.abort()
        return idle is not None


class Connection(H11Protocol):
    """uvicorn's HTTP connection, which by itself would wait for a client for ever."""

    def __init__(self, *args: Any, listener: Listener, **named: Any) -> None:
        super().__init__(*args, **named)
        self._listener = listener

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._listener.add(self)
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        del self._listener.connections[self]
        self._watchdog.cancel()
        super().connection_lost(exc)

    def waits_for_client(self) -> bool:
        """Whether it is the client's turn: to ask, to finish asking, or to read."""
        return not self._is_being_answered() or self.cycle.more_body

    def _is_being_answered(self) -> bool:
        has_request = self.cycle is not None and not self.cycle.response_complete
        return has_request and not self.transport.get_write_buffer_size()

    def _progress(self) -> tuple[object, ...]:
        """Bytes that trickle in are no progress until they make a request. Bytes read are."""
        return self.cycle, self._is_being_answered(), self.transport.get_write_buffer_size()

    def _watch(self) -> None:
        self._watchdog = self.loop.call_later(
            STALL_SECONDS, self._drop_if_stalled, self._progress()
        )

    def _drop_if_stalled(self, before: tuple[object, ...]) -> None:
        if self._is_being_answered() or self._progress() != before:
            self._watch()
        else:
            self.transport.abort()


def _refuse(accepted: socket.socket) -> None:
    with accepted, suppress(OSError):
        accepted.setblocking(False)
        accepted.send(REFUSAL)
        accepted.recv(64 * 1024)  # To close with the request unread would reset the connection.
