"""An author's slips that still leave a game to play: parts that never act, and dead ends.

These are warnings. A part is called idle only where that is sure, so no condition is read that
depends on the course of a game.
"""

from collections.abc import Iterator
from math import inf

from clue_core import Door, Finding, KeyPath, Ruleset, listing, plural, quoted
from clue_mechanics.steps.doors import DoorStep, OpenStep
from clue_mechanics.steps.evidence import SeeStep
from clue_mechanics.steps.moving import GoStep, open_rooms
from clue_mechanics.steps.step import every_step, located_steps
from clue_mechanics.steps.supplies import AddStep, DrawStep
from clue_mechanics.tables import DeckCard, Part, Power, Rule, Script, Usable, mechanics_of
from clue_mechanics.triggers import OnSetup, OnStart, OnZero


def cautions(ruleset: Ruleset) -> list[Finding]:
    """Every warning about a ruleset whose names are all known."""
    survey = _Survey(ruleset)
    found = [*survey.idle_parts(), *survey.idle_supplies()]
    found += [*survey.unseen_cards(), *survey.sealed_rooms()]
    return [Finding(key, message, warning=True) for key, message in found]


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
            if part not in self.live and not self._why_idle(part, script)
        ]:
            for part in new:
                self._admit(part, self.scripts[part])

    def _admit(self, part: Part, script: Script) -> None:
        self.live[part] = script
        if isinstance(script, Usable):
            self.lowered.update(counter for counter, amount in script.cost.items() if amount)
        for step in every_step(script.steps):
            if isinstance(step, DrawStep):
                self.drawn.add(step.draw)
            elif isinstance(step, AddStep):
                self.raised.update(counter for counter, by in step.add.items() if by > 0)
                self.lowered.update(counter for counter, by in step.add.items() if by < 0)

    def _most(self, measure: str) -> float:
        if measure == "round":
            return self.ruleset.timer.rounds or inf
        return inf if measure in self.raised else self.mechanics.counters[measure].start

    def _least(self, measure: str) -> int:
        if measure == "round":
            return 1
        return 0 if measure in self.lowered else self.mechanics.counters[measure].start

    def _why_idle(self, part: Part, script: Script) -> tuple[KeyPath, str] | None:
        """The key that keeps a part from ever acting, with the reason."""
        if isinstance(script, DeckCard) and not (script.count and part.deck in self.drawn):
            return (), ""  # Said once, of its deck.
        if isinstance(script, Rule):
            trigger = script.trigger
            if reason := trigger.never(self.ruleset):
                return ("on",), f"can never fire: {reason}"
            if not trigger.values:
                return ("on",), "can never fire: its list is empty"
            if isinstance(trigger, OnZero) and not any(
                counter in self.lowered and self._most(counter) for counter in trigger.zero
            ):
                return ("on",), f"can never fire: {listing(trigger.zero, 'or')} never falls to 0"
        if isinstance(script, Usable):
            for counter, amount in script.cost.items():
                if amount > (most := self._most(counter)):
                    why = f"it costs {amount} {counter}, which is never above {most}"
                    return ("cost", counter), f"can never be paid for: {why}"
        if reason := self._never_met(script):
            return ("if",), f"can never {'fire' if part.kind == 'rule' else 'act'}: {reason}"
        return None

    def _never_met(self, script: Script) -> str | None:
        if not (condition := script.if_):
            return None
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

    def idle_parts(self) -> Iterator[tuple[KeyPath, str]]:
        """Rules that never fire, powers that are never paid for, and parts with nothing to do."""
        asked_for = {card for script in self.scripts.values() for card in script.asks_for}
        for part, script in self.scripts.items():
            key, why = self._why_idle(part, script) or ((), "")
            if why:
                yield (*part.key, *key), f"{part} {why}"
            elif script.do:
                continue
            elif isinstance(script, Power) or (isinstance(script, Rule) and not script.text):
                yield part.key, f"{part} does nothing: give it steps with do = [...]"
            elif isinstance(script, DeckCard) and script.keep and part.name not in asked_for:
                yield part.key, f"{part} is kept for nothing: it has no do, and no holds names it"

    def idle_supplies(self) -> Iterator[tuple[KeyPath, str]]:
        """Decks that nothing draws, or that are too small to deal."""
        players = max(self.ruleset.player_counts, default=0)
        for name, deck in self.mechanics.decks.items():
            key, called = ("decks", name), f"the deck {quoted(name)}"
            if not deck.size:
                yield key, f"{called} has no cards"
            elif name not in self.drawn:
                fix = f"give a rule that can fire the step {{ draw = {quoted(name)} }}"
                yield key, f"nothing draws from {called}: {fix}"
            elif deck.deal * players > deck.size:
                short = f"too few to deal {deck.deal} to each of {players} players"
                yield (*key, "deal"), f"{called} has {plural(deck.size, 'card')}, {short}"

    def unseen_cards(self) -> Iterator[tuple[KeyPath, str]]:
        """Cards set aside that nothing shows. A Python plugin might."""
        setup = self.ruleset.setup
        steps = [step for script in self.live.values() for step in every_step(script.steps)]
        shown = any(isinstance(step, SeeStep) and step.see == "aside" for step in steps)
        hidden = setup.set_aside or setup.leftovers == "face-down"
        if hidden and not (shown or self.ruleset.plugins):
            what = "cards are set aside and no rule shows them, so nobody can be sure"
            key = ("setup", "set_aside" if setup.set_aside else "leftovers")
            yield key, f'{what} of the envelope: give a rule the step {{ see = "aside" }}'

    def sealed_rooms(self) -> Iterator[tuple[KeyPath, str]]:
        """Rooms that a game needs, and that doors may cut off with nothing to open them again."""
        ruleset, layout = self.ruleset, self.ruleset.layout
        if layout is None:
            return
        shutting, reopened, flown_to = [], set[Door](), set[str]()
        for part, script in self.live.items():
            once = isinstance(script, Rule) and isinstance(script.trigger, OnSetup | OnStart)
            for key, _, step in located_steps(script.steps):
                if isinstance(step, GoStep) and not once:
                    flown_to.update(layout.rooms if step.go == "any-room" else [step.go])
                elif isinstance(step, DoorStep):
                    if not step.is_shut(True) and (isinstance(step, OpenStep) or not once):
                        reopened.update(step.doors(layout))
                    else:
                        shutting.append(((*part.key, *key), part, step.doors(layout)))
        where = ruleset.accusation.where
        needed = [*ruleset.cards.rooms, *(() if isinstance(where, str) else where)]
        needed = [room for room in open_rooms(ruleset) if room in needed]
        shut: set[Door] = set()
        for key, part, doors in shutting:
            shut.update(door for door in doors if door not in reopened)
            origins = [*layout.starts.values(), *flown_to.intersection(layout.rooms)]
            reached = layout.shut(tuple(shut)).steps_from(
                origins, passages=ruleset.movement.passages
            )
            if lost := [room for room in needed if room not in reached]:
                needed = [room for room in needed if room in reached]
                yield key, f"{part} shuts {listing(lost)} off for good: nothing opens the way again"
