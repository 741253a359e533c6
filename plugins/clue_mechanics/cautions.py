"""An author's mistakes that still leave a game to play: parts that never act, and dead ends.

These are warnings. A part is called idle only where that is sure, so no condition is read that
depends on the course of a game.
"""

from collections.abc import Iterator
from itertools import takewhile
from math import inf

from clue_core import Finding, Ruleset, closest_name, listing
from clue_mechanics import faults
from clue_mechanics.conditions import Condition
from clue_mechanics.references import Refers, references
from clue_mechanics.sealed_rooms import sealed_rooms
from clue_mechanics.steps.step import Trait, every_step, traits_of
from clue_mechanics.tables import (
    DeckCard,
    Mechanics,
    Part,
    Power,
    Rule,
    Script,
    Usable,
    mechanics_of,
    names_of,
)
from clue_mechanics.thresholds import unreachable_thresholds
from clue_mechanics.triggers import OnEnter, OnLand, OnSummoned, OnZero

_MOMENTS_WITH_NO_ROLL = ("before-roll", "after-move")


def cautions(ruleset: Ruleset) -> list[Finding]:
    """Every warning about a ruleset whose names are all known."""
    survey = _Survey(ruleset)
    found = [*survey.idle_parts(), *survey.idle_supplies(), *survey.unread()]
    found += unreachable_thresholds(ruleset, survey.live)
    return [*found, *survey.unseen_cards(), *sealed_rooms(ruleset, survey.live)]


def unused_marks(ruleset: Ruleset) -> Iterator[Finding]:
    """Marks that no rule waits for, even in a ruleset that has no rules at all."""
    if ruleset.plugins:
        return  # A Python plugin may read them.
    used = _named(mechanics_of(ruleset), Refers.MARK)
    for name in names_of(ruleset, Refers.MARK):
        if name not in used and name != "?":
            meant = closest_name(name, used)
            yield faults.UNUSED_MARK.at(("board", "marks", name), mark=name, meant=meant)


def _named(mechanics: Mechanics, *kinds: Refers) -> list[str]:
    """The names of some kinds that any rule, card or power refers to."""
    tables: list[object] = []
    for _, script in mechanics.scripts():
        for table in (script, *every_step(script.steps)):
            tables += filter(None, (table, table.if_, table.unless))
        if isinstance(script, Rule):
            tables.append(script.trigger)
    return sorted({name for it in tables for _, what, name in references(it) if what in kinds})


class _Survey:
    """What can happen in a game, grown from nothing until no more can."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.mechanics = ruleset, mechanics_of(ruleset)
        self.scripts = dict(self.mechanics.scripts())
        self.live: dict[Part, Script] = {}
        self.drawn = {name for name, deck in self.mechanics.decks.items() if deck.deal}
        self.raised: set[str] = set()
        self.lowered: set[str] = set()
        while new := [
            part
            for part, script in self.scripts.items()
            if part not in self.live
            and self._is_at_hand(part, script)
            and not self._why_idle(part, script)
        ]:
            for part in new:
                self._admit(part, self.scripts[part])

    def _admit(self, part: Part, script: Script) -> None:
        self.live[part] = script
        if isinstance(script, Usable):
            self.lowered.update(counter for counter, amount in script.cost.items() if amount)
        for step in every_step(script.steps):
            if step.deck:
                self.drawn.add(step.deck)
            self.raised.update(counter for counter, by in step.amounts.items() if by > 0)
            self.lowered.update(counter for counter, by in step.amounts.items() if by < 0)

    def _most(self, measure: str) -> float:
        if measure == "round":
            return self.ruleset.timer.rounds or inf
        return inf if measure in self.raised else self.mechanics.counters[measure].start

    def _least(self, measure: str) -> int:
        if measure == "round":
            return 1
        return 0 if measure in self.lowered else self.mechanics.counters[measure].start

    def _is_at_hand(self, part: Part, script: Script) -> bool:
        """A card is not, unless somebody can come by it. That is said once, of its deck."""
        return not isinstance(script, DeckCard) or bool(script.count and part.deck in self.drawn)

    def _why_idle(self, part: Part, script: Script) -> Finding | None:
        """What keeps a part from ever acting, if anything does."""
        if isinstance(script, Rule) and (reason := self._never_set_off(script)):
            lacks_board = script.trigger.needs_board and not self.ruleset.board
            fault = faults.RULE_NEEDS_BOARD if lacks_board else faults.NEVER_FIRES
            return fault.at((*part.key, "on"), part=str(part), reason=reason)
        if isinstance(script, Power) and script.uses == 0:
            return faults.NO_USES.at((*part.key, "uses"), part=str(part))
        if isinstance(script, Usable):
            if reason := self._moment_never_comes(script):
                return faults.MOMENT_NEVER_COMES.at(
                    (*part.key, "when"), part=str(part), reason=reason
                )
            for counter, amount in script.cost.items():
                if amount > (most := self._most(counter)):
                    key = (*part.key, "cost", counter)
                    return faults.COST_NEVER_MET.at(
                        key, part=str(part), amount=amount, counter=counter, most=most
                    )
        verb = "fire" if part.kind == "rule" else "act"
        if script.unless and script.unless in (Condition(), script.if_):
            return faults.UNLESS_ALWAYS_HOLDS.at((*part.key, "unless"), part=str(part), verb=verb)
        if reason := self._never_met(script):
            return faults.CONDITION_NEVER_MET.at(
                (*part.key, "if"), part=str(part), verb=verb, reason=reason
            )
        return None

    def _never_set_off(self, rule: Rule) -> str | None:
        trigger = rule.trigger
        if reason := trigger.never(self.ruleset):
            return reason
        if isinstance(trigger, OnSummoned) and not self._tokens_are_fetched():
            return "nothing fetches a player's token"
        if not trigger.values:
            return "its list is empty"
        if isinstance(trigger, OnZero) and not any(
            counter in self.lowered and self._most(counter) for counter in trigger.zero
        ):
            return f"{listing(trigger.zero, 'or')} never falls to 0"
        return None

    def _moment_never_comes(self, usable: Usable) -> str | None:
        if usable.when == "summoned" and not (self.ruleset.board and self._tokens_are_fetched()):
            return "nothing fetches a player's token"
        if usable.when == "after-suggestion" and not self.ruleset.suggestion.allowed:
            return "nobody suggests in this game"
        return None

    def _tokens_are_fetched(self) -> bool:
        ruleset = self.ruleset
        lists = [list(every_step(script.steps)) for script in self.live.values()]
        return bool(
            (
                ruleset.suggestion.allowed
                and ruleset.suggestion.summon
                and not ruleset.setup.detectives
            )
            or ruleset.plugins
            or any(
                Trait.MOVES_A_TOKEN in traits_of(steps) and any(step.who != "me" for step in steps)
                for steps in lists
            )
        )

    def _never_met(self, script: Script) -> str | None:
        if not (condition := script.if_):
            return None
        if condition.in_ and isinstance(script, Rule) and not self._moves_first(script):
            on = script.trigger
            if isinstance(on, OnLand):
                return "a walk to a marked square does not end in a room"
            rooms = condition.rooms(self.ruleset)
            entered = {*on.enter} if isinstance(on, OnEnter) else {"any"}
            if "any" not in (*entered, *rooms) and entered.isdisjoint(rooms):
                return f"that move does not end in {listing(rooms, 'or')}"
        if condition.guilty and self.ruleset.setup.detectives:
            return "the players are detectives and not suspects, so none of them is ever guilty"
        for name, least in condition.at_least.items():
            if least > min(self._most(name), condition.at_most.get(name, inf)):
                return f"{name} is never at least {least}" + (
                    f" and at most {condition.at_most[name]}" if name in condition.at_most else ""
                )
        for name, most in condition.at_most.items():
            if most < self._least(name):
                return f"{name} is never at most {most}"
        if condition.in_ and not self.ruleset.board:
            return "nobody is in a room in a game with no board"
        held = {name for deck in self.drawn for name in self.mechanics.decks[deck].cards}
        if condition.holds and held.isdisjoint(condition.holds):
            return f"nobody ever holds {listing(condition.holds, 'or')}"
        return None

    def _moves_first(self, rule: Rule) -> bool:
        """Whether an earlier rule may move the token before this one's condition is read."""
        earlier = takewhile(lambda other: other is not rule, self.mechanics.rules.values())
        steps = (step for other in earlier for step in every_step(other.steps))
        return bool(traits_of(steps) & (Trait.MOVES_A_TOKEN | Trait.DRAWS_A_CARD))

    def idle_parts(self) -> Iterator[Finding]:
        """Rules that never fire, powers that are never paid for, and parts with nothing to do."""
        asked_for = {card for script in self.scripts.values() for card in script.asks_for}
        for part, script in self.scripts.items():
            if self._is_at_hand(part, script) and (finding := self._why_idle(part, script)):
                yield finding
            elif script.do:
                has_no_roll = isinstance(script, Usable) and script.when in _MOMENTS_WITH_NO_ROLL
                if has_no_roll and Trait.THROWS_THE_DICE in traits_of(script.steps):
                    yield faults.NO_DICE_TO_REROLL.at((*part.key, "when"), part=str(part))
            elif isinstance(script, Power) or (isinstance(script, Rule) and not script.text):
                yield faults.DOES_NOTHING.at(part.key, part=str(part))
            elif isinstance(script, DeckCard) and script.keep and part.name not in asked_for:
                yield faults.KEPT_FOR_NOTHING.at(part.key, part=str(part))

    def idle_supplies(self) -> Iterator[Finding]:
        """Decks that nothing draws, or that are too small to deal."""
        players = max(self.ruleset.player_counts, default=0)
        for name, deck in self.mechanics.decks.items():
            key = ("decks", name)
            if not deck.size:
                yield faults.EMPTY_DECK.at(key, deck=name)
            elif name not in self.drawn:
                yield faults.DECK_NEVER_DRAWN.at(key, deck=name)
            elif deck.deal * players > deck.size:
                yield faults.DECK_TOO_SMALL.at(
                    (*key, "deal"), deck=name, size=deck.size, deal=deck.deal, players=players
                )

    def unread(self) -> Iterator[Finding]:
        """Counters and dice that nothing names: often a mistake in `--set`, which adds one."""
        if self.ruleset.plugins:
            return  # A Python plugin may read them.
        used = _named(self.mechanics, Refers.COUNTER, Refers.COUNTER_OR_ROUND)
        for name in self.mechanics.counters:
            if name not in used and name != self.ruleset.ending.most:
                meant = closest_name(name, used)
                yield faults.UNUSED_COUNTER.at(("counters", name), counter=name, meant=meant)
        faces = set(_named(self.mechanics, Refers.FACE))
        for name, die in self.mechanics.dice.items():
            if faces.isdisjoint(die.faces):
                yield faults.UNUSED_DIE.at(("dice", name), die=name)

    def unseen_cards(self) -> Iterator[Finding]:
        """Cards set aside that nothing shows, or hands that nothing does. A Python plugin might."""
        setup = self.ruleset.setup
        steps = [step for script in self.live.values() for step in every_step(script.steps)]
        shown = any(step.reaches_aside for step in steps)
        learns = self.ruleset.suggestion.allowed or self.ruleset.plugins
        if not (learns or traits_of(steps) & (Trait.SHOWS_A_CARD | Trait.MOVES_A_CARD)):
            yield faults.NOTHING_TO_LEARN.at(("suggestion", "allowed"))
        if setup.hides_cards and not (shown or self.ruleset.plugins):
            key = ("setup", "set_aside" if setup.set_aside else "leftovers")
            yield faults.ASIDE_NEVER_SEEN.at(key)
