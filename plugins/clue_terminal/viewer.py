"""All that the screen may show while one person has the keyboard: what they saw, and no more."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING, Literal, TypeAlias

from clue_core import ENVELOPE, Card, Notebook, Place, Room, Suspect, Table
from clue_terminal.story import Line, Story

if TYPE_CHECKING:
    from clue_odds import Odds

Notes: TypeAlias = Literal["seen", "deduced", "odds"]


class Viewer:
    """A person, or with None the whole table looking on."""

    def __init__(self, table: Table, you: Suspect | None, notes: Notes) -> None:
        self.you, self.notes = you, notes
        self.notebook = Notebook(you)
        self.story = Story(table.ruleset, you)
        self.marks: dict[Card, dict[str, str]] = {}  # Their own, by card and owner.
        self.goal: Room | None = None  # The far room that they last walked toward.
        self.odds: Odds | None = None
        self._table = table
        self._read = 0
        self._odds_stale = True

    @property
    def place(self) -> Place | None:
        """Where their token stands."""
        return self.notebook.tokens.get(self.you or "")

    @property
    def has_news(self) -> bool:
        """Whether anything but moves has been told since their last turn."""
        others = dropwhile(lambda line: line.turn == self.you, reversed(self.story.lines))
        since = takewhile(lambda line: line.turn not in (self.you, None), others)
        return any(not line.minor for line in since)

    def catch_up(self) -> Iterator[Line]:
        """Read the new events one at a time, so that the notebook is as of each line given."""
        news = self._table.seen_by(self.you, self._read)
        self._read = len(self._table.events)
        for event in news:
            self.notebook.read([event])
            self.goal = None if self.goal == self.place else self.goal
            for line in self.story.read([event]):
                self._odds_stale |= not line.minor
                yield line

    def count_odds(self) -> None:
        """Bring the odds up to date. A large edition takes a moment, so not after every event."""
        if self.notes == "odds" and self._odds_stale:
            from clue_odds import Odds

            self.odds, self._odds_stale = Odds(self.notebook.knowledge), False

    def holds(self, owner: str, card: Card) -> bool | None:
        """Whether an owner holds a card, as far as this kind of notes tells; None if unknown."""
        notebook = self.notebook
        if card in notebook.seen:
            return notebook.seen[card] == owner
        if self.notes == "seen":
            return False if owner == self.you else None
        owners = notebook.knowledge.possible_owners(card)
        if owner not in owners or len(owners) == 1:
            return owner in owners
        if self.odds and self.odds.of(card, owner) in (0, 1):  # Counting proves a little more.
            return self.odds.of(card, owner) == 1
        return None

    def cleared(self, card: Card) -> bool:
        """Whether a card is crossed off, by the notebook or by its owner's own marks."""
        if (known := self.holds(ENVELOPE, card)) is not None:
            return not known
        marks = self.marks.get(card, {})
        return any(mark == ("no" if who == ENVELOPE else "yes") for who, mark in marks.items())

    def solution(self) -> list[Card] | None:
        """The answer, once the notes show it."""
        cards = self.notebook.ruleset.cards
        sure = [card for card in cards.all if self.holds(ENVELOPE, card)]
        return sure if len(sure) == len(cards.categories) else None
