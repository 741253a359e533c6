"""An author's slips that still leave a game to play: parts that never act, loops, and dead ends.

These are warnings. A part is called idle only where that is sure, so no condition is read that
depends on the course of a game.
"""

from collections.abc import Iterator
from math import inf

from clue_core import Door, Finding, KeyPath, Ruleset, listing, quoted
from clue_mechanics.steps.doors import DoorStep, OpenStep
from clue_mechanics.steps.moving import GoStep, RerollStep, open_rooms
from clue_mechanics.steps.step import Step, every_step, located_steps
from clue_mechanics.steps.supplies import AddStep, DrawStep, RemoveStep
from clue_mechanics.steps.turns import AllLoseStep, ExtraTurnStep, OutStep, WinStep
from clue_mechanics.steps.vocabulary import ChooseStep, DoStep
from clue_mechanics.tables import DeckCard, Part, Power, Rule, Script, Usable, mechanics_of
from clue_mechanics.triggers import OnSetup, OnStart, OnZero, moving_dice


def cautions(ruleset: Ruleset) -> list[Finding]:
    """Every warning about a ruleset whose names are all known."""
    survey = _Survey(ruleset)
    found = [*survey.idle_parts(), *survey.idle_supplies(), *survey.loops(), *survey.sealed_rooms()]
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
                short = (
                    f"{deck.size} cards, too few to deal {deck.deal} to each of {players} players"
                )
                yield (*key, "deal"), f"{called} has {short}"

    def loops(self) -> Iterator[tuple[KeyPath, str]]:
        """Parts that set each other off, with no condition, choice or end to stop them."""
        leads = {part: list(self._sets_off(script)) for part, script in self.live.items()}
        told: set[Part] = set()
        for first in leads:
            ways = {} if first in told else {first: [first]}
            queue = list(ways)
            for part in queue:
                if first in leads[part]:
                    told.update(ring := ways[part])
                    who = listing(map(str, ring))
                    what = "sets itself off" if len(ring) == 1 else "set each other off"
                    yield (*first.key, "do"), f"{who} {what} for ever: add an if or an unless"
                    break
                for follower in leads[part]:
                    if follower not in ways:
                        ways[follower] = [*ways[part], follower]
                        queue.append(follower)

    def _sets_off(self, script: Script) -> Iterator[Part]:
        """The parts that one is sure to set off, however often it acts."""
        steps = list(_sure_steps(script.steps))
        ends = (WinStep, AllLoseStep, RemoveStep)
        if script.if_ or script.unless or any(isinstance(step, ends) for step in steps):
            return
        mechanics = self.mechanics
        rules: dict[str, Rule] = {}
        for step in steps:
            if isinstance(step, DrawStep):
                cards = mechanics.decks[step.draw].cards.items()
                kinds = [(name, card) for name, card in cards if card.count]
                if all(not card.keep and card.do == kinds[0][1].do for _, card in kinds):
                    # A card that is being read cannot be drawn again, unless it goes back first.
                    yield from (
                        Part("card", name, step.draw)
                        for name, card in kinds[:1]
                        if card is not script or "put-back" in card.do
                    )
            elif isinstance(step, AddStep):
                for counter, by in step.add.items():
                    if by < 0 and self._refills(counter, -by):
                        rules |= mechanics.rules_on("zero", counter)
            elif isinstance(step, GoStep) and step.go not in ("any-room", "start"):
                rules |= self._entered(script, step.go, steps)
            elif isinstance(step, RerollStep):
                rules |= self._on_every_roll()
            elif isinstance(step, ExtraTurnStep) and not any(isinstance(s, OutStep) for s in steps):
                rules |= mechanics.rules_on("turn")
        yield from (part for name in rules if (part := Part("rule", name)) in self.live)

    def _refills(self, counter: str, taken: int) -> bool:
        """Whether a rule on a zero puts something into a counter, and no more than is taken out."""
        return any(
            0 < step.add.get(counter, 0) <= taken
            for rule in self.mechanics.rules_by_trigger.get("zero", {}).values()
            for step in _sure_steps(rule.steps)
            if isinstance(step, AddStep)
        )

    def _entered(self, script: Script, room: str, steps: list[Step]) -> dict[str, Rule]:
        """A rule that sends me to the room where I am already moves nobody, and so ends there."""
        rules = self.mechanics.rules_on("enter", room)
        if len({step.go for step in steps if isinstance(step, GoStep)}) > 1:
            return rules
        return {name: rule for name, rule in rules.items() if rule is not script}

    def _on_every_roll(self) -> dict[str, Rule]:
        sides = moving_dice(self.ruleset)
        rules = self.mechanics.rules_on("doubles") if set(sides) == {1} else {}
        return rules | {
            name: rule
            for name, rule in self.mechanics.rules_on("die", 1).items()
            if set(range(1, min(sides, default=0) + 1)) <= set(rule.trigger.values)
        }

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


def _sure_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    """The steps of a list that no condition or choice can skip."""
    for step in steps:
        if not (step.if_ or step.unless or isinstance(step, ChooseStep)):
            yield from _sure_steps(step.inner) if isinstance(step, DoStep) else [step]
