"""Plays the tables in one game: sets the table, and fires the rules."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from clue_core import (
    Accused,
    Announce,
    AskedFor,
    Began,
    Claim,
    Count,
    Disproved,
    Event,
    GameView,
    Moment,
    Moved,
    OneByOne,
    Rolled,
    Runaway,
    Suggested,
    Summoned,
    TellGuilt,
    Trigger,
    Turn,
    Undisproved,
    Used,
)
from clue_mechanics.arrivals import rules_earned
from clue_mechanics.limits import PastLimit
from clue_mechanics.steps.step import Trait
from clue_mechanics.steps.supplies import DrawStep
from clue_mechanics.tables import Mechanics, mechanics_of
from clue_mechanics.tabletop import Copy, Doing, Me, Tabletop
from clue_mechanics.triggers import moving_dice
from clue_mechanics.using import Belongings

_Found: TypeAlias = Iterable[tuple[Iterable[str], str]]  # Some rules, each lot with its player.


class DueRule(NamedTuple):
    """A rule that waits for its turn to fire."""

    rule: str
    player: str
    chain: int  # How many rules led to it.


class Referee:
    """It reads all the events of an action at once, so that rules fire in the order written."""

    def __init__(self, game: GameView) -> None:
        self.game, self.mechanics = game, mechanics_of(game.ruleset)
        self.tabletop = tabletop = Tabletop(game)
        self.belongings = Belongings(tabletop, self.mechanics)
        self._order = {name: n for n, name in enumerate(self.mechanics.rules)}
        self._has_dice = bool(moving_dice(game.ruleset))
        self._events = game.events
        self._heeded = _heeded_by(self.mechanics)
        self._read = 0  # How many events have been looked at.
        self._suggester: str | None = None  # Until their suggestion is first disproved.
        self._interrupted: Claim | None = None  # The latest suggestion that had an offer.

        counters = self.mechanics.counters.items()
        tabletop.shared = {name: counter.start for name, counter in counters if counter.shared}
        own = {name: counter.start for name, counter in counters if not counter.shared}
        tabletop.counters = {player: dict(own) for player in game.players}
        tabletop.kept = {player: [] for player in game.players}
        for name, deck in self.mechanics.decks.items():
            cards = deck.cards.items()
            pile = [Copy(name, title, card) for title, card in cards for _ in range(card.count)]
            game.random.shuffle(pile)
            tabletop.piles[name], tabletop.discards[name] = pile, []

    def faces(self) -> dict[str, str]:
        """Throw the further dice."""
        choice = self.game.random.choice
        return {name: choice(die.faces) for name, die in self.mechanics.dice.items()}

    def react(self) -> OneByOne | None:
        """Answer all the events that are new."""
        events = self._new_events()
        if not (events or self.tabletop.emptied):
            return None
        if any(map(self._is_an_action, events)):
            self.tabletop.new_action()
        due = self._set_off(events, 1)
        mine = [event for event in events if isinstance(event, (Began, Used))]
        if not (mine or due):
            return None
        return OneByOne(self._within_limits(self._answer(mine, due)))

    def interrupt(self, player: str, moment: Moment) -> OneByOne | None:
        """Offer a player what they may use out of turn. One who moves themselves is not fetched."""
        tabletop = self.tabletop
        if moment not in self.mechanics.moments or (moment, player) == ("summoned", tabletop.doer):
            return None
        if not (offer := self.belongings.offer_out_of_turn(player, moment)):
            return None
        if not tabletop.doer and self.game.asking is not self._interrupted:
            self._interrupted = self.game.asking
            tabletop.new_action()
        tabletop.changes += 1  # The engine counts each `OneByOne` too.
        if tabletop.doer:  # Steps of ours have led to it, and their limits bind it.
            return OneByOne(tabletop.counted(offer))
        return OneByOne(self._within_limits(tabletop.done_by(player, offer)))

    def _new_events(self) -> list[Event]:
        """Those that may matter, of the events that have not been looked at."""
        events = self._events[self._read :]
        self._read += len(events)
        return [event for event in events if type(event) in self._heeded]

    def _is_an_action(self, event: Event) -> bool:
        """Whether the engine's count of effects began afresh with this event."""
        if isinstance(event, Moved):
            return event.via != "plugin"
        if isinstance(event, Used):
            return event.player == self.game.current
        return isinstance(event, (Turn, Rolled, Suggested, Accused))

    def _within_limits(self, doing: Doing[None]) -> Doing[None]:
        """Past a limit, the rest of the action is dropped, and the table is told."""
        tabletop = self.tabletop
        if tabletop.dropped:
            return
        yield from tabletop.counted(doing)
        if tabletop.dropped:
            tabletop.clear_up()
            self._new_events()
            yield Announce(tabletop.line("mechanics.past_limit"))

    def _answer(self, events: list[Began | Used], due: list[DueRule]) -> Doing[None]:
        tabletop, waiting = self.tabletop, deque(due)
        tabletop.within(Runaway.EXCHANGES, tabletop.actions)
        for event in events:
            if isinstance(event, Used):
                yield from tabletop.done_by(event.player, self.belongings.use(event))
                waiting += self._set_off(self._new_events(), 1, event.player)
            else:
                yield from self._set_the_table()
        while waiting:
            firing = [waiting.popleft()]
            # A rule that is due for several players at once must favour no seat.
            if self.mechanics.rules[firing[0].rule].traits & Trait.DEPENDS_ON_ORDER:
                while waiting and _is_alongside(waiting[0], firing):
                    firing.append(waiting.popleft())
            doing = self._fire(firing, waiting)
            yield from tabletop.together(doing) if len(firing) > 1 else doing

    def _fire(self, firing: list[DueRule], waiting: deque[DueRule]) -> Doing[None]:
        tabletop = self.tabletop
        for name, player, chain in firing:
            if chain > Runaway.CHAIN.cut_short:
                raise PastLimit
            rule, me = self.mechanics.rules[name], Me(player, tabletop, name)
            tabletop.step()
            tabletop.doer = player
            if (yield from me.allowed(rule)):
                yield Trigger(player, name)
                yield from me.proof(rule.if_)
                yield from rule.perform(me)
            tabletop.doer = None
            waiting += self._set_off(self._new_events(), chain + 1, player)

    def _set_the_table(self) -> Doing[None]:
        players = self.game.still_in
        if self.mechanics.has_a_culprit:
            suspects = self.game.ruleset.cards.suspects
            yield from (TellGuilt(player, [player]) for player in players if player in suspects)
        for name, counter in self.mechanics.counters.items():
            for owner in [None] if counter.shared else players:
                yield Count(owner, name, counter.start)
        for name, deck in self.mechanics.decks.items():
            for player in players * deck.deal:
                yield from DrawStep(name).do_it(Me(player, self.tabletop, name))

    def _set_off(self, events: list[Event], chain: int, doer: str | None = None) -> list[DueRule]:
        """The rules that some events set off, in the order written. `doer`'s steps made them."""
        emptied, rules_on = self.tabletop.emptied, self.mechanics.rules_on
        if not (events or emptied):
            return []
        due = []
        for event in events:
            if type(event) in _RULES_FOR:
                for names, player in _RULES_FOR[type(event)](self, event, doer):
                    for name in names:
                        due.append(DueRule(name, player, chain))
        for player, counter in emptied:
            due += [DueRule(name, player, chain) for name in rules_on("zero", counter)]
        emptied.clear()
        if len(due) > 1:
            due.sort(key=lambda it: self._order[it.rule])
        if events and isinstance(events[0], Began):
            players = self.game.still_in
            opening = [DueRule(name, self.game.players[0], chain) for name in rules_on("setup")]
            opening += [DueRule(name, p, chain) for name in rules_on("start") for p in players]
            return opening + due
        return due

    # The rules that each event sets off. `doer` is the player whose steps led to it, if any.

    def _on_turn(self, event: Turn, doer: str | None) -> _Found:
        self.tabletop.turns += 1
        self.belongings.new_turn()
        return [(self.mechanics.rules_on("turn"), event.player)]

    def _on_rolled(self, event: Rolled, doer: str | None) -> _Found:
        rules_on, player = self.mechanics.rules_on, event.player
        dice = event.dice if self._has_dice else ()
        if len(dice) > 1 and len(set(dice)) == 1:
            yield rules_on("doubles"), player
        yield rules_on("die", *dice), player
        yield rules_on("face", *event.faces.values()), player

    def _on_moved(self, event: Moved, doer: str | None) -> _Found:
        game, rules_on = self.game, self.mechanics.rules_on
        if event.via == "dice":
            yield rules_earned(game.ruleset, game.turn.walk, event.to), event.player
            return
        if event.via == "passage":
            yield rules_on("passage"), event.player
        if isinstance(event.to, str):
            yield rules_on("enter", event.to), event.player

    def _on_summoned(self, event: Summoned, doer: str | None) -> _Found:
        game, piece, place = self.game, event.piece, event.to
        if piece not in game.players or not self.tabletop.turns:
            return ()
        if piece == game.current and isinstance(place, str):
            return [(self.mechanics.rules_on("enter", place), piece)]
        if piece in (game.current, doer, *game.dummies):
            return ()
        return [(self.mechanics.rules_on("summoned"), piece)]

    def _on_question(self, event: Suggested | AskedFor, doer: str | None) -> _Found:
        """Only the answers to a suggestion set off rules."""
        self._suggester = event.player if isinstance(event, Suggested) else None
        return ()

    def _on_answer(self, event: Disproved | Undisproved, doer: str | None) -> _Found:
        suggester, self._suggester = self._suggester, None
        return [(self.mechanics.rules_on(event.kind), suggester)] if suggester else ()

    def _on_accused(self, event: Accused, doer: str | None) -> _Found:
        trigger = "right-accusation" if event.correct else "wrong-accusation"
        return [(self.mechanics.rules_on(trigger), event.player)]


_RULES_FOR: dict[type[Event], Callable[[Referee, Any, str | None], _Found]] = {
    Turn: Referee._on_turn,
    Rolled: Referee._on_rolled,
    Moved: Referee._on_moved,
    Summoned: Referee._on_summoned,
    Suggested: Referee._on_question,
    AskedFor: Referee._on_question,
    Disproved: Referee._on_answer,
    Undisproved: Referee._on_answer,
    Accused: Referee._on_accused,
}


def _heeded_by(mechanics: Mechanics) -> set[type[Event]]:
    """The events that may matter. The commonest are left out where no rule waits for them."""
    heeded, triggers = {Began, Used, *_RULES_FOR}, mechanics.rules_by_trigger.keys()
    if triggers.isdisjoint(["disproved", "undisproved"]):
        heeded -= {Disproved, Undisproved}
    if triggers.isdisjoint(["enter", "summoned"]):
        heeded.remove(Summoned)
    return heeded


def _is_alongside(due: DueRule, firing: list[DueRule]) -> bool:
    """Whether the same rule is due for the same cause, and for another player."""
    same = (due.rule, due.chain) == (firing[0].rule, firing[0].chain)
    return same and all(due.player != other.player for other in firing)
