"""One game between players: it asks the bots, keeps the clocks and writes the record."""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NoReturn, Self

from clue_core.engine.actions import Action, Question, TimeOut
from clue_core.engine.events import Ended, Event, Turn
from clue_core.engine.game import Game
from clue_core.errors import ClueError, IllegalAction, PluginError
from clue_core.failure import FAILURES, describe
from clue_core.reading.kinds import Suspect
from clue_core.table.bot import Bot
from clue_core.table.clocks import Clocks, Countdown
from clue_core.table.record import Acted
from clue_core.table.recorder import Recorder
from clue_core.text import printable

HUMAN = "human"
TRIES = 3


class Table:
    """A game in progress. `Lineup.table` and `resume` make one.

    Whoever holds a table is the referee, and must show a person only `seen_by` that person.
    """

    def __init__(
        self,
        game: Game,
        seats: Mapping[Suspect, str],
        makers: Mapping[Suspect, Callable[[], Bot]],
        recorder: Recorder | None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        state = game.state
        self.ruleset, self.players, self.seed = state.ruleset, state.players, state.seed
        self.seats = seats  # `human` or a bot's name, by player.
        self.record: Path | None = recorder.path if recorder else None
        self.events: list[Event] = state.events  # Every event so far, secrets included.
        self.closing = ExitStack()
        self._game, self._recorder = game, recorder
        timer = state.ruleset.timer
        self._clocks = Clocks(timer, now) if timer.turn or timer.suggestion else None
        self._told = dict.fromkeys(makers, 0)  # How many of the events each bot has had.
        self._bots: dict[Suspect, Bot] = {}
        for player, make in makers.items():
            try:
                self._bots[player] = make()
            except FAILURES as error:
                self._blame(player, error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the record."""
        if self._recorder:
            self._recorder.close()
        self.closing.close()

    @property
    def question(self) -> Question | None:
        """The decision that the game waits for; None once it is over."""
        return self._game.question

    @property
    def ended(self) -> Ended | None:
        """The last event, if the game is over."""
        return self.events[-1] if isinstance(self.events[-1], Ended) else None

    @property
    def rounds(self) -> int:
        """The number of the round in play, from 1."""
        return self._game.state.round

    def seen_by(self, player: Suspect | None, start: int = 0) -> list[Event]:
        """What a player, or with None an onlooker, saw of `events[start:]`."""
        events = self.events[start:]
        return [event for event in events if (seen := event.seen_by) is None or player in seen]

    def check(self, action: Action) -> None:
        """Raise `IllegalAction`, naming the rule, unless the player asked may do this now."""
        if isinstance(action, TimeOut) or not isinstance(action, Action):
            raise IllegalAction(f"Expected an action, such as Roll() or End(), not {action!r:.80}.")
        self._game.check(action)

    def act(self, action: Action) -> None:
        """Answer the question for a person. An illegal action changes nothing."""
        self.check(action)
        self._apply(action)

    def step(self) -> bool:
        """Let a bot answer the question. False if it is a person's, or the game is over."""
        question = self._game.question
        if question is None or (bot := self._bots.get(player := question.player)) is None:
            return False
        self._tell(player)
        for _ in range(TRIES):
            try:
                try:
                    self.check(action := bot.act(question))
                    break
                except IllegalAction as refusal:
                    bot.refused(reason := str(refusal))
            except FAILURES as error:
                self._blame(player, error)
        else:
            self._blame(player, ClueError(f"gave {TRIES} illegal answers in a row. {reason}"))
        self._apply(action)
        return True

    def play_bots(self) -> None:
        """Play on until a person is asked, or the game is over."""
        while self.step():
            pass

    def start_clock(self) -> None:
        """Call this when a person has the question in front of them. A second call does nothing."""
        question = self.question
        if self._clocks and question and question.player not in self._bots:
            self._clocks.start(question, question.player == self._game.state.current)

    def countdown(self) -> Countdown | None:
        """The time left for the question, if a clock is running."""
        return self._clocks.countdown() if self._clocks else None

    def expire(self) -> bool:
        """If time is up, play the timeout and say so."""
        left = self.countdown()
        if left is None or left.seconds > 0:
            return False
        self._apply(TimeOut(left.clock))
        return True

    def _apply(self, action: Action) -> None:
        game, start = self._game, len(self.events)
        question = game.question
        game.apply(action)
        assert question
        if self._recorder:
            events = self.events[start:]
            try:
                self._recorder.write([Acted(question.player, action, len(events)), *events])
            except ClueError:
                game.question = None  # The record would have a gap, so no more can be played.
                raise
        if self._clocks:
            self._clocks.stop(new_turn=any(isinstance(e, Turn) for e in self.events[start:]))
        if game.question is None:
            for player in self._bots:
                self._tell(player)

    def _tell(self, player: Suspect) -> None:
        news = self.seen_by(player, self._told[player])
        self._told[player] = len(self.events)
        try:
            self._bots[player].see(news)
        except FAILURES as error:
            self._blame(player, error)

    def _blame(self, player: Suspect, error: BaseException) -> NoReturn:
        what = describe(error) if isinstance(error, ClueError) else f"raised {describe(error)}"
        raise PluginError(printable(f'the bot "{self.seats[player]}" ({player}) {what}')) from None
