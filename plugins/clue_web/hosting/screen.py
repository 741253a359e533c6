"""One link at a live table: it puts what that seat saw and is asked into the link's feed."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from clue_core import BadFile, Event, Question, Ruleset, Suspect
from clue_seat import NotesLevel, SeatView
from clue_web.feed import MAX_STREAMS, Feed, Line
from clue_web.hosting.saved import Marks
from clue_web.hosting.slow_work import SlowWork
from clue_web.page import SeatLines
from clue_web.threads import off_loop

ONLOOKER_STREAMS = 200


class BrowserSeat:
    """A person's place at the table, or with None the onlookers'. It is told no other's secret."""

    def __init__(self, you: Suspect | None, level: NotesLevel, slow_work: SlowWork) -> None:
        """`slow_work` is shared by the table, so that odds and hints are worked out in turn."""
        self.you, self.level = you, level
        self.feed = Feed(MAX_STREAMS if you else ONLOOKER_STREAMS)
        self.question: Question | None = None  # This seat's own.
        self._slow_work = slow_work
        self._odds: asyncio.Task[None] | None = None
        self._hint: dict[str, Any] | None = None

    @property
    def seat(self) -> SeatView:
        """What this link's player knows, may do, and has been told."""
        return self.lines.seat

    def begin(self, ruleset: Ruleset, game: int, about: Line, marks: Marks, dismissed: int) -> None:
        """Start on a game. The notices of its first `dismissed` events have been read."""
        self._dismissed = dismissed
        self.lines, self.question = SeatLines(ruleset, self.you, self.level, marks), None
        self.feed.begin(game, {"you": self.you, "game": game, **about})
        self.feed.post("marks", {"marks": marks})

    def see(self, events: Sequence[Event], question: Question | None) -> None:
        """The next events that this seat saw, and the question that the table now waits for."""
        if read := self._dismissed:  # A resumed game is seen all at once.
            self.feed.tell(self.lines.see(events[:read]))
            self.seat.dismiss()
            self._dismissed = 0
        self.feed.tell(self.lines.see(events[read:]))
        self.lines.ask(question)
        self.question = question if question and question.player == self.you else None
        self.post_topics()
        self.count_odds()

    def mark(
        self, card: str, owner: str, sign: str | None, save: Callable[[Marks], object]
    ) -> None:
        """Mark the notebook in each of the person's tabs, unless the marks cannot be saved."""
        before = self.seat.marks
        self.seat.mark(card, owner, sign)
        try:
            save(self.seat.marks)
        except BadFile:
            self.seat.marks = before
            raise
        self.feed.post("marks", {"marks": self.seat.marks})

    def post_topics(self) -> None:
        """Send whatever the seat now shows differently."""
        for topic, line in self.lines.topics().items():
            if topic == "question" and line:
                line = {"id": self.feed.number, **line}
            self.feed.post(topic, line)

    def count_odds(self) -> None:
        """Have the odds follow the notebook, for as long as somebody is looking."""
        if self._wants_odds() and (self._odds is None or self._odds.done()):
            self._odds = asyncio.create_task(self._keep_counting())

    async def hint(self) -> dict[str, Any] | None:
        """What the assistant would answer, and why; None if nothing is asked."""
        if self.question is None:  # Before waiting, or the wait would show that another has asked.
            return None
        async with self._slow_work.turn():
            number = self.feed.number
            if self.question is None:
                return None
            if self._hint is None or self._hint["id"] != number:
                self._hint = {"id": number, **await off_loop(self.lines.hint())}
            return self._hint

    async def _keep_counting(self) -> None:
        while self._wants_odds():
            async with self._slow_work.turn():
                seat = self.seat  # The next game may be dealt meanwhile.
                seat.take_odds(await off_loop(seat.odds_job()))
            if self.seat.odds is not None:
                self.post_topics()

    def _wants_odds(self) -> bool:
        is_watched = self.feed.streams > 0 and self.seat.told > 0
        return self.level == "odds" and is_watched and self.seat.odds is None
