"""Runs a live table: takes people's answers, paces the bots, keeps the clocks, tells the seats."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from clue_core import HUMAN, BadFile, Choose, Event, Question, Suspect, Table, Turn, read_answer
from clue_seat import Covers
from clue_web.feed import Deadline
from clue_web.hosting.attendance import Attendance
from clue_web.hosting.edition import Edition
from clue_web.hosting.opening import OpeningPause
from clue_web.hosting.public_clock import PublicClock, is_private
from clue_web.hosting.screen import BrowserSeat
from clue_web.hosting.series import Series
from clue_web.hosting.slow_work import SlowWork
from clue_web.link import Refused
from clue_web.page import score_line
from clue_web.threads import off_loop

ROLL_CALL_SECONDS = 1


class Host:
    """The one holder of the table. Only whoever has `_turnstile` may play on it."""

    def __init__(
        self,
        series: Series,
        edition: Edition,
        *,
        pace: float,
        home: str | None = None,
        invitation: str | None = None,
        can_be_watched: bool = True,
    ) -> None:
        """A table with a `home` page is in a site, where the people pass one device round.

        People's pages are told the key of a lobby's `invitation`, so that it can lead back to them.
        A table `can_be_watched` if anybody is given its onlookers' link.
        """
        self.series, self.edition, self.home = series, edition, home
        self._invitation, self._can_be_watched = invitation, can_be_watched
        self.people = list(series.keys.seats)
        self.attendance = Attendance(self.people)
        self.on_publish: Callable[[], object] = lambda: None
        self._pace, self._stand_in, self._names = pace, edition.stand_in, series.names
        self._turnstile, self._slow_work = asyncio.Lock(), SlowWork()
        self._stirred = asyncio.Event()
        self._arrived = set(self.people if series.was_served else ())
        is_new = not series.keys.game and sum(isinstance(it, Turn) for it in self.table.events) < 2
        self._opening = OpeningPause(
            edition.ruleset.theme.story if is_new and self.people else "", pace
        )
        self._failure: Exception | None = None
        self.screens = {who: self._screen(who) for who in (*self.people, None)}
        self.referee = self._screen(None) if series.keys.referee else None
        self._all = [*self.screens.values(), *filter(None, [self.referee])]
        series.save_keys()
        self._sit()

    @property
    def table(self) -> Table:
        """The game in play."""
        return self.series.table

    @property
    def offers_record(self) -> bool:
        """A record holds its seed, and other deals follow from a seed that was typed."""
        return not self.series.keys.seeded

    async def run(self) -> None:
        """Play the bots and the clocks, until cancelled or a plugin, a bot or the disk fails."""
        roll_calls, why = asyncio.create_task(self._call_the_roll()), "host.stopped"
        if self.home:  # There is no terminal.
            why = "host.broken"
        try:
            self._catch_up_to_an_offer()
            self._publish()
            while True:
                wait = await self._step()
                if wait is None or wait > 0:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await self._stirred.wait()
        except asyncio.CancelledError as cancelled:
            why = str(cancelled) or "host.paused"
            raise
        finally:
            roll_calls.cancel()
            for screen in self._all:
                screen.feed.close(self.edition.words.say(why))

    async def answer(self, screen: BrowserSeat, number: int, data: Mapping[str, Any]) -> None:
        """Play a person's answer to their question of this number."""
        action = read_answer(data)
        self._expect(screen, number)  # Before waiting, or the wait would show that a bot thinks.
        async with self._turnstile:
            self._expect(screen, number)
            if self._covers.due:
                await self._play(self._end_cover)
                return
            countdown = self.table.countdown()
            if countdown and countdown.seconds <= 0:
                raise self._stale("host.too_late")
            self.table.check(action)
            self.dismiss(screen)
            screen.lines.answering(data)
            await self._play(partial(self.table.act, action))
        if self._failure:
            raise self._stale("host.failed")

    @property
    def asked(self) -> Suspect | None:
        """Whose answer the table is waiting for."""
        waiting = self._covers.due or self.table.question
        return waiting.player if waiting else None

    def dismiss(self, screen: BrowserSeat) -> None:
        """A person has read their notices, which are not to come back after a restart."""
        if screen.you and screen.seat.notices:
            with suppress(BadFile):  # That is no reason to refuse their move.
                self.series.saved.keep_dismissed(screen.you, screen.seat.told)
        screen.seat.dismiss()

    async def another_game(self, after: int) -> None:
        """Deal again for the same seats, unless somebody else has asked first.

        A bot keeps the seat of a person who has not come back.
        """
        self._expect_end(after)
        async with self._turnstile:
            self._expect_end(after)
            bots = self._stand_ins().items()
            kept = {who: bot for who, bot in bots if not self.attendance.is_here(who)}
            try:
                await off_loop(partial(self.series.deal_again, kept))
                self._sit()
                self._publish()
            except Exception as error:
                self._failure = error
        self._stirred.set()

    def vote(self, voter: Suspect, person: Suspect) -> None:
        """One person wants a bot to play for another. It does once all who are here want it."""
        if self.whole_story or not self.attendance.is_missed(person):
            raise self._stale("host.not_away")
        self.attendance.vote(voter, person)
        self._post_attendance()
        self._stirred.set()

    async def hand_over(self, person: Suspect, *, back: bool = False) -> None:
        """Give a person's seat to a bot, or back to the person.

        It waits for an open offer to end. Its place among the answers would show a real offer,
        before which the game has stopped, from a cover, past which it has gone on.
        """
        async with self._turnstile:
            if self.whole_story or self._failure or self._holds_seat(person) == back:
                raise self._stale("host.seat_unchanged")
            self._seat_changes[person] = HUMAN if back else self._stand_in
            if not self._is_offer_open():
                await self._play(self._change_seats)
        self._stirred.set()

    def hurry(self) -> None:
        """Play the rest of the game with no pauses, once no person is left in it."""
        if self._person_plays():
            raise self._stale("host.still_playing")
        self.hurried, self._bot_due = True, 0.0
        self._post_hurry()
        self._stirred.set()

    def note_ready(self, person: Suspect) -> None:
        """A person has read the edition's story."""
        looking = {who for who in self.people if self.screens[who].feed.streams}
        self._opening.note_ready(person, looking)
        self._stirred.set()

    def _screen(self, you: Suspect | None) -> BrowserSeat:
        screen = BrowserSeat(you, self.series.keys.notes, self._slow_work)
        screen.feed.on_streams = partial(self._pages_changed, screen)
        return screen

    def _sit(self) -> None:
        self.whole_story: list[Event] | None = None  # Secrets included, once the game is over.
        self._published, self._bot_due, self.hurried = 0, 0.0, False
        self._covers = Covers(self.table.events)
        self._ahead: dict[Suspect | None, int] = {}  # Events told to those who had a secret offer.
        self._seat_changes: dict[Suspect, str] = {}  # Who is to have each seat next.
        self._game, ruleset = self.series.keys.game, self.edition.ruleset
        self._public_clock = PublicClock(ruleset)
        self._own_clock: Deadline | None = None
        self._asked: Question | None = None
        about = {"edition": self.edition.described, "people": self.people, "replay": False}
        about |= {"record": self.offers_record, "leave": self.home}
        for screen in self._all:
            you, saved = screen.you, self.series.saved
            own = {"invitation": self._invitation} if you and self._invitation else {}
            screen.begin(ruleset, self._game, about | own, saved.marks(you), saved.dismissed(you))
        self._post_attendance()

    def _pages_changed(self, screen: BrowserSeat) -> None:
        if screen.you:
            self.attendance.note_pages(screen.you, screen.feed.streams)
            self._arrived.add(screen.you)
        self._opening.begin()
        screen.count_odds()
        self._post_attendance()
        self._stirred.set()

    def _stale(self, sentence: str) -> Refused:
        return Refused(409, self.edition.words.say(sentence))

    def _expect(self, screen: BrowserSeat, number: int) -> None:
        if screen.question is None or number != screen.feed.number or self._failure:
            raise self._stale("host.question_closed")

    def _expect_end(self, game: int) -> None:
        if game < self._game:
            raise self._stale("host.dealt_already")
        if game > self._game or not self.whole_story or self._failure:
            raise self._stale("host.not_over")

    def _holds_seat(self, player: Suspect) -> bool:
        return self.table.seats[player] == HUMAN

    def _stand_ins(self) -> dict[Suspect, str]:
        return {who: self.table.seats[who] for who in self.people if not self._holds_seat(who)}

    def _person_plays(self) -> bool:
        out = self.screens[None].seat.notebook.eliminated
        return any(self._holds_seat(person) and person not in out for person in self.people)

    def _bot_is_asked(self) -> bool:
        question = self.table.question
        return question is not None and not self._holds_seat(question.player)

    async def _step(self) -> float | None:
        """Do what is due, and give the seconds until more is; None while only people can act."""
        async with self._turnstile:
            self._stirred.clear()
            if self._failure:
                raise self._failure
            wait, action = self._next()
            if wait is not None and wait <= 0:
                await self._play(action)
            return wait

    def _next(self) -> tuple[float | None, Callable[[], object]]:
        table, question = self.table, self.table.question
        self._seat_changes |= dict.fromkeys(self.attendance.voted_out(), self._stand_in)
        if self._is_offer_open():
            if self.asked in self._seat_changes:
                return 0, self._let_offer_lapse
        elif question and self._seat_changes:
            return 0, self._change_seats
        if self._covers.due:
            self._show_clocks()
            clock = self._own_clock
            return clock.end - time.monotonic() if clock else None, self._end_cover
        if self._bot_is_asked():
            start = self._opening.end
            wait = None if start is None else max(start, self._bot_due) - time.monotonic()
            return wait, table.step
        if question and self.hurried:
            return 0, partial(table.act, self.screens[question.player].seat.automatic_answer())
        self._show_clocks()
        countdown = table.countdown()
        return countdown.seconds if countdown else None, table.expire

    async def _play(self, action: Callable[[], object]) -> None:
        def play() -> None:
            action()
            # A pause here would show that a plugin had a private question for a bot.
            while self._bot_is_asked() and is_private(self.table.question):
                self.table.step()

        try:
            await off_loop(play)
            self._publish()
        except Exception as error:
            self._failure = error  # What was not recorded is not told.
        self._stirred.set()

    def _publish(self) -> None:
        table, question, start = self.table, self.table.question, self._published
        if cover := self._covers.find(table.events, self._people_to_cover()):
            self._publish_offer(self._empty_offer(cover.player), cover.before)
            return
        if question and question.secret:
            self._covers.had_the_screen(question.player)
        if start and question and question.secret and not self._bot_is_asked():
            self._publish_offer(question, len(table.events))
            return
        self._published = len(table.events)
        self._note_untold()
        self.whole_story = table.events if table.ended else None
        self._post_score()
        for screen in self._all:
            is_stand_ins = self._bot_is_asked() and question and question.player == screen.you
            events = table.seen_by(screen.you, self._ahead.pop(screen.you, start))
            screen.see(events, None if is_stand_ins else question)
        # Showing a card may make no public event, but everybody knows that it was asked for.
        was_public, self._asked = not is_private(self._asked), question
        if (public := table.seen_by(None, start)) or was_public:
            self._slow_work.give_way()
            self._public_clock.see(public)
            self.attendance.note_play(self._public_clock.awaited(question), self._stand_ins())
            self.hurried &= not self._person_plays()  # One may have taken their seat back.
            pause = 0 if self.hurried else self.screens[None].lines.pause * self._pace
            self._bot_due = time.monotonic() + pause
        self._own_clock = None
        self._show_clocks()
        self._post_attendance()
        self._post_hurry()
        self.on_publish()

    def _catch_up_to_an_offer(self) -> None:
        """In a game that was stopped during an offer, tell all that came before the asking."""
        question, events = self.table.question, self.table.events
        starts = [n for n, it in enumerate(events) if it.kind in ("turn", "suggested", "asked_for")]
        if untold := self.series.saved.untold(len(events)):
            self._published = len(events) - untold
            self._covers = Covers(events[: self._published])
        elif question and question.secret and starts and not isinstance(events[starts[-1]], Turn):
            self._published = starts[-1]  # It was stopped in a terminal.
        else:
            return
        told = events[: self._published]
        for screen in self._all:
            screen.see([event for event in told if event.visible_to(screen.you)], None)
        self._public_clock.see(event for event in told if event.visible_to(None))
        self.attendance.note_play(self._public_clock.awaited(question), self._stand_ins())
        self._post_score()
        self._post_hurry()

    def _publish_offer(self, offer: Question, until: int) -> None:
        """Tell its player alone. Answers that stopped just short of them would give it away."""
        self._note_untold()
        for screen in self._all:
            if screen.you == offer.player:
                start = self._ahead.get(screen.you, self._published)
                events = self.table.events[start:until]
                screen.see([event for event in events if event.visible_to(screen.you)], offer)
                self._ahead[screen.you] = until
            elif screen.question:  # It has just been answered.
                screen.see([], None)
        self._own_clock = None
        self._show_clocks()
        self.on_publish()

    def _empty_offer(self, player: Suspect) -> Question:
        """A cover: the others wait for it as for a real offer, so that the wait tells nothing."""
        say = self.edition.words.say
        options = {"choose": (say("seat.choice.go_on"),)}
        return Question(player, options, say("seat.nothing_to_use"), secret=True)

    def _note_untold(self) -> None:
        """So that a restart holds back the same events, whether the offer is real or a cover."""
        count = len(self.table.events)
        with suppress(BadFile):  # That is no reason to stop the game.
            self.series.saved.keep_untold(count - self._published, count)

    def _is_offer_open(self) -> bool:
        """Whether the table waits for a person's offer out of turn, or for a cover."""
        question = self.table.question
        is_real = question and question.secret and question.player in self._people_to_cover()
        return bool(is_real or self._covers.due)

    def _let_offer_lapse(self) -> None:
        """As when its time is up."""
        if self._covers.due:
            self._end_cover()
        elif question := self.table.question:
            self.table.act(Choose(question.actions["choose"][-1]))

    def _change_seats(self) -> None:
        while self._seat_changes:
            self.table.hand_over(*self._seat_changes.popitem())

    def _end_cover(self) -> None:
        assert self._covers.due
        self._covers.had_the_screen(self._covers.due.player)

    def _people_to_cover(self) -> list[Suspect]:
        """Those at their seats in a game that goes on, if anybody else could notice a wait."""
        is_alone = len(self.people) < 2 and not self._can_be_watched
        if is_alone or self.hurried or self.table.ended:
            return []
        return [player for player in self.people if self._holds_seat(player)]

    def _show_clocks(self) -> None:
        """Whoever is asked sees the real clock, and the rest the public one."""
        cover = self._covers.due
        question = self._empty_offer(cover.player) if cover else self.table.question
        if question and self._is_timed(question.player) and not self._own_clock:
            self._own_clock = self._start_clock(question.player)
        if question and self._is_timed(self._public_clock.awaited(question)):
            self._public_clock.start(question)
        for screen in self._all:
            screen.feed.set_clock(self._own_clock if screen.question else self._public_clock.shown)

    def _start_clock(self, player: Suspect) -> Deadline | None:
        if self._covers.due:
            return self._public_clock.deadline_out_of_turn(player)
        self.table.start_clock()
        left = self.table.countdown()
        return Deadline(player, left.clock, time.monotonic() + left.seconds) if left else None

    def _is_timed(self, player: Suspect | None) -> bool:
        """A clock starts once its person has had their link, and while somebody is waiting."""
        if player is None or player not in self._arrived or not self._holds_seat(player):
            return False
        if self.home:  # The device may still be on its way to them.
            return self.screens[player].feed.streams > 0
        return any(screen.feed.streams for screen in self._all)

    async def _call_the_roll(self) -> None:
        """People are missed as time passes, and the votes that are needed fall as voters leave."""
        while True:
            await asyncio.sleep(ROLL_CALL_SECONDS)
            if any(screen.feed.streams for screen in self._all):
                self._post_attendance()
                if self.attendance.voted_out():
                    self._stirred.set()

    def _post_attendance(self) -> None:
        absent = [] if self.home else [who for who in self.people if who not in self._arrived]
        is_quiet = self.home or self.whole_story or not self._published
        for screen in self._all:
            away = []
            if not is_quiet:
                decides, words = screen is self.referee, self.edition.words
                away = self.attendance.entries(screen.you, words, self._names, decides=decides)
            screen.feed.post("absent", {"absent": absent})
            screen.feed.post("away", {"away": away})

    def _post_score(self) -> None:
        score = None
        if self.whole_story and self.people:
            score = score_line(self.series.score, self.series.people, self.edition.words)
        for screen in self._all:
            screen.feed.post("score", {"score": score})

    def _post_hurry(self) -> None:
        is_on_offer = not (self._person_plays() or self.whole_story or self.hurried)
        for screen in self._all:
            if screen.you or not self.people:
                screen.feed.post("hurry", {"hurry": is_on_offer})
