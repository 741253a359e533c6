"""The piles, counters and kept cards of one game, and the player whom steps are run for."""

from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from attrs import Factory, define, evolve, frozen

from clue_core import Announce, Ask, Count, Effect, GameView, Revealed, ShowKept, Shown, Wording
from clue_mechanics.conditions import Condition, Conditional, Standing
from clue_mechanics.limits import MAX_CHANGES, MAX_RUN, MAX_VALUE, PastLimit

T = TypeVar("T")
# Yields effects, is resumed once each is carried out, and is sent the answer to an `Ask`.
Doing: TypeAlias = Generator[Effect, Any, T]

_LONGEST_TEXT = 1000  # The engine's limit, which an edition's own sentences might pass.


class Playable(Protocol):
    """What the tabletop needs of a kind of card."""

    @property
    def keep(self) -> bool: ...
    @property
    def spent(self) -> bool: ...
    def read_out(self, me: "Me") -> Doing[None]: ...


@define(eq=False)
class Copy:
    """One card of a deck."""

    deck: str
    name: str
    kind: Playable


@define
class Showings:
    """The cards of evidence that have been shown, as of so many events."""

    read: int = 0
    last: Shown | None = None  # In answer to a suggestion.
    revealed: defaultdict[str, set[str]] = Factory(lambda: defaultdict(set))  # To each player.


@define
class Tabletop:
    """All that the vocabulary adds to a game."""

    game: GameView
    words: Wording
    names: dict[str, str]  # What each player is called.
    piles: dict[str, list[Copy]] = Factory(dict)  # The top card is the last.
    discards: dict[str, list[Copy]] = Factory(dict)
    in_play: list[Copy] = Factory(list)  # Cards whose steps are running.
    kept: dict[str, list[Copy]] = Factory(dict)
    shared: dict[str, int] = Factory(dict)
    counters: dict[str, dict[str, int]] = Factory(dict)  # By player.
    emptied: list[tuple[str, str]] = Factory(list)  # Player and counter, until rules hear of it.
    turns: int = 0
    tally: dict[str, tuple[int, int]] = Factory(dict)  # A turn or a round, and a count within it.
    actions: int = 0
    changes: int = 0  # Effects in answer to this action.
    dropped: bool = False  # This action has passed a limit.
    _showings: Showings = Factory(Showings)

    def showings(self) -> Showings:
        """What has been shown so far. Each event is read once, since a game may be very long."""
        known = self._showings
        for event in self.game.events[known.read :]:
            known.read += 1
            if isinstance(event, Shown):
                known.last = event
            elif isinstance(event, Revealed):
                for player in filter(event.visible_to, self.game.players):
                    known.revealed[player].update(event.cards)
        return known

    def new_action(self) -> None:
        """Begin the counts of one action afresh."""
        self.actions, self.changes, self.dropped = self.actions + 1, 0, False

    def within(self, limit: int, what: str, period: int) -> None:
        """Count one more in an action, a turn or a round. Past the limit, the rest is dropped."""
        latest, count = self.tally.get(what, (period, 0))
        self.tally[what] = period, count + 1 if latest == period else 1
        if self.tally[what][1] > limit:
            raise PastLimit

    def step(self) -> None:
        """Count a step. Limits bind between steps, so that none is left half done."""
        self.within(MAX_RUN, "steps", self.actions)
        if self.changes >= MAX_CHANGES:
            raise PastLimit

    def take(self, deck: str) -> Copy | None:
        """The top card of a deck. Discards are shuffled into an empty pile."""
        if not self.piles[deck]:
            self.piles[deck], self.discards[deck] = self.discards[deck], []
            self.game.random.shuffle(self.piles[deck])
        return self.piles[deck].pop() if self.piles[deck] else None

    def put_away(self, card: Copy, where: Literal["discards", "pile", "box"]) -> None:
        """Send a card in play to its next place. Only the first such order counts."""
        if card in self.in_play:
            self.in_play.remove(card)
            if where == "discards":
                self.discards[card.deck].append(card)
            elif where == "pile":
                self.piles[card.deck].append(card)
                self.game.random.shuffle(self.piles[card.deck])

    def line(self, sentence: str, **slots: Any) -> str:
        """A sentence of the catalogue, as the engine accepts it."""
        slots |= {key: self.names[slots[key]] for key in ("player", "rival") if key in slots}
        return self.words.say(sentence, **slots).strip()[:_LONGEST_TEXT] or "…"


@frozen
class Me:
    """The player whom a list of steps is run for."""

    name: str
    tabletop: Tabletop
    source: str  # The rule, card or power that the steps belong to.
    card: Copy | None = None
    depth: int = 0  # How many cards drew each other to come to this one.

    @property
    def game(self) -> GameView:
        """The game as it is now."""
        return self.tabletop.game

    @property
    def standing(self) -> Standing:
        """What conditions read."""
        tabletop, name = self.tabletop, self.name
        kept = [card.name for card in tabletop.kept[name]]
        place = tabletop.game.tokens.get(name)
        return Standing(
            name, place, tabletop.game.round, tabletop.shared | tabletop.counters[name], kept
        )

    @property
    def on_turn(self) -> bool:
        """Whether my turn is under way."""
        return self.name == self.game.current and not self.game.turn.over

    @property
    def is_out(self) -> bool:
        """Whether I take no more turns."""
        return self.name in self.game.eliminated

    def becomes(self, player: str) -> "Me":
        """Another player, in the same list."""
        return evolve(self, name=player)

    def tells(self, sentence: str, **slots: Any) -> Effect:
        """A sentence about me, for the whole table."""
        return Announce(self.tabletop.line(sentence, player=self.name, source=self.source, **slots))

    def picks(self, sentence: str, does: Mapping[str, Sequence[Any]], **slots: Any) -> Doing[str]:
        """My choice among some options, each with its meaning as steps. One is no choice."""
        if len(does) == 1:
            return next(iter(does))
        text = self.tabletop.line(sentence, source=self.source, **slots)
        answer: str = yield Ask(self.name, text, list(does), f"mechanics: {self.source}", does)
        return answer

    def adds(self, counter: str, amount: int) -> Doing[None]:
        """Change my counter, or the table's, which stops at 0."""
        tabletop = self.tabletop
        shared = counter in tabletop.shared
        values = tabletop.shared if shared else tabletop.counters[self.name]
        if values[counter] + amount > MAX_VALUE:
            raise PastLimit
        before, values[counter] = values[counter], max(0, values[counter] + amount)
        if values[counter] != before:
            yield Count(None if shared else self.name, counter, values[counter])
            if not values[counter]:
                tabletop.emptied.append((self.game.current if shared else self.name, counter))
        elif amount:
            why = "mechanics.cannot.lose_shared" if shared else "mechanics.cannot.lose"
            yield self.tells(why, counter=counter)

    def proof(self, condition: Condition | None) -> Doing[None]:
        """Show the kept card that satisfies a condition, and for choice one that is not spent."""
        if condition is None or not condition.holds:
            return
        kept = self.tabletop.kept[self.name]
        first = {card.name: card for card in reversed(kept)}
        held = [first[name] for name in condition.holds if name in first]
        if held:
            card = min(held, key=lambda card: card.kind.spent)
            if card.kind.spent:
                kept.remove(card)
                self.tabletop.discards[card.deck].append(card)
            yield ShowKept(self.name, card.name, card.kind.spent)

    def allowed(self, what: Conditional) -> Doing[bool]:
        """Read `if` and `unless`, and show the card that makes `unless` hold.

        If the steps are to run, the caller shows the card for `if`.
        """
        if what.if_ is None and what.unless is None:
            return True
        standing = self.standing
        if what.if_ and not what.if_.met(standing):
            return False
        if what.unless and what.unless.met(standing):
            if what.unless.holds:  # Showing its card gives away that `if` held, so prove that too.
                yield from self.proof(what.if_)
                yield from self.proof(what.unless)
            return False
        return True
