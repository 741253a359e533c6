"""One player's notebook, kept from the events that this player saw and nothing else."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import Factory, define

from clue_core.engine.events import (
    Accused,
    Began,
    Dealt,
    Disproved,
    Eliminated,
    Ended,
    Event,
    Moved,
    Opened,
    Passed,
    Peeked,
    Placed,
    Revealed,
    Shown,
    Suggested,
    Summoned,
    Turn,
    Undisproved,
)
from clue_core.notebook.knowledge import ASIDE, ENVELOPE, Knowledge
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.model import Ruleset

FACE_UP = "face up"


@define
class Entry:
    """A suggestion, with the answers to it."""

    player: Suspect
    cards: tuple[Card, ...]
    passed: list[Suspect] = Factory(list)
    disproved: list[Suspect] = Factory(list)
    shown: dict[Suspect, tuple[Card, ...]] = Factory(dict)  # By holder, where this player saw.
    undisproved: bool = False


class Notebook:
    """What a player, or with None an onlooker, knows. It never asks which house rule is on."""

    ruleset: Ruleset  # These three are set by the opening events.
    players: tuple[Suspect, ...]
    knowledge: Knowledge  # All that follows from what was seen.

    def __init__(self, you: Suspect | None, events: Iterable[Event] = ()) -> None:
        self.you = you
        self.hand: tuple[Card, ...] = ()
        self.seen: dict[Card, str] = {}  # Each card seen, with its owner or `FACE_UP`.
        self.shown_to: dict[Suspect, set[Card]] = {}  # The cards of this hand that each has seen.
        self.suggestions: list[Entry] = []
        self.tokens: dict[Suspect, Place] = {}
        self.weapons: dict[Weapon, Room] = {}
        self.unvisited: dict[Room, int] = {}  # Rooms where cards lie that this player has not seen.
        self.eliminated: list[Suspect] = []
        self.current: Suspect | None = None
        self.turns = 0
        self.read(events)

    def read(self, events: Iterable[Event]) -> None:
        """Take in the next events that this player saw."""
        for event in events:
            if reader := _READERS.get(type(event)):
                reader(self, event)

    def _opened(self, event: Opened) -> None:
        self.ruleset, self.players = event.ruleset, event.players
        self.shown_to = {player: set() for player in event.players}

    def _dealt(self, event: Dealt) -> None:
        self.hand = event.cards

    def _began(self, event: Began) -> None:
        self.knowledge = Knowledge(self.ruleset.cards, event.hand_sizes, event.face_up)
        self.tokens, self.weapons = {**event.tokens}, {**event.weapons}
        self.seen = dict.fromkeys(event.face_up, FACE_UP)
        if self.you is not None:
            self._saw(self.you, self.hand)

    def _placed(self, event: Placed) -> None:
        self.unvisited[event.room] = self.unvisited.get(event.room, 0) + event.count

    def _turn(self, event: Turn) -> None:
        self.current = event.player
        self.turns += 1

    def _moved(self, event: Moved) -> None:
        self.tokens[event.player] = event.to
        if event.player == self.you and event.to in self.unvisited:
            del self.unvisited[str(event.to)]

    def _summoned(self, event: Summoned) -> None:
        if event.piece in self.tokens:
            self.tokens[event.piece] = event.to
        else:
            self.weapons[event.piece] = str(event.to)

    def _suggested(self, event: Suggested) -> None:
        self.suggestions.append(Entry(event.player, event.cards))

    def _passed(self, event: Passed) -> None:
        entry = self.suggestions[-1]
        entry.passed.append(event.player)
        self.knowledge.lacks(event.player, entry.cards)

    def _disproved(self, event: Disproved) -> None:
        entry = self.suggestions[-1]
        entry.disproved.append(event.player)
        self.knowledge.has_one_of(event.player, entry.cards)

    def _shown(self, event: Shown) -> None:
        self.suggestions[-1].shown[event.player] = event.cards
        self.knowledge.lacks(event.player, event.lacks)
        self._revealed(event)

    def _undisproved(self, _: Undisproved) -> None:
        self.suggestions[-1].undisproved = True

    def _revealed(self, event: Revealed | Shown) -> None:
        if event.player is None:
            self._saw(ASIDE, event.cards)
            here = str(self.tokens.get(self.you or ""))
            if self.unvisited.get(here) == len(event.cards):
                del self.unvisited[here]
        elif event.player != self.you:
            self._saw(event.player, event.cards)
        else:
            for player in self.players if event.seen_by is None else event.seen_by:
                self.shown_to[player].update(event.cards)

    def _accused(self, event: Accused) -> None:
        if not event.correct:
            self.knowledge.rule_out(event.cards)

    def _envelope(self, event: Peeked | Ended) -> None:
        self._saw(ENVELOPE, event.cards)

    def _eliminated(self, event: Eliminated) -> None:
        self.eliminated.append(event.player)

    def _saw(self, owner: str, cards: tuple[Card, ...]) -> None:
        self.seen.update(dict.fromkeys(cards, owner))
        self.knowledge.has(owner, cards)


_READERS: dict[type[Event], Callable[[Notebook, Any], None]] = {
    Opened: Notebook._opened,
    Dealt: Notebook._dealt,
    Began: Notebook._began,
    Placed: Notebook._placed,
    Turn: Notebook._turn,
    Moved: Notebook._moved,
    Summoned: Notebook._summoned,
    Suggested: Notebook._suggested,
    Passed: Notebook._passed,
    Disproved: Notebook._disproved,
    Shown: Notebook._shown,
    Undisproved: Notebook._undisproved,
    Revealed: Notebook._revealed,
    Accused: Notebook._accused,
    Peeked: Notebook._envelope,
    Ended: Notebook._envelope,
    Eliminated: Notebook._eliminated,
}
