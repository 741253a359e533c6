"""The piles, counters and kept cards of one game, and the player whom steps are run for."""

from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from attrs import Factory, define, frozen

from clue_core import (
    Announce,
    Ask,
    Count,
    Effect,
    GameView,
    Gave,
    Give,
    Revealed,
    Ruleset,
    Runaway,
    ShowKept,
    Shown,
    Tally,
    TellGuilt,
    Together,
    Wording,
)
from clue_mechanics.conditions import Condition, Conditional, Standing
from clue_mechanics.limits import PastLimit

T = TypeVar("T")
# Yields effects, is resumed once each is carried out, and is sent the answer to an `Ask`.
Doing: TypeAlias = Generator[Effect, Any, T]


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
    last: Shown | None = None  # In answer to a question, while its holder is sure to have it.
    revealed: defaultdict[str, set[str]] = Factory(lambda: defaultdict(set))  # To each player.


@define
class Tabletop:
    """All that the vocabulary adds to a game."""

    game: GameView
    piles: dict[str, list[Copy]] = Factory(dict)  # The top card is the last.
    discards: dict[str, list[Copy]] = Factory(dict)
    in_play: list[Copy] = Factory(list)  # Cards whose steps are running.
    kept: dict[str, list[Copy]] = Factory(dict)
    shared: dict[str, int] = Factory(dict)
    counters: dict[str, dict[str, int]] = Factory(dict)  # By player.
    emptied: list[tuple[str, str]] = Factory(list)  # Player and counter, until rules hear of it.
    turns: int = 0
    doer: str | None = None  # Whose rule, card or power is running.
    actions: int = 0
    changes: int = 0  # Effects in answer to this action.
    dropped: bool = False  # This action has passed a limit.
    _tallies: defaultdict[Runaway, Tally] = Factory(lambda: defaultdict(Tally))
    _promised: list[Give] | None = None  # While players act together: the cards that will move.
    _showings: Showings = Factory(Showings)
    _names: dict[str, str] = Factory(dict)  # What each player is called.

    @property
    def words(self) -> Wording:
        """The edition's own words."""
        return self.game.ruleset.derived(Wording)

    def showings(self) -> Showings:
        """What has been shown so far. Each event is read once, since a game may be very long."""
        known = self._showings
        for event in self.game.events[known.read :]:
            known.read += 1
            if isinstance(event, Shown):
                known.last = event
            elif isinstance(event, Gave) and known.last and known.last.player == event.player:
                known.last = None  # Whichever card went: anything else would tell which it was.
            elif isinstance(event, Revealed):
                for player in filter(event.visible_to, self.game.players):
                    known.revealed[player].update(event.cards)
        return known

    def new_action(self) -> None:
        """Begin the counts of one action afresh."""
        self.actions, self.changes, self.dropped = self.actions + 1, 0, False

    def within(self, limit: Runaway, period: int) -> None:
        """Count one more in an action, a turn or a round. Past the limit, the rest is dropped."""
        if self._tallies[limit].one_more(period) > limit.cut_short:
            raise PastLimit

    def step(self) -> None:
        """Count a step. Limits bind between steps, so that none is left half done."""
        self.within(Runaway.STEPS, self.actions)
        if self.dropped or self.changes >= Runaway.EFFECTS.cut_short:
            raise PastLimit

    def counted(self, doing: Doing[None]) -> Doing[None]:
        """Some effects for the engine, each counted. They stop at a limit, and set `dropped`."""
        answer = None
        try:
            while True:
                effect = doing.send(answer)
                self.changes += 1
                answer = yield effect
        except StopIteration:
            pass
        except PastLimit:
            self.dropped = True

    def clear_up(self) -> None:
        """Forget what was under way when a limit was passed."""
        self.emptied.clear()
        self.doer = None
        for card in list(self.in_play):
            self.put_away(card, "discards")

    def done_by(self, player: str, doing: Doing[None]) -> Doing[None]:
        """A player's own power or card."""
        self.doer = player
        yield from doing
        self.doer = None

    def together(self, doing: Doing[None]) -> Doing[None]:
        """What several players do at once. Cards move, and the game can end, only after it."""
        if self._promised is not None:
            yield from doing
            return
        self._promised = []
        yield Together(self.counted(self._then_give(doing)))
        self._promised = None
        if self.dropped:
            raise PastLimit

    def _then_give(self, doing: Doing[None]) -> Doing[None]:
        yield from doing
        yield from self._promised or ()

    def gives(self, giver: str | None, to: str, *cards: str) -> Doing[None]:
        """Move cards: now, or once those who act together have all chosen."""
        if self._promised is None:
            yield Give(giver, to, cards)
        else:
            self._promised.append(Give(giver, to, cards))

    def free_cards(self, holder: str | None) -> list[str]:
        """A player's hand, or with None the cards set aside, less those that are about to move."""
        cards = self.game.set_aside if holder is None else self.game.hands[holder]
        promised = {card for gift in self._promised or () for card in gift.cards}
        return [card for card in cards if card not in promised]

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
        return self.words.line(sentence, **self._with_own_names(slots))

    def announcement(self, sentence: str, **slots: str) -> Announce:
        """A sentence for the table. Its `player` hears `ID.you`, and its `rival` `ID.to_you`."""
        words, named = self.words, self._with_own_names(slots)
        # Bots play thousands of games with the same few sentences.
        known = self.game.ruleset.derived(_nothing_announced)
        key = (sentence, *slots.items(), *named.values())
        if key not in known:
            if len(known) > 10_000:
                known.clear()
            forms = {"rival": f"{sentence}.to_you", "player": f"{sentence}.you"}
            you = {
                slots[slot]: words.line(id, **named)
                for slot, id in forms.items()
                if slot in slots and words.knows(id)
            }
            known[key] = Announce(words.line(sentence, **named), you=you)
        return known[key]

    def _with_own_names(self, slots: dict[str, Any]) -> dict[str, Any]:
        if not self._names:
            self._names = {player: self.game.name_of(player) for player in self.game.players}
        return slots | {key: self._names[slots[key]] for key in ("player", "rival") if key in slots}


def _nothing_announced(_: Ruleset) -> dict[tuple[Any, ...], Announce]:
    return {}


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
        tabletop, name, game = self.tabletop, self.name, self.game
        return Standing(
            name,
            game.tokens.get(name),
            game.round,
            tabletop.shared | tabletop.counters[name],
            [card.name for card in tabletop.kept[name]],
            guilty=name in game.envelope,
            last=self._has_the_last_card(),
            last_room=game.ruleset.cards.rooms[-1],
        )

    def _has_the_last_card(self) -> bool:
        card = self.card
        return bool(card and all(it.name != card.name for it in self.tabletop.piles[card.deck]))

    @property
    def leftward(self) -> tuple[str, ...]:
        """The other players, from my left."""
        players = self.game.players
        seat = players.index(self.name)
        return players[seat + 1 :] + players[:seat]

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
        return Me(player, self.tabletop, self.source, self.card, self.depth)

    def tells(self, sentence: str, **slots: Any) -> Effect:
        """A sentence about me, for the whole table."""
        return self.tabletop.announcement(sentence, player=self.name, source=self.source, **slots)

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
        if values[counter] + amount > Runaway.COUNT.cut_short:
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

    def owns_up(self, what: Conditional) -> Doing[None]:
        """Whatever hangs on my guilt tells it to everyone, so it is made a fact for notebooks."""
        if what.asks_guilt and self.name in self.game.ruleset.cards.suspects:
            yield TellGuilt(self.name)

    def allowed(self, what: Conditional) -> Doing[bool]:
        """Read `if` and `unless`, and show the card that makes `unless` hold.

        If the steps are to run, the caller shows the card for `if`.
        """
        if what.if_ is None and what.unless is None:
            return True
        standing = self.standing
        yield from self.owns_up(what)
        if what.if_ and not what.if_.met(standing):
            return False
        if what.unless and what.unless.met(standing):
            if what.unless.holds:  # Showing its card gives away that `if` held, so prove that too.
                yield from self.proof(what.if_)
                yield from self.proof(what.unless)
            return False
        return True
