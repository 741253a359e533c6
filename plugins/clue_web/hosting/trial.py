"""Games that an author plays to try an edition out. They are not kept."""

import asyncio
import sys
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from clue_core import ClueError, Lineup, Plugins, Ruleset, read_seats
from clue_web.hosting.edition import Edition
from clue_web.hosting.host import Host
from clue_web.hosting.routes import table_links
from clue_web.hosting.saved import TableKeys
from clue_web.hosting.series import Series
from clue_web.link import CLOSED_TABLE, EndedLink, Link

MAX_TRIALS = 5


class Trials:
    """The latest few trial games of a server."""

    def __init__(self, links: dict[str, Link]) -> None:
        self._links = links
        self._running: deque[asyncio.Task[None]] = deque()

    def deal(self, ruleset: Ruleset, plugins: Plugins, players: str | None) -> str:
        """Deal a game, and give the key of its first person, or else of its onlookers."""
        edition, folder = Edition(ruleset, plugins), TemporaryDirectory(ignore_cleanup_errors=True)
        lineup = Lineup(ruleset, read_seats(players, ruleset, plugins=plugins), plugins)
        series = Series.begin(lineup, Path(folder.name, "trial.jsonl"), TableKeys())
        host = Host(series, edition, pace=1, can_be_watched=False)
        self._links |= (links := table_links(host))

        async def play() -> None:
            with folder, series:
                try:
                    await host.run()
                except ClueError as error:
                    print(error, file=sys.stderr)
                finally:
                    self._links |= dict.fromkeys(links, EndedLink(edition.words, *CLOSED_TABLE))

        self._running.append(asyncio.create_task(play()))
        if len(self._running) > MAX_TRIALS:
            self._running.popleft().cancel("host.closed")
        return next(iter(links))
