"""People at one keyboard: whose screen it is, when it changes hands, and how fast bots are told."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import clue_core as clue
from clue_core import HUMAN, Card, Event, Notebook, Player, Plugins, SeatFile, Table
from clue_seat import Covers, Line, NotesLevel, SeatView, reading_time
from clue_terminal.dialogue import Dialogue, SeatsChanged, SkipAhead
from clue_terminal.keyboard import Keyboard, Leave, Prompt, TimeUp
from clue_terminal.lookups import Lookups
from clue_terminal.screen import Screen
from clue_terminal.styles import GOLD

_FIRST_LOOK = 2.0  # Seconds for the board and the hand, before a bot begins.


class GameLoop:
    """Plays a table until the game ends, or raises `Leave`."""

    def __init__(
        self,
        table: Table,
        screen: Screen,
        keyboard: Keyboard,
        notes: NotesLevel = "deduced",
        pace: float = 1,
        plugins: Plugins | None = None,
    ) -> None:
        self._table, self._screen, self._keyboard, self._pace = table, screen, keyboard, pace
        self._styles, self._plugins = screen.styles, plugins or Plugins()
        self._seat_file = SeatFile(table.record) if table.record else None
        marks = self._seat_file.read().get("marks", {}) if self._seat_file else {}
        self._people = {you: SeatView(you, (), notes, marks.get(you)) for you in table.people}
        self._onlooker = SeatView(None)
        self._read: dict[Player | None, int] = {}  # How many of the table's events, by seat.
        self._opening = Notebook(None, table.seen_by(None))
        self._styles.add_names(self._opening.names)
        self._shared = len(self._people) > 1
        self._seat = self._onlooker
        self._skipping: set[Player] = set()
        self._offered_skip = False
        self._unread_secret = False  # On the screen since its owner last typed.
        self._timed_out = False
        self._reading = 0.0  # Seconds owed to the last line told.
        self._further_cards: list[Card] = []  # Typed ahead, for the rest of a rule's question.
        self._covers = Covers(table.events)
        self._told = len(table.events)  # How many of the table's events may be told so far.

    def play(self, cover: bool = False) -> None:
        """Go on to the end of the game. However it stops, no secret stays on a shared screen.

        With `cover`, it opens with the theme's story, if there is one.
        """
        table = self._table
        try:
            self._open(cover)
            while question := table.question:
                if table.seats[question.player] != HUMAN:
                    self._offer_skip()
                    table.step()
                elif question.player in self._skipping:
                    self._answer_for(self._people[question.player])
                else:
                    self._ask(self._people[question.player])
                if question.secret:
                    self._covers.had_the_screen(question.player)
                self._cover_for_offers()
                self._tell_news(table.question.player if table.question else None)
            self._let_read()  # The ending would push the last accusation out of sight.
        finally:
            if self._shared and self._seat.you and not table.ended:
                with suppress(OSError):  # The terminal may be gone.
                    self._screen.clear()

    def _open(self, cover: bool) -> None:
        table, live = self._table, self._keyboard.live
        if cover and table.ruleset.theme.story:
            self._screen.cover()
        # A notice of text in another language has been printed above, and the board would hide it.
        has_preface = table.ruleset.theme.story or table.ruleset.foreign_text
        if cover and has_preface and live and self._pace and self._people:
            self._wait("terminal.ask.begin")
        for you in self._opening.stand_ins if live and table.question else ():
            name = self._opening.name_of(you)
            if self._wait("terminal.ask.return", ("no", "yes"), player=name) == "yes":
                table.hand_over(you, HUMAN)
        self._told = len(table.events)
        self._recap(next(iter(self._people.values())) if len(self._people) == 1 else self._onlooker)
        if table.question and table.question.player != self._seat.you:
            self._screen.introduce(self._seat)
        self._reading = _FIRST_LOOK

    def _ask(self, seat: SeatView) -> None:
        table, screen = self._table, self._screen
        if seat is not self._seat:
            self._hand_to(seat)
        if self._timed_out:  # The rest of the line that was cut off is no answer to this.
            self._keyboard.forget()
        seat.count_odds()
        seat.ask(table.question)
        if self._answer_ahead(seat):
            return
        screen.set_scene(seat)
        lookups = Lookups(screen, seat, self._plugins, self._seat_file)
        self._timed_out = False
        table.start_clock()
        try:
            dialogue = Dialogue(table, seat, screen, self._keyboard, lookups)
            action = dialogue.answer()
            seat.dismiss()
            table.act(action)
            self._further_cards = dialogue.further_cards if self._asks_on(seat) else []
        except TimeUp:
            self._timed_out = table.expire()
        except SkipAhead:
            self._skipping |= {seat.you or ""}
        except SeatsChanged:
            pass
        seat.ask(None)
        self._unread_secret, self._reading = False, 0

    def _asks_on(self, seat: SeatView) -> bool:
        """Whether a person's choice has led to nothing but another question to them."""
        question, events = self._table.question, self._table.events[self._read[seat.you] :]
        is_theirs = question is not None and question.player == seat.you
        return is_theirs and [event.kind for event in events] == ["chose", "asked"]

    def _answer_ahead(self, seat: SeatView) -> bool:
        """Give the next of several cards that were typed on one line, if it is on offer."""
        cards, self._further_cards = self._further_cards, []
        offered = seat.menu.choices if seat.menu and seat.menu.cards and cards else ()
        choice = next((it for it in offered if it.option == cards[0] and not it.danger), None)
        if not (choice and choice.action):
            return False
        self._table.act(choice.action)
        self._further_cards = cards[1:] if self._asks_on(seat) else []
        return True

    def _cover_for_offers(self) -> None:
        """Hand the keyboard to each who might have had an offer out of turn, and had none."""
        events, covering = self._table.events, self._shared and self._keyboard.live
        while covering and (cover := self._covers.find(events, self._present() - self._skipping)):
            self._told = cover.before
            self._tell_news(cover.player)
            if self._people[cover.player] is not self._seat:
                self._hand_to(self._people[cover.player])
            self._screen.say(self._styles.say("seat.nothing_to_use", "bold"))
            self._wait("terminal.ask.hide")
            self._covers.had_the_screen(cover.player)
        self._told = len(events)

    def _answer_for(self, seat: SeatView) -> None:
        """Someone who has skipped ahead still shows cards."""
        list(self._news(seat))
        seat.ask(self._table.question)
        self._table.act(seat.automatic_answer())

    def _news(self, seat: SeatView) -> Iterator[Line]:
        """Read a seat's new events a line at a time, so that it is as of each line given."""
        events = self._table.events[self._read.get(seat.you, 0) : self._told]
        self._read[seat.you] = self._told
        return seat.one_by_one(event for event in events if event.visible_to(seat.you))

    def _tell_news(self, next_to_act: Player | None) -> None:
        seat, untold = self._seat, list[Line]()
        for line in self._news(seat):
            self._unread_secret |= _is_secret_news(line, seat.you)
            untold.append(line)
            if self._pace and line.seconds and not self._hurrying:
                self._tell(untold)
                untold = []
        if untold and not self._hurrying:
            self._tell(untold)
        elif self._hurrying and self._table.ended:
            self._tell(seat.last_turns(1))
        if not (self._shared and seat.you):
            return
        # A person keeps the screen through their own turn, even while a bot picks a card for them.
        keepers = (seat.notebook.current, next_to_act or seat.you)
        if seat.you not in keepers or seat.you not in self._present():
            self._put_down()

    def _tell(self, lines: Sequence[Line]) -> None:
        self._let_read()
        if self._keyboard.live:
            self._seat.count_odds()
        self._screen.tell(self._seat, lines)
        self._reading = reading_time(lines)

    def _let_read(self) -> None:
        if self._reading and self._pace and not self._hurrying:
            self._keyboard.pause(self._reading * self._pace)

    @property
    def _hurrying(self) -> bool:
        return bool(self._skipping) and self._skipping >= self._present()

    def _present(self) -> set[Player]:
        return {you for you in self._people if self._table.seats[you] == HUMAN}

    def _offer_skip(self) -> None:
        if self._offered_skip or not self._keyboard.live or not self._people or self._hurrying:
            return
        if self._present() <= set(self._seat.notebook.eliminated):
            self._offered_skip = True
            if self._wait("terminal.ask.skip", ("skip", "watch")) == "skip":
                self._skipping |= self._people.keys()

    def _hand_to(self, seat: SeatView) -> None:
        assert seat.you
        if self._seat.you:
            self._put_down()
        name = self._opening.name_of(seat.you)
        self._screen.say("", self._styles.say("terminal.pass_keyboard", "bold", player=name))
        if self._keyboard.live:
            self._wait("terminal.ask.alone", player=name)
        self._screen.clear()
        self._recap(seat)

    def _put_down(self) -> None:
        """Take a person's secrets off the screen, once they have had the chance to read them."""
        if self._unread_secret and self._keyboard.live:
            self._screen.say(self._styles.say("terminal.only_you", GOLD))
            self._wait("terminal.ask.hide")
        self._unread_secret = False
        self._screen.clear()
        self._recap(self._onlooker)

    def _recap(self, seat: SeatView) -> None:
        """Give the screen to a seat, and tell at once what it has missed."""
        lines, self._seat = list(self._news(seat)), seat
        seat.count_odds()
        self._screen.tell(seat, lines)

    def _wait(self, question: str, answers: Sequence[str] = (), **slots: str) -> str | None:
        """Ask something that is no part of the game. Enter alone gives the first answer."""
        styles, verbs = self._styles, self._styles.verbs
        if self._shared:  # An Enter too many must not open the next person's hand.
            self._keyboard.forget()
        typed = [verbs[answer] for answer in answers]
        prompt = Prompt(
            label=styles.plain(question, **slots),
            offers=lambda _: typed,
            placeholder=styles.plain("terminal.enter", command=typed[0]) if typed else "",
        )
        line = self._keyboard.ask(prompt)
        if verbs.meant(line, ["quit"]):
            raise Leave
        self._reading = 0
        if not answers:
            return None
        return verbs.meant(line, answers) or (verbs.begun(line, answers) or answers)[0]


def _is_secret_news(line: Line, you: Player | None) -> bool:
    """Whether a line is private, and more than an echo of what this person did themselves."""
    return any(event.seen_by is not None and not _is_an_echo(event, you) for event in line.events)


def _is_an_echo(event: Event, you: Player | None) -> bool:
    if isinstance(event, clue.Shown | clue.Revealed):
        return event.player == you
    return isinstance(event, clue.Chose)
