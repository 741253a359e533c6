"""What the shipped bots share: they tell the lab when they do not understand a plugin."""

from clue_core import Bot, Question
from clue_mechanics import read_steps
from clue_strategy import is_taken_away


class ShippedBot(Bot):
    """Counts `held_back` and the offers that it cannot read, each at most once in a turn."""

    _held_back_in = _puzzled_in = -1

    def __init_subclass__(cls) -> None:
        """Ours go by the events alone. A subclass from elsewhere may keep a memory."""
        cls.remembers = vars(cls).get("remembers", not cls.__module__.startswith("clue_bots."))

    def count_troubles(self, question: Question, sure: bool) -> None:
        """A bot that is sure of the answer wants to accuse, and any other wants to suggest."""
        turn, ruleset = self.notebook.turns, self.notebook.ruleset
        if turn != self._held_back_in and is_taken_away(question, "accuse" if sure else "suggest"):
            self._held_back_in = turn
            self.held_back += 1
        offers = [question.does.get(name) for name in question.actions.get("use", ())]
        unread = (does is None or read_steps(does, ruleset) is None for does in offers)
        if turn != self._puzzled_in and any(unread):
            self._puzzled_in = turn
            self.blind_choices += 1
