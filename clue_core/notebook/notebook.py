"""One player's notebook, kept from the events that this player saw and nothing else."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import Factory, define

from clue_core.descriptions import Declared
from clue_core.engine import events as e
from clue_core.engine.events import Disproved, Event, Moved, Passed, Suggested, Summoned
from clue_core.errors import Contradiction
from clue_core.notebook.current_turn import CurrentTurn
from clue_core.notebook.knowledge import ASIDE, ENVELOPE, Knowledge
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset

FACE_UP = "face up"


@define
class SuggestionEntry:
    """A suggestion, or a question about any cards, with the answers to it."""

    player: Suspect
    cards: tuple[Card, ...]
    passed: list[Suspect] = Factory(list)
    disproved: list[Suspect] = Factory(list)
    shown: dict[Suspect, tuple[Card, ...]] = Factory(dict)  # By holder, where this player saw.
    undisproved: bool = False  # Only those in `passed` are known to lack the cards.
    declined: tuple[Suspect, ...] = ()
    is_question: bool = False  # It was asked by a rule, and is no suggestion.


class Notebook:
    """What a player, or with None an onlooker, knows. It never asks which house rule is on."""

    ruleset: Ruleset  # These four are set by the opening events.
    declared: Declared
    players: tuple[Suspect, ...]
    knowledge: Knowledge  # All that follows from what was seen.

    # Few games set these. Python is slower at every attribute of an object that has 30 or more.
    _before_gift: tuple[Knowledge, dict[Card, str], set[Card]] | None = None
    _turn: CurrentTurn | None = None
    _turn_has_read = 0  # Of `events`.

    def __init__(self, you: Suspect | None, events: Iterable[Event] = ()) -> None:
        self.you = you
        self.hand: tuple[Card, ...] = ()
        self.seen: dict[Card, str] = {}  # Each card seen, with its owner or `FACE_UP`.
        self.strayed: set[Card] = set()  # Seen with an owner who has since parted with a card.
        self.shown_to: dict[Suspect, set[Card]] = {}  # The cards that each has seen in this hand.
        self.teams: tuple[tuple[Suspect, ...], ...] = ()
        self.dummies: tuple[Suspect, ...] = ()
        self.suggestions: list[SuggestionEntry] = []
        self.tokens: dict[Suspect, Place] = {}
        self.weapons: dict[Weapon, Room] = {}
        self.unvisited: dict[Room, int] = {}  # Rooms where cards lie that this player has not seen.
        self.eliminated: list[Suspect] = []
        self.events: list[Event] = []  # All that it has read.
        self.counters: dict[tuple[Suspect | None, str], int] = {}  # By player, or None if shared.
        self.kept: list[tuple[str, str]] = []  # This player's kept cards, each after its deck.
        self.drawn: dict[str, int] = {}  # How often each card of a deck was drawn and read out.
        self.holding: dict[Suspect, int] = {}  # How many kept cards each player has.
        self.used: dict[tuple[Suspect, str], int] = {}  # How often each has used a power or card.
        self.shut: tuple[Door, ...] = ()
        self.names: dict[Suspect, str] = {}  # The people's own names.
        self.stand_ins: dict[Suspect, str] = {}  # The bot that plays for each absent person.
        self._laid: dict[Room, int] = {}
        self._found: dict[Room, set[Card]] = {}
        self._taken = 0  # Of the cards set aside. Nobody is told from which rooms.
        if events:
            self.read(events)

    def read(self, events: Iterable[Event]) -> None:
        """Take in the next events that this player saw."""
        news: list[Any] = [*events]
        tokens = self.tokens
        self.events += news
        for event in news:  # Four notebooks read every event, so the commonest are spared a call.
            kind = type(event)
            if kind is Summoned:
                if event.piece in tokens:
                    tokens[event.piece] = event.to
                else:
                    self.weapons[event.piece] = str(event.to)
            elif kind is Moved:
                tokens[event.player] = event.to
                if self.unvisited and event.player == self.you:
                    self.unvisited.pop(event.to, None)
            elif kind is Passed:
                entry = self.suggestions[-1]
                entry.passed.append(event.player)
                self.knowledge.lacks(event.player, entry.cards)
            elif kind is Suggested:
                self.suggestions.append(SuggestionEntry(event.player, event.cards, [], [], {}))
            elif kind is Disproved:
                entry = self.suggestions[-1]
                entry.disproved.append(event.player)
                self.knowledge.has_one_of(event.player, entry.cards)
            elif kind in _READERS:
                _READERS[kind](self, event)

    @property
    def turn(self) -> CurrentTurn:
        """The turn in play. Ask again after `read`: it catches up only here, as few bots ask."""
        if self._turn is None:
            self._turn = CurrentTurn()
        if self._turn_has_read < len(self.events):
            self._turn.read(self.events[self._turn_has_read :])
            self._turn_has_read = len(self.events)
        return self._turn

    @property
    def current(self) -> Suspect | None:
        """Whose turn it is. None before the first."""
        return self.turn.player

    @property
    def turns(self) -> int:
        """How many turns have begun."""
        return self.turn.number

    @property
    def round(self) -> int:
        """How many times play has come to the first seat, from 1."""
        return self.turn.round

    @property
    def skips(self) -> tuple[Suspect, ...]:
        """A player for each turn that is yet to be missed."""
        return tuple(self.turn.skips)

    def partners(self, player: Suspect | None) -> tuple[Suspect, ...]:
        """A player's team, but for them."""
        team = next((team for team in self.teams if player in team), ())
        return tuple([other for other in team if other != player])

    def name_of(self, player: Suspect) -> str:
        """A player's own name, or else their character's."""
        return self.names.get(player, player)

    def _opened(self, event: e.Opened) -> None:
        self.ruleset, self.players, self.declared = event.ruleset, event.players, event.declared
        self.shown_to = {player: set() for player in event.players}

    def _dealt(self, event: e.Dealt) -> None:
        self.hand = event.cards

    def _began(self, event: e.Began) -> None:
        self.knowledge = Knowledge(self.ruleset.cards, event.hand_sizes, event.face_up)
        self.teams, self.dummies = event.teams, event.dummies
        self.tokens |= event.tokens
        self.weapons |= event.weapons
        self.seen = dict.fromkeys(event.face_up, FACE_UP)
        if self.you is not None:
            self._saw(self.you, self.hand)

    def _placed(self, event: e.Placed) -> None:
        self.unvisited[event.room] = self.unvisited.get(event.room, 0) + event.count
        self._laid[event.room] = self._laid.get(event.room, 0) + event.count

    def _asked_for(self, event: e.AskedFor) -> None:
        self.suggestions.append(SuggestionEntry(event.player, event.cards, is_question=True))

    def _declined(self, event: e.Declined) -> None:
        self.suggestions[-1].declined += (event.player,)

    def _gave(self, event: e.Gave) -> None:
        """Noted as unseen. If the next event tells the cards, the notebook goes back to before."""
        giver = self._owner(event.player)
        self._before_gift = self.knowledge.copy(), dict(self.seen), set(self.strayed)
        self.knowledge.move_unseen(giver, event.to, event.count)
        if giver == ASIDE:
            self._taken += event.count
            if not self.knowledge.sizes[ASIDE]:
                self.unvisited.clear()
        for card in [card for card, owner in self.seen.items() if owner == giver]:
            del self.seen[card]
            self.strayed.add(card)

    def _received(self, event: e.Received) -> None:
        assert self._before_gift, "a `Received` follows its `Gave`"
        self.knowledge, self.seen, self.strayed = self._before_gift
        self.knowledge.move(self._owner(event.giver), event.player, event.cards)
        self._saw(event.player, event.cards)
        if self.you:
            self.hand = tuple(self.knowledge.holds(self.you))
            for player in event.seen_by or ():
                self.shown_to[player].update(event.cards)

    def _guilt(self, event: e.Guilt) -> None:
        if event.guilty:
            self._saw(ENVELOPE, (event.player,))
        else:
            self.knowledge.lacks(ENVELOPE, (event.player,))

    def _shown(self, event: e.Shown) -> None:
        self.suggestions[-1].shown[event.player] = event.cards
        if event.lacks:
            self.knowledge.lacks(event.player, event.lacks)
        self._revealed(event)

    def _undisproved(self, _: e.Undisproved) -> None:
        self.suggestions[-1].undisproved = True

    def _revealed(self, event: e.Revealed | e.Shown) -> None:
        if event.player is None:
            self._saw(self._owner(None), event.cards)
            self._look_round(event.cards)
        elif event.player != self.you:
            self._saw(event.player, event.cards)
        else:
            for player in self.players if event.seen_by is None else event.seen_by:
                self.shown_to[player].update(event.cards)

    def _look_round(self, cards: tuple[Card, ...]) -> None:
        """A room that shows only some of its cards is worth another visit.

        Not so if those that it does not show may all have been taken.
        """
        here = self.tokens.get(self.you or "")
        if isinstance(here, str) and here in self._laid:
            found = self._found.setdefault(here, set())
            found.update(cards)
            self.unvisited[here] = self._laid[here] - len(found)
            if self.unvisited[here] <= self._taken:
                del self.unvisited[here]

    def _lacked(self, event: e.Lacked) -> None:
        self.knowledge.lacks(event.player, event.cards)

    def _counted(self, event: e.Counted) -> None:
        self.counters[event.player, event.counter] = event.value

    def _drew(self, event: e.Drew) -> None:
        if event.card is None:
            self.holding[event.player] = self.holding.get(event.player, 0) + 1
        else:
            self.drawn[event.card] = self.drawn.get(event.card, 0) + 1

    def _kept(self, event: e.Kept) -> None:
        self.kept.append((event.deck, event.card))

    def _used(self, event: e.Used) -> None:
        self.used[event.player, event.name] = self.used.get((event.player, event.name), 0) + 1
        if event.deck is not None:
            self._give_up(event.player, event.name)

    def _held(self, event: e.Held) -> None:
        if event.spent:
            self._give_up(event.player, event.card)

    def _give_up(self, player: Suspect, card: str) -> None:
        self.holding[player] = max(0, self.holding.get(player, 0) - 1)
        if player == self.you and (mine := [it for it in self.kept if it[1] == card]):
            self.kept.remove(mine[0])

    def _shut(self, event: e.Shut) -> None:
        self.shut = event.doors

    def _named(self, event: e.Named) -> None:
        self.names = dict(event.names)

    def _handed_over(self, event: e.HandedOver) -> None:
        self.stand_ins.pop(event.player, None)
        if event.bot:
            self.stand_ins[event.player] = event.bot

    def _accused(self, event: e.Accused) -> None:
        if event.correct:
            self._saw(ENVELOPE, event.cards)
        else:
            self.knowledge.rule_out(event.cards)

    def _envelope(self, event: e.Peeked | e.Ended) -> None:
        self._saw(ENVELOPE, event.cards)

    def _eliminated(self, event: e.Eliminated) -> None:
        self.eliminated.append(event.player)

    def _owner(self, player: Suspect | None) -> str:
        """In an event, None stands for the cards set aside. A damaged record may have none."""
        if player is None and ASIDE not in self.knowledge.owners:
            raise Contradiction("a card comes from those set aside, and there are none")
        return player or ASIDE

    def _saw(self, owner: str, cards: tuple[Card, ...]) -> None:
        for card in cards:
            self.seen[card] = owner
        if self.strayed:
            self.strayed.difference_update(cards)
        self.knowledge.has(owner, cards)


_READERS: dict[type[Event], Callable[[Notebook, Any], None]] = {
    e.Opened: Notebook._opened,
    e.Dealt: Notebook._dealt,
    e.Began: Notebook._began,
    e.Placed: Notebook._placed,
    e.AskedFor: Notebook._asked_for,
    e.Declined: Notebook._declined,
    e.Gave: Notebook._gave,
    e.Received: Notebook._received,
    e.Guilt: Notebook._guilt,
    e.Shown: Notebook._shown,
    e.Undisproved: Notebook._undisproved,
    e.Revealed: Notebook._revealed,
    e.Accused: Notebook._accused,
    e.Peeked: Notebook._envelope,
    e.Ended: Notebook._envelope,
    e.Eliminated: Notebook._eliminated,
    e.Lacked: Notebook._lacked,
    e.Counted: Notebook._counted,
    e.Drew: Notebook._drew,
    e.Kept: Notebook._kept,
    e.Used: Notebook._used,
    e.Held: Notebook._held,
    e.Shut: Notebook._shut,
    e.Named: Notebook._named,
    e.HandedOver: Notebook._handed_over,
}
