"""The steps that hold words or other steps, and the list of all steps."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from attrs import frozen

from clue_core import Announce, Finding, KeyPath, Mark, Ruleset, Wording, fold, option
from clue_mechanics import faults
from clue_mechanics.limits import MAX_OPTIONS
from clue_mechanics.references import Line, Title
from clue_mechanics.steps import doors, evidence, hands, moving, questions, supplies, turns
from clue_mechanics.steps.step import Step, Trait, own_first, run_steps, tell_steps
from clue_mechanics.tabletop import Doing, Me
from clue_mechanics.verbs import by_verb


@frozen(field_transformer=own_first)
class ChooseStep(Step):
    """I pick one of these labels, and its steps run."""

    verb = "choose"
    traits = Trait.OFFERS_A_CHOICE
    example = '{ Run = ["reroll"], Stay = [] }'

    choose: "Mapping[Title, Steps]" = option(doc="Choose between lists of steps.")

    @cached_property
    def options(self) -> dict[str, tuple[Step, ...]]:
        """Each label's steps."""
        return {label: as_steps(written) for label, written in self.choose.items()}

    def branches(self) -> Iterator[tuple[KeyPath, Step]]:
        for label, steps in self.options.items():
            yield from ((("choose", label, n), step) for n, step in enumerate(steps))

    def do_it(self, me: Me) -> Doing[None]:
        does = {label: [step.data for step in steps] for label, steps in self.options.items()}
        label = yield from me.picks("mechanics.ask.choose", does)
        yield me.tells("mechanics.chooses", label=label)
        yield from run_steps(self.options[label], me)

    def sentence(self, words: Wording) -> str:
        options = [
            words.say("mechanics.step.choose.option", label=label, steps=tell_steps(steps, words))
            for label, steps in self.options.items()
        ]
        return " ".join([words.say("mechanics.step.choose"), *options])

    def mistakes(self, ruleset: Ruleset) -> Iterator[Finding]:
        if not 1 <= len(self.choose) <= MAX_OPTIONS:
            yield faults.CHOICES_OUT_OF_RANGE.at(("choose",), limit=MAX_OPTIONS)
        if len(set(map(fold, self.choose))) < len(self.choose):
            yield faults.CHOICES_ALIKE.at(("choose",))


@frozen(field_transformer=own_first)
class SayStep(Step):
    """The table is told this."""

    verb = "say"
    traits = Trait.NONE
    example = '"Boo."'

    say: Line = option(doc="Say a line to everyone.")

    def do_it(self, me: Me) -> Doing[None]:
        yield Announce(self.say)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.say", text=self.say)


@frozen(field_transformer=own_first)
class DoStep(Step):
    """These steps run, under one `who`, `if` or `unless`."""

    verb = "do"
    traits = Trait.NONE
    example = '["show-hand", "out"]'

    do: "Steps" = option(doc="Do a group of steps.")

    @cached_property
    def inner(self) -> tuple[Step, ...]:
        return as_steps(self.do)

    def branches(self) -> Iterator[tuple[KeyPath, Step]]:
        return ((("do", n), step) for n, step in enumerate(self.inner))

    def do_it(self, me: Me) -> Doing[None]:
        return run_steps(self.inner, me)

    def sentence(self, words: Wording) -> str:
        return tell_steps(self.inner, words)


_MODULES = (evidence, questions, hands, moving, turns, supplies, doors)
STEPS: Mapping[str, type[Step]] = by_verb(Step, *map(vars, _MODULES), globals())

if TYPE_CHECKING:
    Steps: TypeAlias = tuple[str | Step, ...]
else:  # The same, spelt out for the ruleset's checker: one of the words, or one of the tables.
    _WORDS = Literal[tuple(word for word, cls in STEPS.items() if cls.is_word)]
    _WRITTEN = reduce(operator.or_, [cls for cls in STEPS.values() if not cls.is_word], _WORDS)
    Steps = Annotated[tuple[_WRITTEN, ...], Mark.ONE_OR_MORE]


def as_steps(written: Iterable[str | Step]) -> tuple[Step, ...]:
    """A list as it is written, with each word made a step."""
    return tuple([STEPS[step]() if isinstance(step, str) else step for step in written])
