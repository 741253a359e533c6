"""A record for the page to step through. It runs no rules."""

from typing import Any

from clue_core import (
    BadFile,
    Began,
    Contradiction,
    Dealt,
    Event,
    Record,
    Revealed,
    Ruleset,
    SetAside,
    Suspect,
)
from clue_web.drawing import spots
from clue_web.edition import describe
from clue_web.feed import Feed
from clue_web.keys import new_key
from clue_web.outlook import Level, Outlook, chances

# How the record is kept, rather than what happened at the table.
BOOKKEEPING = ("seeded", "seated", "acted")


class Replay:
    """One view of a record: a player's, an onlooker's, or with every secret."""

    def __init__(
        self, record: Record, ruleset: Ruleset, you: Suspect | None, *, spoil: bool, level: Level
    ) -> None:
        """`ruleset` is the record's, with its picture files."""
        self.ruleset, self.key, self.feed = ruleset, new_key(), Feed(you)
        self.whole_story = list(record.events) if record.ended else None
        self._level = level
        self._all_seeing = you is None and (spoil or record.ended is not None)
        story = record.events if self._all_seeing else record.seen_by(you)
        self._events = [event for event in story if event.kind not in BOOKKEEPING]
        began = [n for n, event in enumerate(self._events, 1) if isinstance(event, Began)]
        if not began:
            raise BadFile.at(record.path, None, "stops before the game began: nothing to replay")
        try:
            Outlook(you, record.seen_by(you)).notes("deduced")
        except Contradiction as error:
            raise BadFile.at(record.path, None, f"has been edited: {error}") from None
        self.steps = range(began[0], len(self._events) + 1)
        about = {"edition": describe(ruleset), "people": [], "replay": True}
        self.feed.begin(ruleset, 0, about)
        self.feed.tell(self._events)
        self.feed.post("steps", {"steps": [self.steps[0], self.steps[-1]]})

    def moment(self, after: int) -> dict[str, Any]:
        """The table and the notebook after so many events, which is one of `steps`."""
        outlook = Outlook(self.feed.you, self._events[:after])
        if self._all_seeing:
            outlook.read(self._hands_laid_open())
        moment = {"table": outlook.table(), "notes": outlook.notes(self._level), "odds": None}
        moment["spots"] = spots(self.ruleset, outlook.places)
        if self._level == "odds":
            moment["odds"] = chances(outlook.notebook.knowledge)
        return moment

    def _hands_laid_open(self) -> list[Event]:
        return [
            Revealed(event.player if isinstance(event, Dealt) else None, event.cards)
            for event in self._events
            if isinstance(event, Dealt | SetAside)
        ]
