"""What the rivals did and were told, in order: all that reading them needs of the events."""

from collections.abc import Iterable
from typing import NamedTuple

from clue_bots.expert.atlas import atlas_of
from clue_core import (
    Accused,
    Began,
    Card,
    Disproved,
    Eliminated,
    Event,
    Moved,
    Opened,
    Passed,
    Place,
    Revealed,
    Rolled,
    Room,
    Ruleset,
    Shown,
    Suggested,
    Summoned,
    Suspect,
    Turn,
    destinations,
)

# On a board with more rooms than this, a walk that ends in a corridor says too little to work out.
_FEW_ROOMS = 16


class Named(NamedTuple):
    """A rival named a card that they were free to choose."""

    player: Suspect
    card: Card


class Walked(NamedTuple):
    """A rival chose among rooms.

    `tiers` are the rooms on offer, the handiest first, and `toward` those that they entered or
    went straight for.
    """

    player: Suspect
    tiers: list[list[Room]]
    toward: list[Room]


class Waited(NamedTuple):
    """A rival ended a turn without accusing."""

    player: Suspect


class Lacked(NamedTuple):
    """The table learned that a player holds none of some cards."""

    player: Suspect
    cards: tuple[Card, ...]


class Answered(NamedTuple):
    """The table learned that a player holds one of some cards. `asker` saw which; we did not."""

    player: Suspect
    cards: tuple[Card, ...]
    asker: Suspect | None


class Saw(NamedTuple):
    """Some players saw cards, and so did we."""

    players: tuple[Suspect, ...]
    cards: tuple[Card, ...]


Choice = Named | Walked | Waited
Line = Choice | Lacked | Answered | Saw


class Diary:
    """One player's record of the others. It is the same however the events are batched."""

    ruleset: Ruleset

    def __init__(self, you: Suspect) -> None:
        self.you = you
        self.lines: list[Line] = []
        self.round = 1
        self.upsets = 0  # Accusations and eliminations: news that is in no line.
        self.last_room: Room | None = None  # Where we last suggested.
        self.idle_turns = self.idle_suggestions = 0  # Our own, since we last learned anything.
        self._learned: set[tuple[str | None, Card, bool]] = set()
        self._players: tuple[Suspect, ...] = ()
        self._tokens: dict[Suspect, Place] = {}
        self._out: set[Suspect] = set()
        self._summoned: set[Suspect] = set()
        self._current, self._seat = you, 0
        self._named: tuple[Card, ...] = ()
        self._roll = 0
        self._offers: list[list[Room]] = []  # What the current player can have without rolling.

    def read(self, events: Iterable[Event]) -> None:
        """Take in the next events."""
        for event in events:
            match event:
                case Turn(player):
                    self._turn(player)
                case Rolled(_, dice):
                    self._roll = sum(dice)
                case Moved(player, to, via):
                    if player != self.you and via != "plugin":
                        self._walked(player, to, via == "dice")
                    self._tokens[player], self._offers = to, []
                case Suggested(player, cards):
                    self._suggested(player, cards)
                case Summoned(piece, to) if piece in self._tokens:
                    self._tokens[piece] = to
                    self._summoned.add(piece)
                case Passed(player):
                    self.lines.append(Lacked(player, self._named))
                    self._learn(player, self._named, held=False)
                case Disproved(player):
                    self.lines.append(Answered(player, self._named, self._current))
                case Shown(player, cards) | Revealed(player, cards):
                    if isinstance(event, Shown) and isinstance(last := self.lines[-1], Answered):
                        self.lines[-1] = last._replace(asker=None)
                    self.lines.append(Saw(event.seen_by or self._players, cards))
                    self._learn(player, cards, held=True)
                case Eliminated(player):
                    self._out.add(player)
                    self.upsets += 1
                case Accused():
                    self.upsets += 1
                case Opened(_, ruleset, players):
                    self.ruleset, self._players = ruleset, players
                case Began(_, face_up, tokens):
                    self._tokens = dict(tokens)
                    self.lines.append(Saw(self._players, face_up))

    def _learn(self, player: Suspect | None, cards: Iterable[Card], held: bool) -> None:
        facts = {(player, card, held) for card in cards}
        if player != self.you and not facts <= self._learned:
            self._learned |= facts
            self.idle_turns = self.idle_suggestions = 0

    def _turn(self, player: Suspect) -> None:
        ruleset = self.ruleset
        anywhere = ruleset.accusation.where == "anywhere" or not ruleset.layout
        if anywhere and self._current != self.you and self._current not in self._out:
            self.lines.append(Waited(self._current))
        self.round += self._players.index(player) < self._seat
        self._current, self._seat, self._offers = player, self._players.index(player), []
        if player == self.you:
            self.idle_turns += 1
        elif ruleset.layout and isinstance(here := self._tokens[player], str):
            summoned = player in self._summoned and ruleset.suggestion.when_summoned
            if summoned or ruleset.suggestion.again == "always":
                self._offers.append([here])
            if ruleset.movement.passages:
                self._offers.append(list(ruleset.layout.passages[here]))
        self._summoned.discard(player)

    def _walked(self, player: Suspect, to: Place, by_dice: bool) -> None:
        start, tiers = self._tokens[player], self._offers
        toward = [to] if isinstance(to, str) else []
        atlas = atlas_of(self.ruleset)
        if by_dice and 0 < self._roll <= atlas.highest_roll:
            others = [at for who, at in self._tokens.items() if who not in self._out]
            in_reach = destinations(self.ruleset, start, self._roll, others).rooms
            tiers = [*tiers, in_reach]
            rooms = [room for room in atlas.rooms if room != start and room not in in_reach]
            if not toward and len(rooms) <= _FEW_ROOMS:
                far = {room: atlas.steps(room, start) for room in rooms}
                for steps in sorted(set(far.values())):
                    tiers.append([room for room in rooms if far[room] == steps])
                # A step to spare, since a walk must use its whole roll.
                best = {room: max(far[room] - self._roll, 1) + 1 for room in rooms}
                toward = [room for room in rooms if atlas.steps(room, to) <= best[room]]
        self._chose(player, tiers, toward)

    def _chose(self, player: Suspect, tiers: list[list[Room]], toward: list[Room]) -> None:
        cards = self.ruleset.cards.category_of
        if tiers := [rooms for tier in tiers if (rooms := [r for r in tier if r in cards])]:
            self.lines.append(Walked(player, tiers, toward))

    def _suggested(self, player: Suspect, cards: tuple[Card, ...]) -> None:
        self._named, room = cards, cards[2]
        if player == self.you:
            self.idle_suggestions += 1
            self.last_room = room
            return
        if self._offers:
            self._chose(player, self._offers, [room])
        free = [card for card in cards if card != room or not self.ruleset.layout]
        self.lines += [Named(player, card) for card in free]
