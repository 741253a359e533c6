"""What the rivals did and were told, in order: all that reading them needs of the events."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from clue_core import (
    MAX_ROLL,
    Accused,
    AskedFor,
    Began,
    Card,
    CurrentTurn,
    Disproved,
    Door,
    Eliminated,
    Event,
    Forgiven,
    Gave,
    Guilt,
    Lacked,
    Moved,
    Opened,
    Passed,
    Place,
    Received,
    Revealed,
    Room,
    Ruleset,
    Shown,
    Shut,
    Suggested,
    Summoned,
    Suspect,
    Turn,
    destinations,
)
from clue_strategy.distances import distances_of

# On a board with more rooms than this, a walk that ends in a corridor says too little to work out.
_FEW_ROOMS = 16


class Mentioned(NamedTuple):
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


class Denied(NamedTuple):
    """The table learned that a player holds none of some cards."""

    player: Suspect
    cards: tuple[Card, ...]


class Answered(NamedTuple):
    """The table learned that a player holds one of some cards.

    The `witnesses`, of whom the asker is the first, saw which. There are none if we saw it too.
    """

    player: Suspect
    cards: tuple[Card, ...]
    witnesses: tuple[Suspect, ...]


class Glimpsed(NamedTuple):
    """Some players were shown one of some cards, which may have changed hands since."""

    players: tuple[Suspect, ...]
    cards: tuple[Card, ...]


class Saw(NamedTuple):
    """Some players saw cards, and so did we."""

    players: tuple[Suspect, ...]
    cards: tuple[Card, ...]


RivalChoice = Mentioned | Walked | Waited
Evidence = Denied | Answered | Glimpsed | Saw
HistoryLine = RivalChoice | Evidence


class History:
    """One player's record of the others. It is the same however the events are batched.

    The lines are held against deals of the cards as they lie now. So when a card changes hands,
    each line that may no longer be true of those hands is weakened or dropped.
    """

    ruleset: Ruleset

    def __init__(self, you: Suspect) -> None:
        self.you = you
        self.lines: list[HistoryLine] = []
        self.other_news = 0  # News that may be in no line, such as an accusation.
        self.last_room: Room | None = None  # Where we last suggested.
        self.idle_turns = self.idle_suggestions = 0  # Our own, since we last learned anything.
        self.forgiven: Counter[Suspect] = Counter()  # Wrong accusations that cost nothing.
        self._learned: set[tuple[str | None, Card, bool]] = set()
        self._players: tuple[Suspect, ...] = ()
        self._tokens: dict[Suspect, Place] = {}
        self._out: set[Suspect] = set()
        # Its own, since it needs the turn as it stood at each event, and not only at the last.
        self._turn = CurrentTurn()
        self._teams: tuple[tuple[Suspect, ...], ...] = ()
        self._named: tuple[Card, ...] = ()
        self._witnesses: tuple[Suspect, ...] = ()  # Who will see the answers to those cards.
        self._shut: tuple[Door, ...] = ()
        self._offers: list[list[Room]] = []  # What the current player can have without rolling.

    def read(self, events: Iterable[Event]) -> None:
        """Take in the next events."""
        for event in events:
            playing = self._turn.player
            self._turn.read((event,))
            match event:
                case Turn(player):
                    self._turn_ended(playing)
                    self._turn_began(player)
                case Moved(player, to, via):
                    if player != self.you and via != "plugin":
                        self._walked(player, to, via == "dice")
                    self._tokens[player], self._offers = to, []
                case Suggested(player, cards):
                    self._suggested(player, cards)
                case AskedFor(player, cards):
                    self._asked(player, cards)
                    if player != self.you:
                        self.lines += [Mentioned(player, card) for card in cards]
                case Summoned(piece, to) if piece in self._tokens:
                    self._tokens[piece] = to
                case Passed(player):
                    self.lines.append(Denied(player, self._named))
                    self._learn(player, self._named, held=False)
                case Disproved(player):
                    self.lines.append(Answered(player, self._named, self._witnesses))
                case Shown(player, cards) | Revealed(player, cards):
                    if isinstance(event, Shown) and isinstance(last := self.lines[-1], Answered):
                        self.lines[-1] = last._replace(witnesses=())
                    self.lines.append(Saw(event.seen_by or self._players, cards))
                    self._learn(player, cards, held=True)
                case Lacked(player, cards):
                    if event.seen_by is None:
                        self.lines.append(Denied(player, cards))
                    self.other_news += 1
                    self._learn(player, cards, held=False)
                case Gave(giver, to):
                    self._card_moved(giver, to)
                case Received(player, _, cards):
                    self.lines.append(Saw(event.seen_by or self._players, cards))
                    self._learn(player, cards, held=True)
                case Shut(doors):
                    self._shut = doors
                case Eliminated(player):
                    self._out.add(player)
                    self.other_news += 1
                case Forgiven(player):
                    self.forgiven[player] += 1
                case Accused() | Guilt():
                    self.other_news += 1
                case Opened(_, ruleset, players):
                    self.ruleset, self._players = ruleset, players
                case Began(_, face_up, tokens):
                    self._tokens, self._teams = dict(tokens), event.teams
                    self.lines.append(Saw(self._players, face_up))

    def _learn(self, player: Suspect | None, cards: Iterable[Card], held: bool) -> None:
        facts = {(player, card, held) for card in cards}
        if player != self.you and not facts <= self._learned:
            self._learned |= facts
            self.idle_turns = self.idle_suggestions = 0

    def _card_moved(self, giver: Suspect | None, receiver: Suspect) -> None:
        left = (_after_a_gift(line, giver, receiver) for line in self.lines)
        self.lines = [line for line in left if line is not None]
        self.other_news += 1

    def _turn_ended(self, player: Suspect | None) -> None:
        anywhere = self.ruleset.accusation.where == "anywhere" or not self.ruleset.layout
        if anywhere and player and player != self.you and player not in self._out:
            self.lines.append(Waited(player))

    def _turn_began(self, player: Suspect) -> None:
        ruleset, self._offers = self.ruleset, []
        if player == self.you:
            self.idle_turns += 1
        elif ruleset.layout and isinstance(here := self._tokens[player], str):
            summoned = self._turn.summoned_to(player) and ruleset.suggestion.when_summoned
            if summoned or ruleset.suggestion.again == "always":
                self._offers.append([here])
            if ruleset.movement.passages:
                self._offers.append(list(ruleset.layout.passages[here]))

    def _walked(self, player: Suspect, to: Place, by_dice: bool) -> None:
        start, tiers, roll = self._tokens[player], self._offers, self._turn.total or 0
        toward = [to] if isinstance(to, str) else []
        if by_dice and 0 < roll <= MAX_ROLL:
            distances = distances_of(self.ruleset, self._shut)
            others = [at for who, at in self._tokens.items() if who not in self._out]
            in_reach = destinations(self.ruleset, start, roll, others, self._shut).rooms
            tiers = [*tiers, in_reach]
            rooms = [room for room in distances.rooms if room != start and room not in in_reach]
            if not toward and len(rooms) <= _FEW_ROOMS:
                far = {room: distances.steps(room).get(start, math.inf) for room in rooms}
                for steps in sorted(set(far.values())):
                    tiers.append([room for room in rooms if far[room] == steps])
                # A step to spare, since a walk must use its whole roll.
                best = {room: max(far[room] - roll, 1) + 1 for room in rooms}
                toward = [
                    room for room in rooms if distances.steps(room).get(to, math.inf) <= best[room]
                ]
        self._chose(player, tiers, toward)

    def _chose(self, player: Suspect, tiers: list[list[Room]], toward: list[Room]) -> None:
        # Where nobody suggests, a room is not entered for its card.
        cards = self.ruleset.cards.category_of if self.ruleset.suggestion.allowed else {}
        if tiers := [rooms for tier in tiers if (rooms := [r for r in tier if r in cards])]:
            self.lines.append(Walked(player, tiers, toward))

    def _asked(self, player: Suspect, cards: tuple[Card, ...]) -> None:
        self._named, self._witnesses = cards, (player,)
        if "answers" in self.ruleset.setup.partners_see:
            team = next((team for team in self._teams if player in team), ())
            self._witnesses += tuple([partner for partner in team if partner != player])
        if player == self.you:
            self.idle_suggestions += 1

    def _suggested(self, player: Suspect, cards: tuple[Card, ...]) -> None:
        self._asked(player, cards)
        room = cards[2]
        if player == self.you:
            self.last_room = room
            return
        if self._offers:
            self._chose(player, self._offers, [room])
        free = [card for card in cards if card != room or not self.ruleset.layout]
        self.lines += [Mentioned(player, card) for card in free]


def _after_a_gift(line: HistoryLine, giver: Suspect | None, to: Suspect) -> HistoryLine | None:
    """What still holds of a line, once one player has given another a card."""
    match line:
        case Denied(player) if player == to:
            return None
        case Answered(player, cards, witnesses) if player == giver:
            return Glimpsed(witnesses, cards) if witnesses else None
        case Mentioned(player) | Walked(player) | Waited(player) if player in (giver, to):
            return None  # It was chosen with another hand.
    return line
