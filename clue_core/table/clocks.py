"""Rule 24: how long a person has left to answer."""

from collections.abc import Callable
from typing import NamedTuple

from clue_core.engine.actions import Question
from clue_core.engine.events import Clock
from clue_core.ruleset.model import Timer


class Countdown(NamedTuple):
    """The clock that will run out first, and its seconds left."""

    clock: Clock
    seconds: float


class Clocks:
    """Runs only while a person is looking at a question, so it stops while others answer."""

    def __init__(self, timer: Timer, now: Callable[[], float]) -> None:
        self._timer, self._now = timer, now
        self._turn_left: float = timer.turn
        self._since: float | None = None
        self._limits: list[Countdown] = []
        self._own_turn = False

    def start(self, question: Question, own_turn: bool) -> None:
        """Start the clocks that bind a question, unless they are running."""
        if self._since is not None:
            return
        timer, actions = self._timer, question.actions
        self._since, self._own_turn, self._limits = self._now(), own_turn, []
        is_next = "suggest" in actions and "roll" not in actions and "passage" not in actions
        if timer.suggestion and (is_next or not own_turn):
            self._limits.append(Countdown("suggestion", timer.suggestion))
        if timer.turn and (own_turn or not timer.suggestion):
            self._limits.append(Countdown("turn", self._turn_left if own_turn else timer.turn))

    def stop(self, *, new_turn: bool) -> None:
        """The question is answered."""
        if self._since is not None and self._own_turn:
            self._turn_left -= self._now() - self._since
        if new_turn:
            self._turn_left = self._timer.turn
        self._since = None

    def countdown(self) -> Countdown | None:
        """The time left, if a clock is running."""
        if self._since is None or not self._limits:
            return None
        clock, seconds = min(self._limits, key=lambda limit: limit.seconds)
        return Countdown(clock, max(0.0, seconds - (self._now() - self._since)))
