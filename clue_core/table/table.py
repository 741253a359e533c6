"""One game between players: it asks the bots, keeps the clocks and writes the record."""

import copy
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, Self

from clue_core.engine.actions import Action, Question, TimeOut
from clue_core.engine.events import Ended, Event, HandedOver, Turn
from clue_core.engine.game import Game
from clue_core.errors import BadName, ClueError, IllegalAction, PluginError
from clue_core.failure import FAILURES, describe, without_cards
from clue_core.reading.kinds import Suspect
from clue_core.table.bot import Bot
from clue_core.table.clocks import Clocks, Countdown
from clue_core.table.dealer import HUMAN, Dealer, people_in
from clue_core.table.old_files import OldEnding
from clue_core.table.record import Acted
from clue_core.table.recorder import Recorder
from clue_core.table.seated_bot import SeatedBot
from clue_core.text import printable

TRIES = 3


class GameSoFar(NamedTuple):
    """All that it takes to bring another table to where one stands."""

    seed: str
    seats: Mapping[Suspect, str]  # As the game was dealt.
    names: Mapping[Suspect, str]
    before_the_bots: Sequence[Action | HandedOver]  # Those of a resumed game join it late.
    with_the_bots: Sequence[Action | HandedOver]
    clocks: Clocks | None
    old_ending: OldEnding | None


def in_turn_order(seats: Mapping[Suspect, str], game: Game) -> dict[Suspect, str]:
    """The same seats, in the order of play."""
    return {player: seats[player] for player in game.state.players if player in seats}


def handed_over(events: Iterable[Event]) -> dict[Suspect, str]:
    """For each seat that has changed hands, who has it now: a bot by name, or `HUMAN`."""
    return {it.player: it.bot or HUMAN for it in events if isinstance(it, HandedOver)}


class Table:
    """A game in progress. `Lineup.table` and `resume` make one.

    Whoever holds a table is the referee, and must show a person only `seen_by` that person.
    `copy.deepcopy` and `pickle` give a table with no record, which goes on as this one would.
    """

    def __init__(
        self,
        game: Game,
        seats: Mapping[Suspect, str],
        dealer: Dealer,
        recorder: Recorder | None,
        now: Callable[[], float] = time.monotonic,
        old_ending: OldEnding | None = None,
    ) -> None:
        state = game.state
        self.ruleset, self.players, self.seed = state.ruleset, state.players, state.seed
        self.teams, self.dummies = state.teams, state.dummies  # Dummies are among `players`.
        # `human` or a bot's name, by player. A dummy has no seat.
        self.seats = in_turn_order(seats, game)
        self.people = people_in(self.seats)  # Even while handed over.
        self.record: Path | None = recorder.path if recorder else None
        self.events: list[Event] = state.events  # Every event so far, secrets included.
        self.closing = ExitStack()
        self._game, self._recorder = game, recorder
        timer = state.ruleset.timer
        self._clocks = Clocks(timer, now) if timer.turn or timer.suggestion else None
        self._dealer, self._as_dealt = dealer, dict(seats)
        self._seated_after, self._old_ending = len(game.history), old_ending
        self._bots: dict[Suspect, SeatedBot] = {}
        for player, name in (self.seats | handed_over(self.events)).items():
            self._seat(player, name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return Table._played_again, (self._dealer, self._so_far())

    def __deepcopy__(self, _: object) -> "Table":
        return Table._played_again(copy.deepcopy(self._dealer), self._so_far())

    def _so_far(self) -> GameSoFar:
        game, late, clocks = self._game, self._seated_after, copy.copy(self._clocks)
        before, since = game.history[:late], game.history[late:]
        return GameSoFar(
            self.seed, self._as_dealt, game.names, before, since, clocks, self._old_ending
        )

    @staticmethod
    def _played_again(dealer: Dealer, so_far: GameSoFar) -> "Table":
        """A game is a generator, which cannot be copied. So a copy plays its actions again."""
        game = dealer.deal(so_far.seed, so_far.seats)
        game.name_people(so_far.names)
        game.start()
        for item in so_far.before_the_bots:
            if isinstance(item, HandedOver):
                game.hand_over(item)
            else:
                game.apply(item)
        if so_far.old_ending:
            so_far.old_ending.end(game)
        table = Table(game, so_far.seats, dealer, None, old_ending=so_far.old_ending)
        table.closing.callback(dealer.close)
        for item in so_far.with_the_bots:
            table._repeat(item)
        table._clocks = so_far.clocks
        return table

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
        if question is None or (seated := self._bots.get(question.player)) is None:
            return False
        self._apply(self._answer_of(seated, question))
        return True

    def _answer_of(self, seated: SeatedBot, question: Question) -> Action:
        try:
            seated.catch_up()
            for _ in range(TRIES):
                try:
                    self.check(action := seated.bot.act(question))
                    return action
                except IllegalAction as refusal:
                    seated.bot.refused(reason := str(refusal))
            raise ClueError(f"gave {TRIES} illegal answers in a row. {reason}")
        except FAILURES as error:
            self._blame(question.player, error)

    def _repeat(self, item: Action | HandedOver) -> None:
        """Do what was done at another table. A bot with a memory is asked too, to fill it."""
        if isinstance(item, HandedOver):
            self.hand_over(item.player, item.bot or HUMAN)
            return
        question = self._game.question
        seated = self._bots.get(question.player) if question else None
        if question and seated and getattr(seated.bot, "remembers", True):
            self._answer_of(seated, question)
        self._apply(item)

    def play_bots(self) -> None:
        """Play on until a person is asked, or the game is over."""
        while self.step():
            pass

    def bot(self, player: Suspect) -> Bot | None:
        """The bot that plays a seat; None for a person."""
        return self._bots[player].bot if player in self._bots else None

    def hand_over(self, player: Suspect, to: str) -> None:
        """Have a bot, by name, play for a person; or with `HUMAN` give them their seat back."""
        if player not in self.people or self.question is None:
            raise IllegalAction("Only a person's seat can be handed over, and only during a game.")
        if to != self.seats[player]:
            self._seat(player, to)
            self._game.hand_over(event := HandedOver(player, None if to == HUMAN else to))
            self._write([event])
            if self._clocks and self.question.player == player:
                self._clocks.stop(new_turn=player == self._game.state.current)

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
            self._write([Acted(question.player, action, len(events)), *events])
        if self._clocks:
            self._clocks.stop(new_turn=any(isinstance(e, Turn) for e in self.events[start:]))
        if game.question is None:
            for player, seated in self._bots.items():
                try:
                    seated.catch_up()
                except FAILURES as error:
                    self._blame(player, error)

    def _write(self, events: list[Event]) -> None:
        try:
            if self._recorder:
                self._recorder.write(events)
        except ClueError:
            self._game.question = None  # The record would have a gap, so no more can be played.
            raise

    def _seat(self, player: Suspect, name: str) -> None:
        if name == HUMAN:
            self._bots.pop(player, None)
        else:
            try:
                bot = self._dealer.bot(name, [*self._as_dealt].index(player), player, self.seed)
                self._bots[player] = SeatedBot(bot, player, self._game)
            except BadName:
                raise
            except FAILURES as error:
                self._blame(player, error, name)
        self.seats[player] = name

    def _blame(self, player: Suspect, error: BaseException, name: str = "") -> NoReturn:
        what = describe(error) if isinstance(error, ClueError) else f"raised {describe(error)}"
        who = f'the bot "{name or self.seats[player]}" ({player})'
        what = without_cards(what, self.ruleset.cards.all) if self.people else what
        raise PluginError(printable(f"{who} {what}")) from None
