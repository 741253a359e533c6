"""An author's mistakes that make a ruleset unplayable: unknown names, and limits passed."""

from collections.abc import Iterable, Iterator, Sized
from typing import Any, get_args

from attrs import evolve

from clue_core import Finding, KeyPath, Ruleset, did_you_mean, fold, quoted
from clue_mechanics import limits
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

_DEFINE = {
    Refers.DECK: "Define it as [decks.NAME].",
    Refers.COUNTER: "Define it as [counters.NAME].",
    Refers.COUNTER_OR_ROUND: "Define it as [counters.NAME].",
    Refers.MARK: "Give its squares in board.marks, or draw a ? in the grid.",
    Refers.FACE: "Put it among the faces of a [dice.NAME].",
    Refers.KEPT_CARD: "Define it in a deck, with keep = true.",
}
_OF_ROOMS = {"any", "any-room", "start"}
_OF_PLAYERS = {"me", "aside", "last-shown", *get_args(Others)}


def findings(ruleset: Ruleset) -> list[Finding]:
    """Every error, or if there is none, every warning."""
    mechanics = mechanics_of(ruleset)
    found = [*_sizes(ruleset, mechanics), *_supplies(mechanics), *_namesakes(mechanics)]
    found += _words_as_names(ruleset) if mechanics.parts() else ()
    if not found:
        known = {what: names_of(ruleset, what) for what in Refers}
        if not ruleset.board:
            del known[Refers.MARK]  # The rule never fires, which is only a warning.
        for part, script in mechanics.scripts():
            mistakes = _script(ruleset, known, part, script)
            found += [_within(part.key, mistake, f"{part}: ") for mistake in mistakes]
    if all(finding.warning for finding in found):
        found += [*cautions(ruleset), *loops(ruleset)]
    return found


def _within(key: KeyPath, finding: Finding, prefix: str = "") -> Finding:
    return Finding((*key, *finding.key), prefix + finding.message, finding.warning)


def _sizes(ruleset: Ruleset, mechanics: Mechanics) -> Iterator[Finding]:
    def over(key: KeyPath, items: Sized | int, limit: int, what: str) -> Iterator[Finding]:
        if (count := items if isinstance(items, int) else len(items)) > limit:
            yield Finding(key, f"{count:,} {what} are more than the limit of {limit:,}")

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
            yield Finding(("dice", name, "faces"), f"the die {quoted(name)} has no faces")
    if "round" in mechanics.counters:
        message = 'a counter cannot be called "round", which conditions read as the round of play'
        yield Finding(("counters", "round"), message)
    for name, deck in mechanics.decks.items():
        loose = [quoted(title) for title, card in deck.cards.items() if not card.keep]
        if deck.deal and loose:
            message = f"the deck {quoted(name)} is dealt, so all its cards must be kept ones"
            yield Finding(("decks", name, "deal"), f"{message}: give {loose[0]} keep = true")


def _namesakes(mechanics: Mechanics) -> Iterator[Finding]:
    """A player uses a power or a kept card by its name alone, typed in any letter case."""
    first: dict[str, tuple[Part, Script]] = {}
    blank = DeckCard()  # Cards that play alike may look different.
    for part, script in mechanics.scripts():
        if isinstance(script, DeckCard) and script.keep:
            script = evolve(script, count=1, text=blank.text, picture=blank.picture)
        elif part.kind != "power":
            continue
        other, same = first.setdefault(fold(part.name), (part, script))
        if (other.name, same) != (part.name, script):
            both = f"{_with_deck(part)} and {_with_deck(other)}"
            yield Finding(part.key, f"a player cannot tell {both} apart by name: rename one")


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
        message = f"the name {quoted(name)} is also a word in the steps of rules, cards and powers"
        yield Finding(where, f"{message}: write it {quoted(name.capitalize())}, or use another")


def _with_deck(part: Part) -> str:
    return f"{part} of the deck {quoted(part.deck)}" if part.deck else str(part)


def _script(
    ruleset: Ruleset, known: dict[Refers, list[str]], part: Part, script: Script
) -> Iterator[Finding]:
    """The mistakes of one rule, card or power, by key path from it."""
    steps = list(located_steps(script.steps))
    if len(steps) > limits.MAX_STEPS:
        yield Finding(("do",), f"it has more than the limit of {limits.MAX_STEPS} steps")
        return
    yield from _names(known, script)
    if isinstance(script, Rule):
        yield from (_within(("on",), mistake) for mistake in _unknown(known, script.trigger))
    if isinstance(script, Usable):
        for counter, amount in script.cost.items():
            if not 0 <= amount <= limits.MAX_AMOUNT:
                message = f"a cost is from 0 to the limit of {limits.MAX_AMOUNT:,}"
                yield Finding(("cost", counter), message)
    if isinstance(script, DeckCard) and not script.keep:
        given = {"when": script.when != "any", "cost": script.cost, "spent": script.spent}
        for name in filter(given.get, given):
            yield Finding((name,), f"{name} is for kept cards: add keep = true, or leave it out")
    for key, nesting, step in steps:
        if nesting == limits.MAX_NESTING and step.inner:
            message = f"groups and choices are nested past the limit of {limits.MAX_NESTING} deep"
            yield Finding(key, message)
        if step.needs_card and part.kind != "card":
            yield Finding(key, f'"{step.verb}" is about a card, so only a deck\'s cards can do it')
        if step.needs_board and not ruleset.board:
            yield Finding(key, f'"{step.verb}" does nothing in a game with no board', warning=True)
        if step.needs_turn and isinstance(script, Rule) and script.fires_once:
            message = f'"{step.verb}" does nothing before the first turn: use on = "turn"'
            yield Finding(key, f"{message} with if.at_most.round = 1", warning=True)
        yield from (
            _within(key, mistake) for mistake in [*step.mistakes(ruleset), *_names(known, step)]
        )


def _names(known: dict[Refers, list[str]], table: Conditional) -> Iterator[Finding]:
    yield from _unknown(known, table)
    for key, condition in (("if", table.if_), ("unless", table.unless)):
        if condition:
            yield from (_within((key,), mistake) for mistake in _unknown(known, condition))


def _unknown(known: dict[Refers, list[str]], table: Any) -> Iterable[Finding]:
    for key, what, name in references(table):
        if what in known and name not in known[what]:
            noun = "counter" if what is Refers.COUNTER_OR_ROUND else what.value
            missing = "no die has the face" if what is Refers.FACE else f"there is no {noun}"
            hint = did_you_mean(name, known[what]) or f" {_DEFINE[what]}"
            yield Finding(key, f"{missing} {quoted(name)}.{hint}")
