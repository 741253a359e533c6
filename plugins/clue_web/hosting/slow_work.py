"""Whose turn it is to work out odds or a hint."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# Long enough to send an action to every screen before slow work competes for the interpreter.
HEAD_START = 0.03


class SlowWork:
    """Lets one seat of a table count at a time, and none begin while screens are being told."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._not_before = 0.0

    def give_way(self) -> None:
        """An action is on its way to the screens."""
        self._not_before = time.monotonic() + HEAD_START

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for the seats ahead, and then for any action that came meanwhile."""
        async with self._lock:
            while (wait := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            yield
