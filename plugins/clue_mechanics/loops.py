"""Finds rules and cards that set each other off, with no condition, choice or end to stop them."""

from collections.abc import Iterator

from clue_core import Finding, Ruleset, listing
from clue_mechanics.steps.moving import GoStep, RerollStep
from clue_mechanics.steps.step import Step
from clue_mechanics.steps.supplies import AddStep, DrawStep, RemoveStep
from clue_mechanics.steps.turns import AllLoseStep, ExtraTurnStep, MissTurnStep, OutStep, WinStep
from clue_mechanics.steps.vocabulary import ChooseStep
from clue_mechanics.tables import DeckCard, Mechanics, Part, Rule, Script, mechanics_of
from clue_mechanics.triggers import moving_dice


def loops(ruleset: Ruleset) -> Iterator[Finding]:
    """One warning for each ring of them."""
    scripts = mechanics_of(ruleset).scripts()
    leads = {part: list(_sets_off(ruleset, script)) for part, script in scripts}
    # A part is endless if it sets off an endless rule, or draws from a deck of endless cards.
    endless = set(leads)
    while ending := {part for part in endless if not any(map(endless.issuperset, leads[part]))}:
        endless -= ending
    follows = {
        part: [it for group in groups if endless.issuperset(group) for it in group]
        for part, groups in leads.items()
        if part in endless
    }
    for name, rule in mechanics_of(ruleset).rules_on("turn").items():
        if not (rule.if_ or rule.unless) and any(map(_stops_the_next, _sure_steps(rule.steps))):
            message = f"{Part('rule', name)} keeps the next player from playing for ever"
            yield Finding(("rules", name, "do"), f"{message}: add an if or an unless", warning=True)
    told: set[Part] = set()
    for first in follows:
        if first not in told and (ring := _ring(first, follows)):
            told.update(ring, follows[first] if first.kind == "card" else ())
            what = "sets itself off" if len(ring) == 1 else "set each other off"
            cards = all(part.kind == "card" for part in ring)
            end = "for ever, or until no card is left" if cards else "for ever"
            message = f"{listing(map(str, ring))} {what} {end}: add an if or an unless"
            yield Finding((*first.key, "do"), message, warning=True)


def _stops_the_next(step: Step) -> bool:
    misses = any(isinstance(it, MissTurnStep) and it.who == "me" for it in step.inner)
    return misses and step.who in ("next", "rivals")


def _ring(first: Part, follows: dict[Part, list[Part]]) -> list[Part]:
    """The shortest way from a part back to itself, if there is one."""
    ways, queue = {first: [first]}, [first]
    for part in queue:
        if first in follows[part]:
            return ways[part]
        for follower in follows[part]:
            if follower not in ways:
                ways[follower] = [*ways[part], follower]
                queue.append(follower)
    return []


def _sets_off(ruleset: Ruleset, script: Script) -> Iterator[list[Part]]:
    """Groups of parts, one of each of which is sure to follow, however often this one acts."""
    mechanics, steps = mechanics_of(ruleset), list(_sure_steps(script.steps))
    kinds = set(map(type, steps))
    kept = isinstance(script, DeckCard) and script.keep
    if script.if_ or script.unless or kept or kinds & {WinStep, AllLoseStep, RemoveStep}:
        return
    rooms = {step.go for step in steps if isinstance(step, GoStep)} - {"any-room"}
    rules: dict[str, Rule] = {}
    for step in steps:
        if isinstance(step, DrawStep):
            cards = mechanics.decks[step.draw].cards.items()
            if group := [Part("card", name, step.draw) for name, card in cards if card.count]:
                yield group
        elif isinstance(step, AddStep):
            emptied = [name for name, by in step.add.items() if _refilled(mechanics, name, -by)]
            rules |= mechanics.rules_on("zero", *emptied)
        elif isinstance(step, GoStep) and step.go in rooms - {"start"} and step.who == "me":
            # A rule that sends me only to where I am already moves nobody, and so ends there.
            entered = mechanics.rules_on("enter", step.go).items()
            rules |= {name: rule for name, rule in entered if rule is not script or len(rooms) > 1}
        elif isinstance(step, GoStep) and step.who in ("rivals", "everyone") and len(rooms) > 1:
            # A summons handed to one neighbour ends at the player whose turn it is.
            rules |= mechanics.rules_on("summoned")
        elif isinstance(step, RerollStep):
            rules |= _on_every_roll(mechanics, moving_dice(ruleset))
        elif isinstance(step, ExtraTurnStep) and OutStep not in kinds:
            rules |= mechanics.rules_on("turn")
    yield from ([Part("rule", name)] for name in rules)


def _refilled(mechanics: Mechanics, counter: str, taken: int) -> bool:
    """Whether a rule on a zero puts something into a counter, and no more than is taken out."""
    return any(
        0 < step.add.get(counter, 0) <= taken
        for rule in mechanics.rules_by_trigger.get("zero", {}).values()
        for step in _sure_steps(rule.steps)
        if isinstance(step, AddStep)
    )


def _on_every_roll(mechanics: Mechanics, dice: tuple[int, ...]) -> dict[str, Rule]:
    if not dice:
        return {}
    numbers, on_a_die = set(range(1, dice[0] + 1)), mechanics.rules_on("die", 1).items()
    rules = {name: rule for name, rule in on_a_die if numbers.issubset(rule.trigger.values)}
    return rules | (mechanics.rules_on("doubles") if len(dice) > 1 and dice[0] == 1 else {})


def _sure_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    """The steps of a list that no condition or choice can skip."""
    for step in steps:
        if not (step.if_ or step.unless or isinstance(step, ChooseStep)):
            yield step
            yield from _sure_steps(step.inner)
