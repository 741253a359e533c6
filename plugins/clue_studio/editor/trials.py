"""Games that bots play in the background, and the check of a board's balance."""

import re
import threading
from collections.abc import Callable

import clue_drawing
from clue_core import ClueError, Plugins, Ruleset
from clue_studio.drafting.balance.figures import Figures
from clue_studio.drafting.balance.findings import cautions, findings, verdict, who_played
from clue_studio.drafting.balance.trial import CASUAL, Budget, Trial, play
from clue_studio.drafting.drafts import Data

SEED = "studio"
BATCH = 10  # Games between two reports of progress.

_CELL = re.compile(r" \(at row \d+, column \d+\)")  # The heat map has no numbers on its edges.


class Stopped(Exception):
    """The author has stopped a job."""


class BackgroundWork:
    """Work on a thread of its own, which calls `played` as it goes and returns a report."""

    def __init__(self, version: str, title: str, work: Callable[["BackgroundWork"], Data]) -> None:
        self._done, self._total, self._stopping = 0, 0, False
        self._outcome: Data = {"version": version, "title": title}
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def played(self, done: int, to_come: int) -> None:
        """Note how many games are done. Raises `Stopped` if no more are wanted."""
        self._done, self._total = done, done + to_come
        if self._stopping:
            raise Stopped

    def stop(self) -> None:
        self._stopping = True

    def wait(self) -> None:
        """Give the lab's processes a few seconds to end."""
        self._thread.join(5)

    def progress(self) -> Data:
        """How far it is, and at the end its `report` or its `error`."""
        running = self._thread.is_alive()
        return {"running": running, "done": self._done, "total": self._total} | self._outcome

    def _run(self, work: Callable[["BackgroundWork"], Data]) -> None:
        try:
            self._outcome |= {"report": work(self)}
        except Stopped:
            pass
        except ClueError as error:
            self._outcome |= {"error": str(error)}


def balance(
    ruleset: Ruleset, plugins: Plugins, players: int, games: int, job: BackgroundWork
) -> Data:
    """The findings of `clue balance`, with its heat map."""
    careful = Figures(Trial(ruleset, players))
    casual = careful.of_table(CASUAL)
    for done in range(0, games, BATCH):
        job.played(2 * done, 2 * (games - done))
        for table in (careful, casual):
            play(table.trial, plugins, f"{SEED} {done}", Budget(min(BATCH, games - done)))
    told = [
        {
            "fault": it.fault,
            "text": _CELL.sub("", f"{it.text} {it.advice}" if it.fault else it.text),
        }
        for it in findings(careful, casual, careful)
    ]
    return {
        "verdict": verdict(careful, casual),
        "cautions": cautions(careful, casual),
        "played": f"{who_played(careful, casual)}.",
        "findings": told,
        "heat": ruleset.layout and clue_drawing.board_svg(ruleset, {}, heat=careful.heat),
    }
