"""The table and the notebook as one seat knows them, worked out from its events alone."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import attrs

from clue_core import (
    ENVELOPE,
    FACE_UP,
    Ended,
    Event,
    Knowledge,
    Notebook,
    Place,
    Rolled,
    Suggested,
    Suspect,
    Turn,
    Wording,
    listing,
    to_json,
)
from clue_odds import Odds

Level: TypeAlias = Literal["seen", "deduced", "odds"]


class Outlook:
    """What one seat, or with None an onlooker, has before them."""

    def __init__(self, you: Suspect | None, events: Iterable[Event] = ()) -> None:
        self.notebook = Notebook(you)
        self.suggested = False  # In this turn.
        self._dice: tuple[int, ...] = ()
        self._ended: Ended | None = None
        self.read(events)

    def read(self, events: Iterable[Event]) -> None:
        """Take in the next events that this seat saw."""
        for event in events:
            self.notebook.read([event])
            match event:
                case Turn():
                    self._dice, self.suggested = (), False
                case Rolled(_, dice):
                    self._dice = dice
                case Suggested():
                    self.suggested = True
                case Ended():
                    self._ended = event

    @property
    def places(self) -> dict[str, Place]:
        """Where each token and weapon is."""
        return {**self.notebook.tokens, **self.notebook.weapons}

    def table(self) -> dict[str, Any]:
        """The players, the pieces, the hand and the latest suggestion."""
        book = self.notebook
        last = book.suggestions[-1] if book.suggestions else None
        return {
            "players": [
                {"name": name, "cards": book.knowledge.sizes[name], "out": name in book.eliminated}
                for name in book.players
            ],
            "current": None if self._ended else book.current,
            "dice": self._dice,
            "places": self.places,
            "hand": [
                {"card": card, "seen_by": self._who_saw(card)} for card in book.hand if book.you
            ],
            "face_up": book.knowledge.face_up,
            "face_down": book.unvisited,
            "suggestion": last and attrs.asdict(last) | {"this_turn": self.suggested},
            "ended": self._ended and to_json(self._ended),
        }

    def notes(self, level: Level) -> dict[str, Any]:
        """A row for each card, with a sign for each owner: `y` holds it, `n` does not, or `.`."""
        book, knowledge = self.notebook, self.notebook.knowledge
        doubts = {card for entry in book.suggestions if entry.undisproved for card in entry.cards}
        rows = []
        for card in book.ruleset.cards.all:
            seen = book.seen.get(card)
            if level != "seen":
                possible = knowledge.possible_owners(card)
            elif seen:
                possible = [] if seen == FACE_UP else [seen]
            else:
                possible = [owner for owner in knowledge.owners if owner != book.you]
            sign = "y" if len(possible) == 1 else "."
            signs = "".join(sign if owner in possible else "n" for owner in knowledge.owners)
            rows.append({"card": card, "signs": signs, "seen": seen, "undisproved": card in doubts})
        return {
            "level": level,
            "owners": knowledge.owners,
            "rows": rows,
            "facts": [] if level == "seen" else self._open_facts(),
        }

    def _open_facts(self) -> list[str]:
        knowledge, words = self.notebook.knowledge, Wording(self.notebook.ruleset)
        facts = [
            f"{owner} holds {listing(cards, 'or')}."
            for owner, cards in knowledge.clauses
            if owner != ENVELOPE
        ]
        facts += [f"It was not {words.sentence(cards)}." for cards in knowledge.ruled_out]
        return list(dict.fromkeys(facts))

    def _who_saw(self, card: str) -> list[Suspect]:
        book = self.notebook
        return [who for who, cards in book.shown_to.items() if card in cards and who != book.you]


def chances(knowledge: Knowledge) -> dict[str, Any]:
    """For each card, the chance of each owner. It may take a while."""
    odds = Odds(knowledge)
    rows = [[odds.of(card, owner) for owner in knowledge.owners] for card in knowledge.cards.all]
    return {"exact": odds.exact, "rows": [[_rounded(chance) for chance in row] for row in rows]}


def _rounded(chance: float) -> float:
    # 0 and 1 mean proved, so nothing else may be rounded to them.
    return chance if chance in (0, 1) else min(max(round(chance, 2), 0.01), 0.99)
