"""What is still to run of the rule, card or power that has stopped to ask a player something.

A question gives only the steps of each option. The rest is found from the events that began it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from clue_core import Counted, Drew, Event, Notebook, Question, Triggered, Turn, Used
from clue_mechanics.steps.step import Step
from clue_mechanics.steps.vocabulary import ChooseStep
from clue_mechanics.tables import OUT_OF_TURN, Mechanics, Script, Usable, mechanics_of


class Remainder(NamedTuple):
    """The steps that are left of one list, and who does them."""

    steps: Sequence[Step]
    player: str
    name: str  # Of the rule, card or power.


class Unfinished:
    """All that follows an answer, whichever it is. Nothing, if the question is a plugin's."""

    def __init__(self, notebook: Notebook, question: Question) -> None:
        self.remainders: list[Remainder] = []  # In the order in which they run.
        self.due: list[tuple[str, str]] = []  # The rules that wait for those, each with its player.
        self._asked, self._mechanics = question.player, mechanics_of(notebook.ruleset)
        self._on_turn = notebook.current or notebook.players[0]
        is_under_way: Callable[[Step], bool] = partial(_asks, question)
        emptied: list[Counted] = []
        for event in reversed(notebook.events):
            if isinstance(event, Turn):
                return
            if isinstance(event, Counted) and not event.value:
                emptied.insert(0, event)
            if not isinstance(event, Used | Triggered | Drew):
                continue
            name, script = _script_of(event, self._mechanics)
            found = script and list(self._after(script.steps, event.player, name, is_under_way))
            self.remainders += found or ()
            if not found and isinstance(script, Usable) and script.when in OUT_OF_TURN:
                continue  # It broke in on what is asking, and is over.
            if not isinstance(event, Drew):
                self.due = list(self._waiting(event, emptied)) if self.remainders else []
                return
            if found:  # Whatever drew this card goes on after it.
                is_under_way = partial(_draws_from, event.deck)

    def _after(
        self, steps: Sequence[Step], player: str, name: str, is_it: Callable[[Step], bool]
    ) -> Iterator[Remainder]:
        """The rest of each list that a step is in, from the innermost. None if it is in none."""
        for n, step in enumerate(steps, 1):
            doer = player if step.who == "me" else self._asked
            lists = step.options.values() if isinstance(step, ChooseStep) else [step.inner]
            inside = (list(self._after(inner, doer, name, is_it)) for inner in lists)
            found = [] if is_it(step) else next(filter(None, inside), None)
            if found is not None:
                yield from (*found, Remainder(steps[n:], player, name))
                return

    def _waiting(
        self, began: Used | Triggered, emptied: list[Counted]
    ) -> Iterator[tuple[str, str]]:
        """Later rules on the same trigger, and those on each counter that has run out since."""
        rules = self._mechanics.rules
        if isinstance(began, Triggered) and began.name in rules:
            alike = [name for name, rule in rules.items() if rule.on == rules[began.name].on]
            yield from ((name, began.player) for name in alike[alike.index(began.name) + 1 :])
        for event in emptied:
            for name in self._mechanics.rules_on("zero", event.counter):
                yield name, event.player or self._on_turn


def _script_of(event: Event, mechanics: Mechanics) -> tuple[str, Script | None]:
    match event:
        case Triggered(_, name):
            return name, mechanics.rules.get(name)
        case Used(_, name):
            return name, mechanics.usable(name)
        case Drew(_, deck, str(card)) if deck in mechanics.decks:
            return card, mechanics.decks[deck].cards.get(card)
    return "", None


def _asks(question: Question, step: Step) -> bool:
    """Whether a step asks this question.

    A pick of a card, or of whose hand it comes from, does not count. No condition reads a hand, so
    all of its options lead to the same, and there is no safer one to warn towards.
    """
    options = question.actions.get("choose", ())
    if isinstance(step, ChooseStep) and list(step.options) == list(options):
        return True
    first = next(iter(question.does.values()), ())
    if step.who == "chosen-rival":
        return any(it == step.data | {"who": options[0]} for it in first)
    return step.destination == "any-room" and list(first) == [{"go": options[0]}]


def _draws_from(deck: str, step: Step) -> bool:
    return step.deck == deck
