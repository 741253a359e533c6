"""What each counter leads to: the value at which somebody is out, or the game ends."""

from collections.abc import Iterator
from typing import NamedTuple

from clue_core import Ruleset, Wording
from clue_mechanics.conditions import Conditional
from clue_mechanics.steps.step import Step, Trait, every_step
from clue_mechanics.tables import DeckCard, Power, Rule, Script, mechanics_of

_DECISIVE = Trait.PUTS_OUT | Trait.ENDS_THE_GAME


class CounterGoal(NamedTuple):
    """Where a counter is heading."""

    limit: int | None  # The first value above its start that decides something.
    text: str  # Each value that matters, in words; "" if it leads to nothing.


def counter_goals(ruleset: Ruleset) -> dict[str, CounterGoal]:
    """For each counter of the ruleset. Get it with `ruleset.derived`."""
    mechanics, words, goals = mechanics_of(ruleset), Wording(ruleset), {}
    for name, counter in mechanics.counters.items():
        points = [
            (value, words.say(_sentence(traits, sure), amount=value, name=part.name))
            for part, script in mechanics.scripts()
            for value, traits, sure in _turning_points(script, name, counter.start, words)
        ]
        told = [text for _, text in sorted(set(points))]
        if name == ruleset.ending.most:
            told.append(words.say("mechanics.goal.most"))
        limit = min((value for value, _ in points if value > counter.start), default=None)
        goals[name] = CounterGoal(limit, " ".join(told))
    return goals


def _sentence(traits: Trait, sure: bool) -> str:
    if not traits & _DECISIVE:
        return "mechanics.goal.applies"
    id = "mechanics.goal.ends" if Trait.ENDS_THE_GAME in traits else "mechanics.goal.out"
    return id if sure else f"{id}.may"


def _turning_points(
    script: Script, counter: str, start: int, words: Wording
) -> Iterator[tuple[int, Trait, bool]]:
    """Each value of a counter at which a script matters: what it then does, and whether surely."""

    def clauses(guarded: Conditional) -> int:
        return sum(len(condition.clauses(words)) for condition in guarded.conditions.values())

    fires = not isinstance(script, Power) and not (isinstance(script, DeckCard) and script.keep)
    decisive = [step for step in every_step(script.steps) if step.all_traits & _DECISIVE]
    plain = fires and not any(
        it.conditions or Trait.OFFERS_A_CHOICE in it.traits for it in decisive
    )
    trigger = script.trigger if isinstance(script, Rule) else None
    if trigger and trigger.verb == "zero" and counter in trigger.values:
        yield 0, script.traits, plain and not script.conditions
    elif decisive:
        for value in _bounds(script, counter):
            yield value, script.traits, plain and clauses(script) == 1
    for step in decisive:
        sure = fires and clauses(step) == 1 and not script.conditions
        for value in _bounds(step, counter):
            yield value, step.all_traits, sure
        if isinstance(script, DeckCard) and (each := _counts_its_cards(script, step, counter)):
            yield start + script.count * each, step.all_traits, sure


def _bounds(guarded: Conditional, counter: str) -> Iterator[int]:
    """The values of a counter from which some steps run."""
    if_, unless = guarded.if_, guarded.unless
    if if_:
        yield from (it[counter] for it in (if_.at_least, if_.at_most) if counter in it)
    if unless and counter in unless.at_most:
        yield unless.at_most[counter] + 1
    if unless and unless.at_least.get(counter):
        yield unless.at_least[counter] - 1


def _counts_its_cards(card: DeckCard, step: Step, counter: str) -> int:
    """What each copy of a card adds, if they leave the game one by one and the last decides."""
    if not (step.if_ and step.if_.last and Trait.REMOVES_ITS_CARD in card.traits):
        return 0
    return sum(it.amounts.get(counter, 0) for it in card.steps if not it.conditions)
