"""Runs slow work beside the event loop."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


async def off_loop(work: Callable[[], T]) -> T:
    """The result of some slow work, which is done on a thread of its own."""
    if sys.platform == "emscripten":  # A site's worker has no threads, and is beside its page.
        await asyncio.sleep(0)
        return work()
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except BaseException as error:
                result.set_exception(error)

    # Not `asyncio.to_thread`: its pool is joined at exit, so Ctrl-C would wait for a thinking
    # bot, and a few such bots would leave no thread for the other tables.
    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)
