"""A game after the event: a record to step through, and its review. Neither runs any rules."""

from collections.abc import Sequence
from typing import Any

from clue_assistant import review_game
from clue_core import (
    BadFile,
    Began,
    Card,
    Contradiction,
    Dealt,
    Event,
    Opened,
    Player,
    Received,
    Record,
    Revealed,
    Ruleset,
    SetAside,
)
from clue_seat import NotesLevel, SeatView
from clue_web.page.edition import picture_numbers
from clue_web.page.news import replayed_status
from clue_web.page.notes import grid_line
from clue_web.page.seat_lines import SeatLines, spots
from clue_web.page.table import TableLine

# How the record is kept, rather than what happened at the table.
BOOKKEEPING = ("seeded", "seated", "acted")


class Replay:
    """One view of a record: a player's, an onlooker's, or with every secret."""

    def __init__(
        self,
        record: Record,
        ruleset: Ruleset,
        you: Player | None,
        *,
        spoil: bool,
        level: NotesLevel,
    ) -> None:
        """`ruleset` is the record's, with its picture files."""
        self.whole_story = list(record.events) if record.ended else None
        self._ruleset, self._you, self._level = ruleset, you, level
        self._all_seeing = you is None and (spoil or record.ended is not None)
        story = record.events if self._all_seeing else record.seen_by(you)
        self._events = [event for event in story if event.kind not in BOOKKEEPING]
        began = [n for n, event in enumerate(self._events, 1) if isinstance(event, Began)]
        if not began:
            raise BadFile.at(record.path, None, "stops before the game began: nothing to replay")
        self.steps = range(began[0], len(self._events) + 1)
        seat = SeatLines(ruleset, you, "deduced")
        try:
            self.lines = seat.see(self._events)
            seat.topics()
        except Contradiction as error:
            raise BadFile.at(record.path, None, f"has been edited: {error}") from None
        self.sentence = seat.sentence

    def moment(self, after: int) -> dict[str, Any]:
        """The table and the notebook after so many events, which is one of `steps`."""
        seat = SeatView(self._you, self._events[:after], self._level)
        if self._all_seeing:
            seat.notebook.read(self._hands_laid_open(after))
        seat.count_odds()
        return {
            **grid_line(seat.grid),
            "table": TableLine(seat, self._ruleset, replay=True).now(),
            "spots": spots(self._ruleset, seat.places),
            "signs": seat.marks_in_words,
            "status": replayed_status(seat, picture_numbers(self._ruleset)),
        }

    def _hands_laid_open(self, after: int) -> list[Event]:
        """As they are after so many events. None holds the cards that are set aside."""
        holders: dict[Card, Player | None] = {}
        for index, event in enumerate(self._events):
            match event:
                case Dealt(player, cards):
                    holders |= dict.fromkeys(cards, player)
                case SetAside(cards=cards):
                    holders |= dict.fromkeys(cards)
                case Received(player, _, cards) if index < after:
                    holders |= dict.fromkeys(cards, player)
        return [Revealed(holder, (card,)) for card, holder in holders.items()]


def review(events: Sequence[Event], full: bool) -> dict[str, Any]:
    """A line for each player; or in full every suggestion, with advice for each of them."""
    reviewed = review_game(events)
    if not full:
        return {"lines": reviewed.summary()}
    players = next(event.players for event in events if isinstance(event, Opened))
    return {"lines": reviewed.lines(), "coaching": {who: reviewed.coaching(who) for who in players}}
