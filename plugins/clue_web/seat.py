"""One link at a live table: it turns what that seat saw and is asked into the lines of its feed."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from clue_core import Event, Notebook, Question, Ruleset, Suspect, to_json
from clue_odds import advise
from clue_web.counting import Counting
from clue_web.feed import Feed, Line
from clue_web.outlook import Level, Outlook, chances
from clue_web.threads import off_loop

# Most actions have only these, which say nothing about cards.
UNINFORMATIVE = ("turn", "rolled", "moved", "summoned")


class Seat:
    """A person's place at the table, or with None the onlookers'. It is told no other's secret."""

    def __init__(self, you: Suspect | None, level: Level, counting: Counting) -> None:
        """`counting` is shared by the table, so that odds and hints are worked out in turn."""
        self.you, self.level = you, level
        self.feed = Feed(you)
        self.question: Question | None = None
        self._counting = counting
        self._odds: asyncio.Task[None] | None = None
        self._counted: Line | None = None
        self._hint: tuple[int, dict[str, Any]] | None = None

    def begin(self, ruleset: Ruleset, game: int, about: Line) -> None:
        """Start on a game."""
        self.outlook = Outlook(self.you)
        self._seen: list[Event] = []
        self._counted = self.question = None
        self.feed.begin(ruleset, game, about)

    def see(self, events: Sequence[Event]) -> None:
        """The next events that this seat saw."""
        if events:
            self._seen += events
            self.outlook.read(events)
            self.feed.tell(events)
            if not all(event.kind in UNINFORMATIVE for event in events):
                self._notes = self.outlook.notes(self.level)
                self.feed.post("notes", {"notes": self._notes})
                self.count_odds()
            self.feed.post("table", {"table": self.outlook.table()})

    def ask(self, question: Question | None) -> None:
        """Put this seat's own question, or take it away."""
        self.question = question
        if question is None:
            self.feed.post("question", None)
            return
        line = {"id": self.feed.number, **to_json(question)}
        if "move" in question.actions:
            line["towards"] = self._towards(question)
        self.feed.post("question", line)

    def count_odds(self) -> None:
        """Have the odds follow the notebook, for as long as somebody is looking."""
        if self.level == "odds" and (self._odds is None or self._odds.done()):
            self._odds = asyncio.create_task(self._keep_counting())

    async def hint(self) -> dict[str, Any] | None:
        """What the assistant would answer, and why; None if nothing is asked."""
        async with self._counting.turn():
            question, number = self.question, self.feed.number
            if question is None:
                return None
            if self._hint is None or self._hint[0] != number:
                # Its own notebook, since the game may go on meanwhile.
                advice = await off_loop(partial(advise, Notebook(self.you, self._seen), question))
                answer = to_json(advice.action)
                self._hint = number, {"id": number, "answer": answer, "reason": advice.reason}
            return self._hint[1]

    async def _keep_counting(self) -> None:
        while self.feed.streams and self._counted != self._notes:
            async with self._counting.turn():
                notes, knowledge = self._notes, self.outlook.notebook.knowledge.copy()
                odds = await off_loop(partial(chances, knowledge))
            if notes == self._notes:
                self._counted = notes
                self.feed.post("odds", {"odds": odds})

    def _towards(self, question: Question) -> list[dict[str, Any]]:
        """For each room out of reach, the corridor cell of this move that is nearest to it."""
        layout, places = self.outlook.notebook.ruleset.layout, question.destinations
        assert layout
        here = self.outlook.notebook.tokens[question.player]
        ways = []
        for room in layout.rooms:
            if room not in places and room != here:
                cells = [place for place in places.nearest([room]) if not isinstance(place, str)]
                ways += [{"room": room, "to": cell} for cell in cells[:1]]
        return ways
