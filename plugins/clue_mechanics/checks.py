"""An author's mistakes that make a ruleset unplayable: unknown names, and limits passed."""

from collections.abc import Iterable, Iterator, Sized
from typing import Any, get_args

from attrs import evolve

from clue_core import Finding, KeyPath, Ruleset, closest_name, fold, quoted
from clue_mechanics import faults, limits
from clue_mechanics.cautions import cautions
from clue_mechanics.conditions import Conditional
from clue_mechanics.loops import loops
from clue_mechanics.references import Refers, references
from clue_mechanics.steps.step import Others, every_step, located_steps
from clue_mechanics.tables import (
    DeckCard,
    Mechanics,
    Part,
    Rule,
    Script,
    Usable,
    mechanics_of,
    names_of,
)

_UNKNOWN = {
    Refers.DECK: faults.UNKNOWN_DECK,
    Refers.COUNTER: faults.UNKNOWN_COUNTER,
    Refers.COUNTER_OR_ROUND: faults.UNKNOWN_COUNTER,
    Refers.MARK: faults.UNKNOWN_MARK,
    Refers.FACE: faults.UNKNOWN_FACE,
    Refers.KEPT_CARD: faults.UNKNOWN_KEPT_CARD,
}
_OF_ROOMS = {"any", "any-room", "last-room", "start"}
_OF_PLAYERS = {"me", "aside", "last-shown", *get_args(Others)}


def findings(ruleset: Ruleset) -> list[Finding]:
    """Every error, or if there is none, every warning."""
    mechanics = mechanics_of(ruleset)
    found = [*_sizes(ruleset, mechanics), *_supplies(mechanics), *_namesakes(mechanics)]
    found += _points(ruleset, mechanics)
    found += _words_as_names(ruleset) if mechanics.parts() else ()
    if not found:
        known = {what: names_of(ruleset, what) for what in Refers}
        if not ruleset.board:
            del known[Refers.MARK]  # The rule never fires, which is only a warning.
        for part, script in mechanics.scripts():
            mistakes = _script(ruleset, known, part, script)
            found += [_in_part(part, mistake) for mistake in mistakes]
    if all(finding.warning for finding in found):
        found += [*cautions(ruleset), *loops(ruleset)]
    return found


def _within(key: KeyPath, finding: Finding) -> Finding:
    return finding._replace(key=(*key, *finding.key))


def _in_part(part: Part, finding: Finding) -> Finding:
    values = {**finding.values, "within": str(part)}
    return _within(part.key, finding)._replace(message=f"{part}: {finding.message}", values=values)


def _sizes(ruleset: Ruleset, mechanics: Mechanics) -> Iterator[Finding]:
    def over(key: KeyPath, items: Sized | int, limit: int, what: str) -> Iterator[Finding]:
        if (count := items if isinstance(items, int) else len(items)) > limit:
            yield faults.TOO_MANY.at(key, count=count, what=what, limit=limit)

    yield from over(("dice",), mechanics.dice, limits.MAX_DICE, "further dice")
    yield from over(("counters",), mechanics.counters, limits.MAX_COUNTERS, "counters")
    yield from over(("decks",), mechanics.decks, limits.MAX_DECKS, "decks")
    yield from over(("powers",), mechanics.powers, limits.MAX_POWERS, "powers")
    yield from over(("rules",), mechanics.rules, limits.MAX_RULES, "rules")
    for name, die in mechanics.dice.items():
        yield from over(("dice", name, "faces"), die.faces, limits.MAX_FACES, "faces of one die")
    for name, deck in mechanics.decks.items():
        yield from over(("decks", name), deck.size, limits.MAX_DECK_SIZE, "cards in one deck")
    kinds = sum(len(deck.cards) for deck in mechanics.decks.values())
    yield from over(("decks",), kinds, limits.MAX_KINDS, "kinds of card")
    if steps := {part: len([*every_step(it.steps)]) for part, it in mechanics.scripts()}:
        longest = max(steps, key=steps.__getitem__)
        yield from over(longest.key, sum(steps.values()), limits.MAX_ALL_STEPS, "steps in all")
    players, dealt = max(ruleset.player_counts, default=0), mechanics.decks.values()
    opening = sum(1 if counter.shared else players for counter in mechanics.counters.values())
    opening += players * sum(deck.deal for deck in dealt)
    key = "decks" if any(deck.deal for deck in dealt) else "counters"
    what = f"counters and cards to hand out to {players} players"
    yield from over((key,), opening, limits.MAX_OPENING, what)


def _supplies(mechanics: Mechanics) -> Iterator[Finding]:
    for name, die in mechanics.dice.items():
        if not die.faces:
            yield faults.EMPTY_DIE.at(("dice", name, "faces"), die=name)
    if "round" in mechanics.counters:
        yield faults.COUNTER_CALLED_ROUND.at(("counters", "round"))
    for name, deck in mechanics.decks.items():
        loose = [title for title, card in deck.cards.items() if not card.keep]
        if deck.deal and loose:
            yield faults.DEALT_CARD_NOT_KEPT.at(("decks", name, "deal"), deck=name, card=loose[0])


def _points(ruleset: Ruleset, mechanics: Mechanics) -> Iterator[Finding]:
    """The counter of `ending.most`, which may also be one that a Python plugin counts."""
    name, key = ruleset.ending.most, ("ending", "most")
    if name and name in mechanics.counters:
        if mechanics.counters[name].shared:
            yield faults.POINTS_ARE_SHARED.at(key, counter=name)
    elif name:
        meant = closest_name(name, mechanics.counters)
        unknown = faults.UNKNOWN_COUNTER.at(key, name=name, meant=meant)
        yield unknown._replace(warning=bool(ruleset.plugins))


def _namesakes(mechanics: Mechanics) -> Iterator[Finding]:
    """A player uses a power or a kept card by its name alone, typed in any letter case."""
    first: dict[str, tuple[Part, Script]] = {}
    blank = DeckCard()  # Cards that play alike may look different.
    for part, script in mechanics.scripts():
        if isinstance(script, DeckCard) and script.keep:
            script = evolve(script, count=1, text=blank.text, picture=None, focus=None, fit=None)
        elif part.kind != "power":
            continue
        other, same = first.setdefault(fold(part.name), (part, script))
        if (other.name, same) != (part.name, script):
            yield faults.NAMESAKES.at(part.key, parts=[_with_deck(part), _with_deck(other)])


def _words_as_names(ruleset: Ruleset) -> Iterator[Finding]:
    """Where a step takes a word or a name, a name spelt exactly like the word is read as it."""
    cards, clashes = ruleset.cards, dict[str, KeyPath]()
    for letter, room in ruleset.board.rooms.items() if ruleset.board else ():
        clashes |= {room: ("board", "rooms", letter)} if room in _OF_ROOMS else {}
    for category, names in cards.categories.items():
        key = ("cards", "extra", category) if category in cards.extra else ("cards", category)
        clashes |= {category: key} if category == "any" else {}
        taken = {"any", *cards.categories}
        taken |= _OF_ROOMS if category == "rooms" else set()
        taken |= _OF_PLAYERS if names == ruleset.characters else set()
        clashes |= {name: (*key, n) for n, name in enumerate(names) if name in taken}
    for n, name in enumerate(ruleset.setup.detectives):
        clashes |= {name: ("setup", "detectives", n)} if name in _OF_PLAYERS else {}
    for name, where in clashes.items():
        yield faults.NAME_IS_A_WORD.at(where, name=name, capitalised=name.capitalize())


def _with_deck(part: Part) -> str:
    return f"{part} of the deck {quoted(part.deck)}" if part.deck else str(part)


def _script(
    ruleset: Ruleset, known: dict[Refers, list[str]], part: Part, script: Script
) -> Iterator[Finding]:
    """The mistakes of one rule, card or power, by key path from it."""
    steps = list(located_steps(script.steps))
    if len(steps) > limits.MAX_STEPS:
        yield faults.TOO_MANY_STEPS.at(("do",), limit=limits.MAX_STEPS)
        return
    yield from _names(known, script)
    yield from _misplaced_conditions(script, script)
    if isinstance(script, Rule):
        yield from (_within(("on",), mistake) for mistake in _unknown(known, script.trigger))
    if isinstance(script, Usable):
        for counter, amount in script.cost.items():
            if not 0 <= amount <= limits.MAX_AMOUNT:
                yield faults.COST_OUT_OF_RANGE.at(("cost", counter), limit=limits.MAX_AMOUNT)
    if isinstance(script, DeckCard) and not script.keep:
        given = {"when": script.when != "any", "cost": script.cost, "spent": script.spent}
        for name in filter(given.get, given):
            yield faults.ONLY_FOR_KEPT_CARDS.at((name,), key=name)
    for key, nesting, step in steps:
        if nesting == limits.MAX_NESTING and step.inner:
            yield faults.STEPS_TOO_DEEP.at(key, limit=limits.MAX_NESTING)
        if step.needs_card and part.kind != "card":
            yield faults.STEP_NEEDS_CARD.at(key, verb=step.verb)
        if step.needs_board and not ruleset.board:
            yield faults.STEP_NEEDS_BOARD.at(key, verb=step.verb)
        if step.needs_turn and isinstance(script, Rule) and script.fires_once:
            yield faults.STEP_NEEDS_TURN.at(key, verb=step.verb)
        if (moment := step.needs_moment) and getattr(script, "when", None) != moment:
            yield faults.STEP_NEEDS_MOMENT.at(key, verb=step.verb, when=moment)
        if "partners" in (step.who, getattr(step, step.verb, None)) and not ruleset.setup.teams:
            yield faults.NO_PARTNERS.at(key)
        mistakes = [*step.mistakes(ruleset), *_names(known, step)]
        for mistake in [*mistakes, *_misplaced_conditions(script, step)]:
            yield _within(key, mistake)


def _misplaced_conditions(script: Script, table: Conditional) -> Iterator[Finding]:
    """What runs unasked may not hang on guilt, since its not running would give the player away."""
    is_card = isinstance(script, DeckCard)
    is_chosen = script.keep if isinstance(script, DeckCard) else isinstance(script, Usable)
    for key, condition in table.conditions.items():
        if condition.guilty is not None and not is_chosen:
            yield faults.GUILT_NEEDS_CHOICE.at((key, "guilty"))
        if condition.last is not None and not is_card:
            yield faults.LAST_NEEDS_CARD.at((key, "last"))


def _names(known: dict[Refers, list[str]], table: Conditional) -> Iterator[Finding]:
    yield from _unknown(known, table)
    for key, condition in table.conditions.items():
        yield from (_within((key,), mistake) for mistake in _unknown(known, condition))


def _unknown(known: dict[Refers, list[str]], table: Any) -> Iterable[Finding]:
    for key, what, name in references(table):
        if what in known and name not in known[what]:
            yield _UNKNOWN[what].at(key, name=name, meant=closest_name(name, known[what]))
