from contextlib import ExitStack

import pytest

from tests.web.browsing import browser, visit
from tests.web.serving import Screen, Server

__all__ = ["browser", "visit"]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(stack):
    """Starts `clue serve` on a free port, with bots that do not wait, and game.jsonl as record."""

    def start(*args, new=True, **more):
        usual = ("--port", 0, "--record", "game.jsonl") if new else ()
        return stack.enter_context(Server("--pace", 0, *usual, *args, **more))

    return start


@pytest.fixture
def watch(stack):
    """Opens a link's stream."""

    def open_stream(link, **headers):
        screen = Screen(link, **headers)
        stack.callback(screen.close)
        return screen

    return open_stream
