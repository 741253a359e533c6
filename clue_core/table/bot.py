"""The base of every bot."""

from collections.abc import Sequence
from random import Random

from clue_core.engine.actions import Action, Question
from clue_core.engine.events import Event
from clue_core.notebook.notebook import Notebook
from clue_core.reading.kinds import Suspect


class Bot:
    """A player that is given its own events and nothing else. Write `act`.

    A resumed game makes its bots anew and shows them the story so far. So for it to equal an
    unbroken game, what a bot does must follow from its seed and the events, and from no memory of
    its earlier decisions.

    The lab cautions its user when a bot adds to `blind_choices`, for an answer that it gave without
    understanding it, or to `held_back`, for a turn on which a plugin took away what it wanted.
    """

    blind_choices = 0
    held_back = 0
    remembers = True  # If not, a copy of a game need not put every past question to it again.

    def __init__(self, you: Suspect, seed: int) -> None:
        self.you = you
        self.notebook = Notebook(you)
        self._seed = seed << 32
        self._random: Random | None = None

    @property
    def random(self) -> Random:
        """A generator for this decision, seeded from the bot's seed and how much it has seen."""
        if self._random is None:
            self._random = Random(self._seed)
        return self._random

    def see(self, events: Sequence[Event]) -> None:
        """The events since the last call. It comes before each question, and after the game."""
        self.notebook.read(events)
        self._seed += len(events)
        self._random = None

    def asked(self, question: Question) -> None:
        """Where plugins take actions away: each question, after its events and before `act`.

        A resumed game repeats these, so a bot may remember what they allowed.
        """

    def act(self, question: Question) -> Action:
        """One of the question's actions."""
        raise NotImplementedError(f"{type(self).__name__} needs an act(question) method")

    def refused(self, reason: str) -> None:
        """The last action was illegal. The question comes again, up to three times in all."""
