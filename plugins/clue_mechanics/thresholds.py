"""Finds a step that waits for a counter to reach a value that no game can give it.

The usual case is a clock in a deck: each card adds 1 and leaves the game, and somebody has changed
how many there are. To show that a counter stays under a threshold, suppose that it does. Some
steps then never run, and some cards are sure to leave the game, which bounds all that can be
added. If that bound is under the threshold, the counter has no first time of reaching it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from math import inf

from attrs import evolve, frozen

from clue_core import Finding, KeyPath, Ruleset
from clue_mechanics import faults
from clue_mechanics.conditions import Condition, Conditional
from clue_mechanics.steps.step import Step, Trait, every_step, located_steps, traits_of
from clue_mechanics.tables import DeckCard, Part, Power, Rule, Script, mechanics_of

_MOST_TRIED = 20  # Thresholds of one counter. Each try reads every step of the ruleset.


def unreachable_thresholds(ruleset: Ruleset, live: Mapping[Part, Script]) -> Iterator[Finding]:
    """A warning for each `if` that asks for too much, in the parts that can act."""
    asked = list(_thresholds(live))
    wanted = defaultdict[str, set[int]](set)
    for _, _, name, least in asked:
        wanted[name].add(least)
    ceilings = {name: _ceiling(ruleset, live.values(), name, wanted[name]) for name in wanted}
    for part, key, name, least in asked:
        if ceilings[name] < least:
            at, most = (*part.key, *key, "if", "at_least", name), int(ceilings[name])
            yield faults.THRESHOLD_NEVER_REACHED.at(
                at, part=str(part), counter=name, least=least, most=most
            )


def _thresholds(live: Mapping[Part, Script]) -> Iterator[tuple[Part, KeyPath, str, int]]:
    """Each `at_least` of an `if`: its part, its place in that, the counter and the value."""
    for part, script in live.items():
        tables = [((), script), *((key, step) for key, _, step in located_steps(script.steps))]
        for key, table in tables:
            if table.if_:
                yield from ((part, key, name, least) for name, least in table.if_.at_least.items())


def _ceiling(
    ruleset: Ruleset, scripts: Collection[Script], name: str, thresholds: set[int]
) -> float:
    """What a counter never passes, by the lowest threshold that it is shown to stay under."""
    left = sorted(thresholds)
    for _ in range(_MOST_TRIED):
        most = _Supposing(ruleset, name, left[0]).most(scripts)
        if most < left[0]:
            return most
        # To suppose a higher threshold never gives a lower bound.
        if not (left := [threshold for threshold in left if threshold > most]):
            break
    return inf


@frozen
class _Supposing:
    """Any game in which a counter, or the round, stays under a threshold."""

    ruleset: Ruleset
    name: str
    threshold: int

    def most(self, scripts: Iterable[Script]) -> float:
        """The highest that it can be."""
        if self.name == "round":
            return self.ruleset.timer.rounds or inf
        most: float = mechanics_of(self.ruleset).counters[self.name].start
        for script in scripts:
            if not self._never(script) and (gain := self._gain(script.steps)):
                most += gain * self._times(script)
        return most

    def _gain(self, steps: Iterable[Step]) -> int:
        """The most that one run of some steps adds."""
        gain = 0
        for step in steps:
            if not self._never(step):
                doers = 1 if step.who == "me" else self._players
                gain += doers * (max(0, step.amounts.get(self.name, 0)) + self._gain(step.inner))
        return gain

    def _times(self, script: Script) -> float:
        """How often a part can act in one game."""
        if isinstance(script, Power) and script.uses is not None:
            return script.uses * (len(script.player) or self._players)
        if isinstance(script, Rule) and script.fires_once:
            return 1 if script.on == "setup" else self._players
        if isinstance(script, DeckCard) and self._is_removed(script.steps):
            return script.count
        return inf

    def _is_removed(self, steps: Iterable[Step]) -> bool:
        """Whether a card is sure to leave the game, before anything can put it back."""
        for step in steps:
            if self._never(step):
                continue
            is_sure = self._always(step) and Trait.OFFERS_A_CHOICE not in step.traits
            if is_sure and (Trait.REMOVES_ITS_CARD in step.traits or self._is_removed(step.inner)):
                return True
            if Trait.RETURNS_ITS_CARD in traits_of(every_step([step])):
                return False
        return False

    def _never(self, table: Conditional) -> bool:
        too_high = table.if_ and table.if_.at_least.get(self.name, 0) >= self.threshold
        return bool(too_high or (table.unless and self._holds(table.unless)))

    def _always(self, step: Step) -> bool:
        unless = step.unless
        never_barred = not unless or unless.at_least.get(self.name, 0) >= self.threshold
        return step.who == "me" and never_barred and (not step.if_ or self._holds(step.if_))

    def _holds(self, condition: Condition) -> bool:
        """Whether a condition asks for nothing but what is supposed."""
        bounds = condition.at_most.items()
        supposed = all(name == self.name and most >= self.threshold - 1 for name, most in bounds)
        return supposed and evolve(condition, at_most={}) == Condition()

    @property
    def _players(self) -> int:
        return max(self.ruleset.player_counts)
