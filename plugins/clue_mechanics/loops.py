"""Finds rules and cards that set each other off, with no condition, choice or end to stop them."""

from collections.abc import Iterator

from clue_core import Finding, Ruleset
from clue_mechanics import faults
from clue_mechanics.steps.step import Step, Trait, traits_of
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
            part = Part("rule", name)
            yield faults.TURN_NEVER_COMES.at((*part.key, "do"), part=str(part))
    told: set[Part] = set()
    for first in follows:
        if first not in told and (ring := _ring(first, follows)):
            told.update(ring, follows[first] if first.kind == "card" else ())
            cards = all(part.kind == "card" for part in ring)
            until = "for ever, or until no card is left" if cards else "for ever"
            key = (*first.key, "do")
            if len(ring) == 1:
                yield faults.SETS_ITSELF_OFF.at(key, part=str(first), until=until)
            else:
                yield faults.SET_EACH_OTHER_OFF.at(key, parts=list(map(str, ring)), until=until)


def _stops_the_next(step: Step) -> bool:
    misses = any(Trait.TAKES_A_TURN_AWAY in it.traits and it.who == "me" for it in step.inner)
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
    traits = traits_of(steps)
    kept = isinstance(script, DeckCard) and script.keep
    stops = traits & (Trait.ENDS_THE_GAME | Trait.REMOVES_ITS_CARD)
    if script.if_ or script.unless or kept or stops:
        return
    rules: dict[str, Rule] = {}
    for step in steps:
        if step.deck:
            cards = mechanics.decks[step.deck].cards.items()
            if group := [Part("card", name, step.deck) for name, card in cards if card.count]:
                yield group
        if emptied := [
            name for name, by in step.amounts.items() if _refilled(mechanics, name, -by)
        ]:
            rules |= mechanics.rules_on("zero", *emptied)
        if Trait.MOVES_A_TOKEN in step.traits:
            rules |= _on_arrival(mechanics, script, step)
        if Trait.THROWS_THE_DICE in step.traits:
            rules |= _on_every_roll(mechanics, moving_dice(ruleset))
        if Trait.GIVES_A_TURN in step.traits and Trait.PUTS_OUT not in traits:
            rules |= mechanics.rules_on("turn")
    yield from ([Part("rule", name)] for name in rules)


def _on_arrival(mechanics: Mechanics, script: Script, step: Step) -> dict[str, Rule]:
    """The rules that are sure to hear of a token that one of a script's steps moves."""
    places = {it.destination for it in _sure_steps(script.steps)} - {None, "any-room"}
    to_and_fro = len(places) > 1
    if step.who == "me" and step.destination and step.destination in places - {"start"}:
        # A rule that sends me only to where I am already moves nobody, and so ends there.
        entered = mechanics.rules_on("enter", step.destination).items()
        return {name: rule for name, rule in entered if rule is not script or to_and_fro}
    # A summons handed to one neighbour ends at the player whose turn it is.
    if step.who in ("rivals", "everyone") and to_and_fro:
        return mechanics.rules_on("summoned")
    return {}


def _refilled(mechanics: Mechanics, counter: str, taken: int) -> bool:
    """Whether a rule on a zero puts something into a counter, and no more than is taken out."""
    return any(
        0 < step.amounts.get(counter, 0) <= taken
        for rule in mechanics.rules_by_trigger.get("zero", {}).values()
        for step in _sure_steps(rule.steps)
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
        if not (step.if_ or step.unless or Trait.OFFERS_A_CHOICE in step.traits):
            yield step
            yield from _sure_steps(step.inner)
