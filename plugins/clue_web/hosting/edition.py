"""An edition as it is served: described and drawn once, for every link of a table."""

import asyncio
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from clue_core import Event, Plugins, Ruleset, Wording
from clue_web.link import Handler, Refused, Reply, Request
from clue_web.page import board_svg, card_emblems, describe_edition, edition_files, review
from clue_web.threads import off_loop


class Edition:
    """Making one runs plugins, so it is done off the event loop."""

    def __init__(self, ruleset: Ruleset, plugins: Plugins) -> None:
        """`ruleset` has its picture files, which a record's lacks."""
        self.ruleset, self.words = ruleset, Wording(ruleset)
        self.described = describe_edition(ruleset, plugins)
        self.stand_in = plugins.usual_bot()  # The bot that takes an absent person's seat.
        self._files = edition_files(ruleset)
        self._reviewed: list[Event] | None = None
        self._reviews: dict[bool, asyncio.Task[dict[str, Any]]] = {}

    def routes(self) -> dict[str, Handler]:
        """The board, the pictures and the font."""
        return {
            "GET board.svg": self._get_board,
            "GET emblems": self._get_emblems,
            "GET picture/{index}": self._get_picture,
            "GET theme/{part}": self._get_theme,
        }

    async def review(self, story: list[Event] | None, request: Request) -> dict[str, Any]:
        """The review of a game, given all its events. It is worked out once, however many ask."""
        if story is None:
            raise Refused(409, self.words.say("host.review_later"))
        if self._reviewed is not story:
            self._reviewed, self._reviews = story, {}
        full = "full" in request.query
        if full not in self._reviews:
            work = partial(review, story, full)
            self._reviews[full] = asyncio.create_task(off_loop(work))
        return await asyncio.shield(self._reviews[full])

    @cached_property
    def _board(self) -> str | None:
        return board_svg(self.ruleset)

    @cached_property
    def _emblems(self) -> Reply:
        return Reply.of(card_emblems(self.ruleset))

    def _get_board(self, _: Request) -> Reply:
        if self._board is None:
            raise Refused(404, "This game has no board.")
        return Reply(self._board.encode(), "image/svg+xml")

    def _get_emblems(self, _: Request) -> Reply:
        return self._emblems

    async def _get_picture(self, request: Request) -> Path:
        return self._file(f"picture/{request.number('index')}")

    async def _get_theme(self, request: Request) -> Path:
        return self._file(request.path)

    def _file(self, route: str) -> Path:
        if route not in self._files:
            raise Refused(404, "There is no such picture.")
        return self._files[route]
