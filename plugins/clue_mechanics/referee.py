"""Plays the tables in one game: sets the table, offers what may be used, and fires the rules."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clue_core import (
    Accused,
    Announce,
    Began,
    Count,
    Disproved,
    Event,
    GameView,
    Moved,
    Offer,
    OneByOne,
    Rolled,
    Suggested,
    Summoned,
    Trigger,
    Turn,
    Undisproved,
    Used,
    Wording,
)
from clue_mechanics import limits
from clue_mechanics.arrivals import rules_earned
from clue_mechanics.limits import PastLimit
from clue_mechanics.steps.supplies import DrawStep
from clue_mechanics.tables import DeckCard, Usable, When, mechanics_of
from clue_mechanics.tabletop import Copy, Doing, Me, Tabletop
from clue_mechanics.triggers import moving_dice

_ACTIONS = (Turn, Rolled, Suggested, Accused, Used)
_HEEDED = {*_ACTIONS, Began, Moved, Summoned, Disproved, Undisproved}


class DueRule(NamedTuple):
    """A rule that waits for its turn to fire."""

    rule: str
    player: str
    chain: int  # How many rules led to it.


class Referee:
    """It reads all the events of an action at once, so that rules fire in the order written."""

    def __init__(self, game: GameView) -> None:
        self.game, self.mechanics = game, mechanics_of(game.ruleset)
        names = {player: game.name_of(player) for player in game.players}
        self.tabletop = tabletop = Tabletop(game, Wording(game.ruleset), names)
        self._order = {name: n for n, name in enumerate(self.mechanics.rules)}
        self._powers = {player: self.mechanics.powers_of(player) for player in game.players}
        self._uses: dict[tuple[str, str], int] = {}
        self._used_this_turn: list[str] = []
        self._events = game.events
        self._read = 0  # How many events have been looked at.
        self._suggester: str | None = None  # Until their suggestion is first disproved.

        counters = self.mechanics.counters.items()
        tabletop.shared = {name: counter.start for name, counter in counters if counter.shared}
        own = {name: counter.start for name, counter in counters if not counter.shared}
        tabletop.counters = {player: dict(own) for player in game.players}
        tabletop.kept = {player: [] for player in game.players}
        for name, deck in self.mechanics.decks.items():
            cards = deck.cards.items()
            tabletop.piles[name] = [
                Copy(name, n, card) for n, card in cards for _ in range(card.count)
            ]
            tabletop.discards[name] = []
            game.random.shuffle(tabletop.piles[name])

    def faces(self) -> dict[str, str]:
        """Throw the further dice."""
        dice = self.mechanics.dice.items()
        return {name: self.game.random.choice(die.faces) for name, die in dice}

    def offers(self, player: str) -> list[Offer]:
        """The powers and kept cards that a player may use now."""
        used, moments, tabletop = self._used_this_turn, self._moments(), self.tabletop
        timely: list[tuple[str, str | None, Usable]] = [
            (name, None, power)
            for name, power in self._powers[player].items()
            if moments[power.when]
            and power.uses != self._uses.get((player, name), 0)
            and name not in used
        ]
        for card in tabletop.kept[player] if len(used) < limits.MAX_A_TURN else ():
            if (kind := self._kind(card)).do and moments[kind.when]:
                timely.append((card.name, card.deck, kind))
        offers: dict[str, Offer] = {}
        for name, deck, usable in timely:
            if name not in offers and self._may_use(player, name, usable):
                offers[name] = Offer(name, deck, usable.does)
        return list(offers.values())

    def _may_use(self, player: str, name: str, usable: Usable) -> bool:
        if not (usable.cost or usable.if_ or usable.unless):
            return True
        standing = Me(player, self.tabletop, name).standing
        others = list(standing.kept)
        if name in others:
            others.remove(name)  # A card does not satisfy its own `holds`.
        return usable.affordable(standing) and usable.applies(standing._replace(kept=others))

    def _kind(self, card: Copy) -> DeckCard:
        return self.mechanics.decks[card.deck].cards[card.name]

    def _moments(self) -> dict[When, bool]:
        """With no board there is no roll or move, and so only the suggestion divides a turn."""
        turn, board = self.game.turn, self.game.ruleset.board
        return {
            "any": True,
            "before-roll": turn.may_move if board else not turn.suggested,
            "after-roll": turn.rolled if board else not turn.suggested,
            "after-move": turn.moved and not turn.rolled if board else True,
            "after-suggestion": turn.suggested,
        }

    def react(self) -> OneByOne | None:
        """Answer all the events that are new."""
        if self._read == len(self._events):
            return None
        events = self._new_events()
        if any(map(_is_an_action, events)):
            self.tabletop.new_action()
        due = self._set_off(events, 1)
        mine = [event for event in events if isinstance(event, (Began, Used))]
        if not (mine or due):
            return None
        return OneByOne(self._within_limits(self._answer(mine, due)))

    def _new_events(self) -> list[Event]:
        """Those that may matter, of the events that have not been looked at."""
        events = self._events[self._read :]
        self._read += len(events)
        return [event for event in events if type(event) in _HEEDED]

    def _within_limits(self, effects: Doing[None]) -> Doing[None]:
        tabletop, answer = self.tabletop, None
        if tabletop.dropped:
            return
        try:
            tabletop.within(limits.MAX_EXCHANGES, "exchanges", tabletop.actions)
            while True:
                effect = effects.send(answer)
                tabletop.changes += 1
                answer = yield effect
        except StopIteration:
            return
        except PastLimit:
            tabletop.dropped = True
            tabletop.emptied.clear()
            for card in list(tabletop.in_play):
                tabletop.put_away(card, "discards")
            self._new_events()
        yield Announce(tabletop.line("mechanics.past_limit"))

    def _answer(self, events: list[Began | Used], due: list[DueRule]) -> Doing[None]:
        waiting = deque(due)
        for event in events:
            if isinstance(event, Used):
                yield from self._use(event)
                waiting += self._set_off(self._new_events(), 1, event.player)
            else:
                yield from self._set_the_table()
        while waiting:
            name, player, chain = waiting.popleft()
            if chain > limits.MAX_CHAIN:
                raise PastLimit
            rule, me = self.mechanics.rules[name], Me(player, self.tabletop, name)
            self.tabletop.step()
            if (yield from me.allowed(rule)):
                yield Trigger(player, name)
                yield from me.proof(rule.if_)
                yield from rule.perform(me)
            waiting += self._set_off(self._new_events(), chain + 1, player)

    def _set_the_table(self) -> Doing[None]:
        players = self.game.players
        for name, counter in self.mechanics.counters.items():
            for owner in [None] if counter.shared else players:
                yield Count(owner, name, counter.start)
        for name, deck in self.mechanics.decks.items():
            for player in players * deck.deal:
                yield from DrawStep(name).do_it(Me(player, self.tabletop, name))

    def _use(self, use: Used) -> Doing[None]:
        tabletop, (player, name) = self.tabletop, (use.player, use.name)
        card = next(
            (c for c in tabletop.kept[player] if (c.deck, c.name) == (use.deck, name)), None
        )
        usable: Usable
        if card:
            usable = self._kind(card)
            tabletop.kept[player].remove(card)
            tabletop.in_play.append(card)
        elif use.deck is None and name in self._powers[player]:
            usable = self._powers[player][name]
            self._uses[player, name] = self._uses.get((player, name), 0) + 1
        else:
            return  # Another plugin offered it.
        self._used_this_turn.append(name)
        me = Me(player, tabletop, name, card)
        yield from me.proof(usable.if_)
        for counter, amount in usable.cost.items():
            yield from me.adds(counter, -amount)
        yield from usable.perform(me)
        if card:
            tabletop.put_away(card, "discards")

    def _set_off(self, events: list[Event], chain: int, doer: str | None = None) -> list[DueRule]:
        """The rules that some events set off, in the order written. `doer`'s steps made them."""
        if not (events or self.tabletop.emptied):
            return []
        rules_on, players = self.mechanics.rules_on, self.game.players
        found = [pair for event in events for pair in self._rules_for(event, doer)]
        found += [(rules_on("zero", counter), player) for player, counter in self.tabletop.emptied]
        self.tabletop.emptied.clear()
        due = [DueRule(name, player, chain) for names, player in found for name in names]
        due.sort(key=lambda it: self._order[it.rule])
        if any(isinstance(event, Began) for event in events):
            opening = [DueRule(name, players[0], chain) for name in rules_on("setup")]
            opening += [DueRule(name, p, chain) for name in rules_on("start") for p in players]
            return opening + due
        return due

    def _rules_for(self, event: Event, doer: str | None) -> Iterator[tuple[Iterable[str], str]]:
        """The rules that one event sets off, with the player whom they are about."""
        game, rules_on = self.game, self.mechanics.rules_on
        match event:
            case Turn(player):
                self.tabletop.turns += 1
                self._used_this_turn.clear()
                yield rules_on("turn"), player
            case Rolled(player, dice, faces):
                dice = dice if moving_dice(game.ruleset) else ()
                if len(dice) > 1 and len(set(dice)) == 1:
                    yield rules_on("doubles"), player
                yield rules_on("die", *dice), player
                yield rules_on("face", *faces.values()), player
            case Moved(player, place, "dice"):
                yield rules_earned(game.ruleset, game.turn.walk, place), player
            case Moved(player, place, via):
                if via == "passage":
                    yield rules_on("passage"), player
                if isinstance(place, str):
                    yield rules_on("enter", place), player
            case Summoned(piece, place) if piece in game.players and self.tabletop.turns:
                if piece == game.current and isinstance(place, str):
                    yield rules_on("enter", place), piece
                elif piece not in (game.current, doer):
                    yield rules_on("summoned"), piece
            case Suggested(player):
                self._suggester = player
            case Disproved() if self._suggester:
                yield rules_on("disproved"), self._suggester
                self._suggester = None
            case Undisproved(player):
                yield rules_on("undisproved"), player
            case Accused(player, _, False):
                yield rules_on("wrong-accusation"), player


def _is_an_action(event: Event) -> bool:
    """Whether the engine's count of effects began afresh with this event."""
    if isinstance(event, Moved):
        return event.via != "plugin"
    return isinstance(event, _ACTIONS)
