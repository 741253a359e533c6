"""A policy in a seat of an ordinary game."""

from functools import cached_property
from typing import SupportsIndex

from clue_core import Action, Bot, Question
from clue_gym.decision import DraftAnswer
from clue_gym.encoding import Encoding, Observation
from clue_gym.observer import Observer


class PolicyBot(Bot):
    """A bot that is given the environment's observations, and answers with its action numbers.

    Write `policy`. Set the class's `encoding` to the one that it was trained with; without that,
    each game's own is used, with the usual labels, slots and history.
    """

    mask_ruled_out = False  # As the environment's argument.

    @property
    def _players(self) -> int:
        return len(self.notebook.players) - len(self.notebook.dummies)

    @cached_property
    def encoding(self) -> Encoding:
        """The meaning of the observations and of the actions."""
        return Encoding(self.notebook.ruleset, self._players)

    @cached_property
    def _observer(self) -> Observer:
        self.encoding.check(self.notebook.ruleset, self._players)
        return Observer(self.encoding, self.notebook)

    def policy(self, observation: Observation) -> SupportsIndex:
        """The number of an action that `observation["action_mask"]` allows."""
        raise NotImplementedError(f"{type(self).__name__} needs a policy(observation) method")

    def act(self, question: Question) -> Action:
        """Ask the policy for one step after another, until they make an answer."""
        knowledge = self.notebook.knowledge if self.mask_ruled_out else None
        decision, answer = DraftAnswer(self.encoding, question, knowledge), None
        while answer is None:
            answer = decision.take(self.policy(self._observer.observe(decision)))
        return answer
