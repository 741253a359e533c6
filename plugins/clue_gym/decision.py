"""One question, answered by one or more numbered actions."""

from collections.abc import Callable, Mapping
from itertools import product
from operator import index
from typing import Any

from clue_core import (
    ENVELOPE,
    Accuse,
    Action,
    Choose,
    End,
    IllegalAction,
    Knowledge,
    Move,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
    Use,
)
from clue_gym.encoding import Encoding

CLAIMS: Mapping[str, type[Suggest | Accuse]] = {"suggest": Suggest, "accuse": Accuse}
_PLAIN: Mapping[str, Action] = {"roll": Roll(), "end": End()}
_WITH_OPTION: Mapping[str, Callable[[Any], Action]] = {
    "move": Move,
    "passage": Passage,
    "show": Show,
    "use": Use,
    "choose": Choose,
}


class DraftAnswer:
    """An answer in the making. No step can be taken back, so every decision comes to an end."""

    def __init__(
        self, encoding: Encoding, question: Question, knowledge: Knowledge | None = None
    ) -> None:
        """Given `knowledge`, no accusation that it rules out is legal, if anything else is."""
        self.question = question
        self.taken: list[int] = []
        self.naming: str | None = None  # `suggest` or `accuse`, once one is begun.
        self.named: list[str] = []
        self.legal: list[int] = []
        self._encoding = encoding
        self._unnumbered: list[tuple[str, Any]] = []  # Options that have no action of their own.
        self._knowledge = knowledge
        for kind, options in question.actions.items():
            if kind == "accuse" and not self._may_be_right([]):
                if len(question.actions) > 1:
                    continue
                self._knowledge = None
            for option in options if kind in _WITH_OPTION else [None]:
                if (number := encoding.number.get((kind, option))) is None:
                    self._unnumbered.append((kind, option))
                else:
                    self.legal.append(number)
        self.legal += self._slot_actions()

    @property
    def in_slots(self) -> list[str]:
        """The option that each slot now stands for."""
        return [option for _, option in self._unnumbered[: self._encoding.slots]]

    def take(self, action: Any) -> Action | None:
        """Take one step, and give the answer if that completes it. A refusal changes nothing."""
        kind, option = self._checked(action)
        self.taken.append(index(action))
        if kind == "slot":
            kind, option = self._unnumbered[option]
        if kind in _PLAIN:
            return _PLAIN[kind]
        if kind in _WITH_OPTION:
            return _WITH_OPTION[kind](option)
        if kind == "more":
            del self._unnumbered[: self._encoding.slots]
            self.legal = self._slot_actions()
            return None
        if kind == "name":
            self.named.append(option)
        else:
            self.naming, self._unnumbered = kind, []
        assert self.naming
        if len(self.named) == len(self._encoding.ruleset.cards.categories):
            return CLAIMS[self.naming](self.named)
        self.legal = self._cards_to_name(self.naming)
        return None

    def _checked(self, action: Any) -> tuple[str, Any]:
        actions = self._encoding.actions
        try:
            number = index(action)
        except TypeError:
            raise IllegalAction(f"Expected an action's number, not {action!r:.80}.") from None
        if not 0 <= number < len(actions):
            raise IllegalAction(f"There is no action {number}: the last is {len(actions) - 1}.")
        if number not in self.legal:
            raise IllegalAction(f"The action_mask rules out action {number}, {actions[number]}.")
        return actions[number]

    def _slot_actions(self) -> list[int]:
        number, left = self._encoding.number, len(self._unnumbered)
        more = [number["more", None]] if left > self._encoding.slots else []
        return [number["slot", slot] for slot in range(min(left, self._encoding.slots))] + more

    def _cards_to_name(self, kind: str) -> list[int]:
        cards, question = self._encoding.ruleset.cards, self.question
        done = {cards.category_of[card] for card in self.named}
        barred = question.barred if kind == "suggest" else ()
        return [
            self._encoding.number["name", card]
            for name, category in cards.categories.items()
            if name not in done
            for card in (question.actions[kind] if name == "rooms" else category)
            if card not in barred and (kind == "suggest" or self._may_be_right([*self.named, card]))
        ]

    def _may_be_right(self, named: list[str]) -> bool:
        """Whether an accusation that begins so can end as one that is not ruled out."""
        if (knowledge := self._knowledge) is None:
            return True
        choices = []
        for name, category in knowledge.cards.categories.items():
            allowed = self.question.actions["accuse"] if name == "rooms" else category
            given = [card for card in named if card in category]
            choices.append(knowledge.may_hold(ENVELOPE, given or allowed))
        wrong = [{*cards} for cards in knowledge.ruled_out]
        return any(not any(it.issubset(cards) for it in wrong) for cards in product(*choices))
