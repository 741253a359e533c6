"""The clock that a player's rivals and the onlookers see."""

import time
from collections.abc import Callable, Iterable

from clue_core import Event, Moved, Question, Ruleset, Suggested, Suspect, Turn
from clue_web.feed import Deadline


class PublicClock:
    """Follows the real clock, but stops and starts on public events alone.

    The real one also stops and starts for private questions, so it would give them away.
    """

    def __init__(self, ruleset: Ruleset, now: Callable[[], float] = time.monotonic) -> None:
        self.shown: Deadline | None = None
        self._timer, self._has_board, self._now = ruleset.timer, bool(ruleset.layout), now
        self._current: Suspect | None = None
        self._turn_left = 0.0
        self._since: float | None = None  # While the turn's own clock runs.
        self._may_suggest = False

    def see(self, public: Iterable[Event]) -> None:
        """Everybody knows that a question was answered, and saw these events follow."""
        if self._since is not None:
            self._turn_left -= self._now() - self._since
        self.shown = self._since = None
        for event in public:
            match event:
                case Turn(player):
                    self._current, self._turn_left = player, self._timer.turn
                    self._may_suggest = not self._has_board
                case Moved(player=player, to=to) if player == self._current:
                    self._may_suggest = isinstance(to, str)
                case Suggested():
                    self._may_suggest = False

    def awaited(self, question: Question | None) -> Suspect | None:
        """The player whom the table seems to be waiting for."""
        if question is None:
            return None
        return self._current if is_private(question) else question.player

    def start(self, question: Question) -> None:
        """The awaited person has the question before them. A second call does nothing."""
        if self.shown or not (player := self.awaited(question)):
            return
        if player != self._current:
            self.shown = self.deadline_out_of_turn(player)
            return
        timer, now, clocks = self._timer, self._now(), []
        if timer.suggestion and self._is_to_suggest(question):
            clocks.append(Deadline(player, "suggestion", now + timer.suggestion))
        if timer.turn:
            clocks.append(Deadline(player, "turn", now + self._turn_left))
            self._since = now
        self.shown = min(clocks, key=lambda clock: clock.end, default=None)

    def deadline_out_of_turn(self, player: Suspect) -> Deadline | None:
        """When the time is up for a choice out of turn that is put now."""
        timer, now = self._timer, self._now()
        if timer.suggestion:
            return Deadline(player, "suggestion", now + timer.suggestion)
        return Deadline(player, "turn", now + timer.turn) if timer.turn else None

    def _is_to_suggest(self, question: Question) -> bool:
        if is_private(question):
            return self._may_suggest
        return "suggest" in question.actions and not {"roll", "passage"} & {*question.actions}


def is_private(question: Question | None) -> bool:
    """Whether this is a rule's own question, of which nobody else knows."""
    return question is not None and "choose" in question.actions
