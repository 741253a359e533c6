"""The five tables that a ruleset may have: dice, counters, decks, powers and rules."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from attrs import frozen

from clue_core import (
    Announce,
    Fit,
    Focus,
    Form,
    KeyPath,
    Mark,
    Notebook,
    Player,
    Ruleset,
    fit_option,
    focus_option,
    option,
    quoted,
)
from clue_mechanics.conditions import EMPTY, Amount, Condition, Conditional
from clue_mechanics.limits import MAX_AMOUNT, MAX_DECK_SIZE
from clue_mechanics.references import CounterName, Line, Refers, Title
from clue_mechanics.steps.step import Step, Trait, every_step, own_first, run_steps, traits_of
from clue_mechanics.steps.vocabulary import Steps, as_steps
from clue_mechanics.tabletop import Doing, Me
from clue_mechanics.triggers import TRIGGERS, On, RuleTrigger

When: TypeAlias = Literal[
    "any", "before-roll", "after-roll", "after-move", "after-suggestion", "asked", "summoned"
]
OUT_OF_TURN = ("asked", "summoned")
File: TypeAlias = Annotated[str, Mark.FILE]
Face: TypeAlias = Annotated[str, Form(".{0,80}", "a name of up to 80 characters"), Mark.SHOWN]


@frozen
class Die:
    """A further die. It is thrown with every roll, and moves nobody."""

    faces: Annotated[tuple[Face, ...], Mark.ONE_OR_MORE] = option(
        doc='What each side shows; "" is a blank side.'
    )


@frozen
class Counter:
    """A number in plain sight, which never falls below 0."""

    start: int = option(0, "Its value as the game begins.", low=0, high=MAX_AMOUNT)
    shared: bool = option(False, "There is one for the table, and not one for each player.")


@frozen(kw_only=True)
class Script(Conditional):
    """A rule, a card or a power: a list of steps, with its conditions."""

    do: Steps = option((), "The steps, in order.")
    text: Annotated[Line | None, Mark.REMOVABLE] = option(None, "A line that is read out.")

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """`do`, with each word made a step."""
        return as_steps(self.do)

    @cached_property
    def traits(self) -> Trait:
        """All that any of its steps may do."""
        return traits_of(every_step(self.steps))

    @property
    def harms(self) -> list[str]:
        """What its own steps may be blamed for: "out", "end", and each counter that they lower."""
        words = {Trait.PUTS_OUT: "out", Trait.ENDS_THE_GAME: "end"}
        amounts = (pair for step in every_step(self.steps) for pair in step.amounts.items())
        lowered = [counter for counter, amount in amounts if amount < 0]
        return [*(word for trait, word in words.items() if trait in self.traits), *lowered]

    @cached_property
    def every_condition(self) -> list[Condition]:
        """Its own conditions, and those of its steps."""
        tables = [self, *every_step(self.steps)]
        return [condition for table in tables for condition in table.conditions.values()]

    @cached_property
    def asks_for(self) -> set[str]:
        """The kept cards that those name."""
        return {card for condition in self.every_condition for card in condition.holds}

    def perform(self, me: Me) -> Doing[None]:
        """Read out the text, and run the steps."""
        if self.text:
            yield Announce(self.text)
        yield from run_steps(self.steps, me)


@frozen(kw_only=True, field_transformer=own_first)
class Usable(Script):
    """A power or a card: something that its owner may use."""

    when: When = option("any", "When it may be used: a part of its owner's turn, or out of turn.")
    cost: Annotated[Mapping[CounterName, Amount], Mark.REMOVABLE] = option(
        EMPTY, "What using it takes from counters."
    )
    picture: Annotated[File | None, Mark.REMOVABLE] = option(
        None, "A picture inside the ruleset's folder, for the printed card."
    )
    focus: Focus | None = focus_option("the picture")
    fit: Fit | None = fit_option("the picture")

    @cached_property
    def does(self) -> tuple[Any, ...]:
        """Its cost and its steps, as plain data."""
        paid = {counter: -amount for counter, amount in self.cost.items() if amount}
        return (*([{"add": paid}] if paid else []), *(step.data for step in self.steps))

    def affordable(self, counters: Mapping[str, int]) -> bool:
        """Whether its cost can be paid."""
        return all(counters.get(counter, 0) >= amount for counter, amount in self.cost.items())


@frozen(kw_only=True, field_transformer=own_first)
class DeckCard(Usable):
    """One kind of card in a deck."""

    count: int = option(1, "How many of it the deck holds.", low=0, high=MAX_DECK_SIZE)
    keep: bool = option(False, "It is held face down, to be used later.")
    spent: bool = option(False, "A kept card is discarded once a holds condition has used it.")

    def read_out(self, me: Me) -> Doing[None]:
        """Do a card that is not kept."""
        if self.text:
            yield Announce(self.text)
        if (yield from me.allowed(self)):
            yield from me.proof(self.if_)
            yield from run_steps(self.steps, me)


@frozen
class Deck:
    """A shuffled pile of cards. Used ones are discarded, and shuffled when the pile is empty."""

    deal: int = option(0, "How many cards each player starts with.", low=0, high=100)
    cards: Mapping[Title, Annotated[DeckCard, Mark.REMOVABLE]] = option(
        EMPTY, "Its kinds of card, by name."
    )

    @property
    def size(self) -> int:
        """How many cards it has."""
        return sum(card.count for card in self.cards.values())


@frozen(kw_only=True, field_transformer=own_first)
class Power(Usable):
    """Something that a player may do, at most once a turn."""

    player: Annotated[tuple[Player, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "Who has it; everyone, if left out."
    )
    uses: Annotated[int | None, Mark.REMOVABLE] = option(
        None, "How often each of them may use it; no limit, if left out.", low=0, high=MAX_AMOUNT
    )


@frozen(kw_only=True, field_transformer=own_first)
class Rule(Script):
    """Steps that run whenever something happens."""

    on: On = option(doc="What sets it off.")

    @cached_property
    def trigger(self) -> RuleTrigger:
        """`on`, with a word made a trigger."""
        return TRIGGERS[self.on]() if isinstance(self.on, str) else self.on

    @property
    def fires_once(self) -> bool:
        """Whether it fires only as the game begins."""
        return self.on in ("setup", "start")


class Part(NamedTuple):
    """A rule, a card or a power, by name."""

    kind: Literal["rule", "card", "power"]
    name: str
    deck: str | None = None

    def __str__(self) -> str:
        return f"the {self.kind} {quoted(self.name)}"

    @property
    def key(self) -> KeyPath:
        """Where it stands in the ruleset."""
        if self.deck is None:
            return (f"{self.kind}s", self.name)
        return ("decks", self.deck, "cards", self.name)


@frozen
class Mechanics:
    """Every table of the vocabulary. It is false if they are all empty."""

    dice: Annotated[Mapping[Title, Annotated[Die, Mark.REMOVABLE]], Mark.REMOVABLE] = option(
        EMPTY, "Further dice, thrown with every roll."
    )
    counters: Annotated[Mapping[Title, Annotated[Counter, Mark.REMOVABLE]], Mark.REMOVABLE] = (
        option(EMPTY, "Points and other numbers, in plain sight.")
    )
    decks: Annotated[Mapping[Title, Annotated[Deck, Mark.REMOVABLE]], Mark.REMOVABLE] = option(
        EMPTY, "Decks of cards to keep, or to read out."
    )
    powers: Annotated[Mapping[Title, Annotated[Power, Mark.REMOVABLE]], Mark.REMOVABLE] = option(
        EMPTY, "What players may do on their turn, beyond the usual."
    )
    rules: Annotated[Mapping[Title, Annotated[Rule, Mark.REMOVABLE]], Mark.REMOVABLE] = option(
        EMPTY, "Steps that run whenever something happens, in the order written."
    )

    def __bool__(self) -> bool:
        return bool(self.dice or self.counters or self.decks or self.powers or self.rules)

    def scripts(self) -> Iterator[tuple[Part, Script]]:
        """Every rule, card and power, with what it does."""
        yield from ((Part("rule", name), rule) for name, rule in self.rules.items())
        for deck_name, deck in self.decks.items():
            yield from ((Part("card", name, deck_name), card) for name, card in deck.cards.items())
        yield from ((Part("power", name), power) for name, power in self.powers.items())

    def parts(self) -> list[Part]:
        """Every rule, card and power."""
        return [part for part, _ in self.scripts()]

    def powers_of(self, player: str) -> dict[str, Power]:
        """The powers that a player begins with."""
        powers = self.powers.items()
        return {name: power for name, power in powers if player in (power.player or [player])}

    def uses_left(self, notebook: Notebook, player: str) -> dict[str, int | None]:
        """How often a player may still use each of their powers; None is no limit."""
        return {
            name: None if power.uses is None else power.uses - notebook.used.get((player, name), 0)
            for name, power in self.powers_of(player).items()
        }

    def usable(self, name: str) -> Power | DeckCard | None:
        """The power or the kept card of this name."""
        return self.powers.get(name) or self.kept_cards.get(name)

    @cached_property
    def kept_cards(self) -> dict[str, DeckCard]:
        """Every kind of kept card."""
        cards = [item for deck in self.decks.values() for item in deck.cards.items()]
        return {name: card for name, card in cards if card.keep}

    @cached_property
    def moments(self) -> set[When]:
        """The `when` of every power and kept card."""
        return {it.when for it in (*self.powers.values(), *self.kept_cards.values())}

    @cached_property
    def has_a_culprit(self) -> bool:
        """Whether anything asks for `guilty`, so that each player is told if they are."""
        conditions = [it for _, script in self.scripts() for it in script.every_condition]
        return any(condition.guilty is not None for condition in conditions)

    def asking_for(self, card: str) -> list[Part]:
        """The rules, cards and powers with a `holds` that names a kept card."""
        return [part for part, script in self.scripts() if card in script.asks_for]

    def rules_on(self, kind: str, *values: str | int) -> dict[str, Rule]:
        """The rules that wait for a trigger with any of these values, in the order written."""
        return self._waiting_for(kind, values) if kind in self.rules_by_trigger else {}

    @cached_property
    def _waiting_for(self) -> Callable[[str, tuple[str | int, ...]], dict[str, Rule]]:
        """The same few are asked for at every roll and move."""

        @lru_cache(maxsize=1024)
        def rules(kind: str, values: tuple[str | int, ...]) -> dict[str, Rule]:
            wanted = {None, *values, "any" if kind == "enter" else None}
            named = self.rules_by_trigger[kind].items()
            return {name: it for name, it in named if not wanted.isdisjoint(it.trigger.values)}

        return rules

    @cached_property
    def rules_by_trigger(self) -> dict[str, dict[str, Rule]]:
        """The rules of each kind of trigger that has any."""
        kinds: dict[str, dict[str, Rule]] = {}
        for name, rule in self.rules.items():
            kinds.setdefault(rule.trigger.verb, {})[name] = rule
        return kinds


def mechanics_of(ruleset: Ruleset) -> Mechanics:
    """A ruleset's dice, counters, decks, powers and rules."""
    return ruleset.table(Mechanics)


def names_of(ruleset: Ruleset, what: Refers) -> list[str]:
    """The decks, counters, marks, faces or kept cards that a ruleset defines."""
    mechanics = mechanics_of(ruleset)
    faces = [face for die in mechanics.dice.values() for face in die.faces if face]
    return {
        Refers.DECK: list(mechanics.decks),
        Refers.COUNTER: list(mechanics.counters),
        Refers.COUNTER_OR_ROUND: [*mechanics.counters, "round"],
        Refers.MARK: list(ruleset.layout.named_marks if ruleset.layout else ()),
        Refers.FACE: list(dict.fromkeys(faces)),
        Refers.KEPT_CARD: list(mechanics.kept_cards),
    }[what]
