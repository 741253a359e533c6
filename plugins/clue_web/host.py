"""Runs a live table: takes people's answers, paces the bots, keeps the clocks, tells the seats."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from clue_core import (
    HUMAN,
    Action,
    Began,
    ClueError,
    Event,
    IllegalAction,
    Moved,
    Rolled,
    Ruleset,
    Suggested,
    Summoned,
    Suspect,
    Table,
    Turn,
)
from clue_web.counting import Counting
from clue_web.drawing import spots
from clue_web.edition import describe
from clue_web.feed import Line
from clue_web.keys import Drawer, Links
from clue_web.seat import Seat
from clue_web.threads import off_loop

# After an event, a bot waits this many times `--pace`: a suggestion takes the longest to read.
BEATS: dict[type[Event], float] = {Turn: 0.6, Rolled: 0.8, Moved: 0.9, Suggested: 2.5}


class Stale(ClueError):
    """A request that was meant for another moment of the game."""


class Host:
    """The one holder of the table. Only a thread that has `_turnstile` may touch it."""

    def __init__(
        self,
        table: Table,
        links: Links,
        ruleset: Ruleset,
        deal: Callable[[int], Table],
        pace: float,
    ) -> None:
        """`ruleset` is the table's, with its picture files, and `deal` gives game n."""
        self.ruleset, self.links = ruleset, links
        self.people = [player for player in table.players if table.seats[player] == HUMAN]
        self._deal, self._pace = deal, pace
        self._edition = describe(self.ruleset)
        self._turnstile, self._counting = asyncio.Lock(), Counting()
        self._stirred = asyncio.Event()
        self._arrived: set[Suspect | None] = set()
        self._failure: ClueError | None = None
        links.seat(self.people)
        owners = {key: person for person, key in links.seats.items()} | {links.onlooker: None}
        self.seats = {key: Seat(who, links.notes, self._counting) for key, who in owners.items()}
        self._sit(table)

    @property
    def whole_story(self) -> list[Event] | None:
        """Every event, secrets included, once the game is over."""
        return self.table.events if self._over else None

    async def run(self) -> None:
        """Play the bots and the clocks, until cancelled or a plugin, a bot or the disk fails."""
        self._publish()
        while True:
            async with self._turnstile:
                self._stirred.clear()
                if self._failure:
                    raise self._failure
                wait = self._wait()
                if wait is not None and wait <= 0:
                    await self._play(self.table.step if self._bot_is_asked() else self.table.expire)
                    continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), wait)

    def arrive(self, seat: Seat) -> None:
        """A link was opened. Nobody's clock runs, and no bot plays, for an empty chair."""
        seat.count_odds()
        if seat.you not in self._arrived:
            self._arrived.add(seat.you)
            self._post_absent()
            self._stirred.set()

    async def answer(self, seat: Seat, number: int, action: Action) -> None:
        """Play a person's answer to their question of this number."""
        self._expect(seat, number)  # Before waiting, or the wait would show that a bot is thinking.
        async with self._turnstile:
            self._expect(seat, number)
            countdown = self.table.countdown()
            if countdown and countdown.seconds <= 0:
                raise Stale("Time ran out.")
            self.table.check(action)
            await self._play(partial(self.table.act, action))
        self._stirred.set()
        if self._failure:
            raise Stale("The game has stopped.")

    def mark(self, seat: Seat, card: str, owner: str, mark: str | None) -> None:
        """Keep a person's own mark, and show it in each of their tabs."""
        knowledge = seat.outlook.notebook.knowledge
        if seat.you is None or card not in knowledge.cards.all or owner not in knowledge.owners:
            raise IllegalAction("A mark names a card and one of the notebook's columns.")
        self._drawer.mark(seat.you, card, owner, mark)
        seat.feed.post("marks", {"marks": self._drawer.marks(seat.you)})

    async def another_game(self, after: int) -> None:
        """Deal again for the same seats, unless somebody else has asked first."""
        self._expect_end(after)
        async with self._turnstile:
            self._expect_end(after)
            self.table.close()
            try:
                table = await off_loop(partial(self._deal, after + 1))
                self.links.game += 1
                self._sit(table)
                self._publish()
            except ClueError as error:
                self._failure = error
        self._stirred.set()

    def _sit(self, table: Table) -> None:
        assert table.record
        self.table, self._drawer = table, Drawer(table.record)
        self._drawer.keep(self.links)
        self._published, self._over = 0, False
        self._bot_due = 0.0
        self._turn_clock: tuple[Line, float] | None = None
        self._own_clock: tuple[Line, float] | None = None
        about = {"edition": self._edition, "people": self.people, "replay": False}
        for seat in self.seats.values():
            seat.begin(self.ruleset, self.links.game, about)
            seat.feed.post("marks", {"marks": self._drawer.marks(seat.you)})
        self._public = self.seats[self.links.onlooker].outlook
        self._post_absent()

    def _expect(self, seat: Seat, number: int) -> None:
        if seat.question is None or number != seat.feed.number or self._failure:
            raise Stale("That question is no longer open.")

    def _expect_end(self, game: int) -> None:
        if game < self.links.game:
            raise Stale("The next game has been dealt already.")
        if game > self.links.game or not self._over:
            raise Stale("That game is not over.")

    def _bot_is_asked(self) -> bool:
        question = self.table.question
        return question is not None and question.player not in self.people

    def _wait(self) -> float | None:
        """Seconds until a bot plays or a clock runs out; None while only people can act."""
        if self._bot_is_asked():
            return self._bot_due - time.monotonic() if self._arrived else None
        self._show_clocks()
        countdown = self.table.countdown()
        return countdown.seconds if countdown else None

    async def _play(self, action: Callable[[], object]) -> None:
        def play() -> None:
            action()
            # A pause here would show that a plugin had a private question for a bot.
            while self._bot_is_asked() and "choose" in getattr(self.table.question, "actions", ()):
                self.table.step()

        try:
            await off_loop(play)
        except ClueError as error:
            self._failure = error  # What was not recorded is not told.
        else:
            self._publish()

    def _publish(self) -> None:
        table, question = self.table, self.table.question
        public = table.seen_by(None, self._published)
        for seat in self.seats.values():
            seat.see(table.seen_by(seat.you, self._published))
            seat.ask(question if question and question.player == seat.you else None)
        self._published, self._over = len(table.events), table.ended is not None
        if any(isinstance(event, Began | Moved | Summoned) for event in public):
            self._post_to_all("spots", spots(self.ruleset, self._public.places))
        if public:
            self._counting.give_way()
            beats = max(BEATS.get(type(event), 0.6) for event in public)
            self._bot_due = time.monotonic() + beats * self._pace
        self._own_clock = None
        if any(isinstance(event, Turn) for event in public):
            self._turn_clock = None
        self._show_clocks()

    def _show_clocks(self) -> None:
        """Whoever is asked sees the real clock. The rest see one that public events account for.

        The real one stops and starts with private questions, so it would give them away.
        """
        question, seconds = self.table.question, self.ruleset.timer.turn
        if question and question.player in self._arrived and not self._own_clock:
            self.table.start_clock()
            if left := self.table.countdown():
                about = {"player": question.player, "of": left.clock}
                self._own_clock = about, time.monotonic() + left.seconds
        current = self._public.notebook.current
        is_here = current is not None and current in self._arrived
        if not seconds or not is_here or self._over or self._public.suggested:
            self._turn_clock = None
        elif not self._turn_clock:
            self._turn_clock = {"player": current, "of": "turn"}, time.monotonic() + seconds
        for seat in self.seats.values():
            seat.feed.set_clock(self._own_clock if seat.question else self._turn_clock)

    def _post_absent(self) -> None:
        self._post_to_all("absent", [who for who in self.people if who not in self._arrived])

    def _post_to_all(self, topic: str, news: object) -> None:
        for seat in self.seats.values():
            seat.feed.post(topic, {topic: news})
