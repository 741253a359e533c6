"""The start of a table, when bots wait for people to look."""

import time
from collections.abc import Callable, Set

from clue_core import Suspect

LETTERS_A_SECOND = 15
LONGEST_SECONDS = 30


class OpeningPause:
    """It lasts until a link is opened, and then while somebody reads the edition's story."""

    def __init__(
        self, story: str | None, pace: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.end: float | None = None  # None until a link is opened.
        self._seconds = min(len(story or "") / LETTERS_A_SECOND, LONGEST_SECONDS) * pace
        self._now = now
        self._ready: set[Suspect] = set()

    def begin(self) -> None:
        """A link has been opened. A second call does nothing."""
        if self.end is None:
            self.end = self._now() + self._seconds

    def note_ready(self, person: Suspect, looking: Set[Suspect]) -> None:
        """One of the people who are `looking` at a page has closed the story."""
        self._ready.add(person)
        if self._ready >= looking:
            self.end = self._now()
