"""People at one keyboard: whose screen it is, when it changes hands, and how fast bots are told."""

from collections.abc import Mapping
from contextlib import suppress

from rich.text import Text

from clue_core import (
    HUMAN,
    Accused,
    Announced,
    Choose,
    Chose,
    Disproved,
    Eliminated,
    Event,
    Moved,
    Passed,
    Question,
    Revealed,
    Rolled,
    Show,
    Shown,
    Suggested,
    Suspect,
    Table,
    TimedOut,
    Undisproved,
)
from clue_terminal.dialogue import Dialogue, SkipAhead
from clue_terminal.keyboard import Keyboard, Leave, Prompt, TimeUp
from clue_terminal.screen import Screen
from clue_terminal.seat_file import SeatFile
from clue_terminal.story import Line
from clue_terminal.styles import GOLD
from clue_terminal.viewer import Notes, Viewer

# Seconds to read each kind of news, at a pace of 1.
_READING: Mapping[type[Event], float] = {
    Rolled: 0.35,
    Moved: 0.45,
    Suggested: 0.9,
    Passed: 0.35,
    Disproved: 0.6,
    Shown: 0.7,
    Undisproved: 1.2,
    Revealed: 1.2,
    Announced: 1.5,
    TimedOut: 1.2,
    Accused: 1.5,
    Eliminated: 1.0,
}


class Sitting:
    """Plays a table until the game ends, or raises `Leave`."""

    def __init__(
        self, table: Table, screen: Screen, keyboard: Keyboard, notes: Notes, pace: float
    ) -> None:
        self._table, self._screen, self._keyboard, self._pace = table, screen, keyboard, pace
        self._seat_file = SeatFile(table.record) if table.record else None
        people = [player for player, seat in table.seats.items() if seat == HUMAN]
        self._people = {you: Viewer(table, you, notes) for you in people}
        self._onlooker = Viewer(table, None, notes)
        marks = self._seat_file.read().get("marks", {}) if self._seat_file else {}
        for you, person in self._people.items():
            person.marks = marks.get(you, {})
        self._shared = len(people) > 1
        self._viewer = self._people[people[0]] if len(people) == 1 else self._onlooker
        self._skipping: set[Suspect] = set()
        self._offered_skip = False
        self._unread_secret = False  # On the screen since its owner last typed.
        self._timed_out = False
        self._reading = 0.0  # Seconds owed to the last line told.

    def play(self) -> None:
        """Go on to the end of the game. However it stops, no secret stays on a shared screen."""
        table = self._table
        try:
            self._recap(self._viewer)
            if table.question and table.question.player != self._viewer.you:
                self._screen.introduce(self._viewer)
            self._reading = 2.0
            while question := table.question:
                person = self._people.get(question.player)
                if person is None:
                    self._offer_skip()
                    table.step()
                elif person.you in self._skipping:
                    self._answer_for(person, question)
                else:
                    self._ask(person, question)
                self._tell_news()
        finally:
            if self._shared and self._viewer.you and not table.ended:
                with suppress(OSError):  # The terminal may be gone.
                    self._hide()

    def _ask(self, person: Viewer, question: Question) -> None:
        table = self._table
        if self._shared and person is not self._viewer:
            self._hand_to(person)
        if self._timed_out:  # The rest of the line that was cut off is no answer to this.
            self._keyboard.forget()
        person.count_odds()
        self._screen.set_scene(person, question)
        dialogue = Dialogue(table, question, person, self._screen, self._keyboard, self._seat_file)
        self._timed_out = False
        table.start_clock()
        try:
            table.act(dialogue.answer())
        except TimeUp:
            self._timed_out = table.expire()
        except SkipAhead:
            self._skipping.add(question.player)
        self._unread_secret, self._reading = False, 0

    def _answer_for(self, person: Viewer, question: Question) -> None:
        """Someone who has skipped ahead still shows cards: one already seen, if they can."""
        if "choose" in question.actions:
            self._table.act(Choose(question.actions["choose"][0]))
            return
        if person is not self._viewer:
            list(person.catch_up())
        known = person.notebook.shown_to[person.notebook.suggestions[-1].player]
        self._table.act(Show(max(question.actions["show"], key=known.__contains__)))

    def _tell_news(self) -> None:
        viewer = self._viewer
        untold: list[Line] = []
        for line in viewer.catch_up():
            self._unread_secret |= _is_secret_news(line, viewer.you)
            untold.append(line)
            if self._pace and not self._hurrying and type(line.event) in _READING:
                self._tell(untold)
                self._reading, untold = _READING[type(line.event)], []
        if untold and not self._hurrying:
            self._tell(untold)
        elif self._hurrying and self._table.ended:
            self._tell(viewer.story.last_turns(1))
        question = self._table.question
        # A person keeps the screen through their own turn, even while a bot picks a card for them.
        keepers = (None, viewer.notebook.current, question.player if question else viewer.you)
        if self._shared and viewer.you not in keepers:
            self._put_down()

    def _tell(self, lines: list[Line]) -> None:
        if self._reading and self._pace and not self._hurrying:
            self._keyboard.pause(self._reading * self._pace)
        self._reading = 0
        self._screen.tell(self._viewer, lines)

    @property
    def _hurrying(self) -> bool:
        return bool(self._people) and self._skipping == self._people.keys()

    def _offer_skip(self) -> None:
        out = self._viewer.notebook.eliminated
        if self._offered_skip or not self._keyboard.live or not self._people or self._hurrying:
            return
        if all(you in out for you in self._people):
            self._offered_skip = True
            self._screen.say(Text("You are out. Type skip to go to the end, or watch.", "bold"))
            answer = self._wait(Prompt(label="skip or watch", default="skip"))
            self._skipping |= set() if answer.startswith("w") else self._people.keys()

    def _hand_to(self, person: Viewer) -> None:
        assert person.you
        if self._viewer.you:
            self._put_down()
        self._screen.say(
            "", self._screen.ink.sentence(f"Pass the keyboard to {person.you}.", "bold")
        )
        if self._keyboard.live:
            self._wait(Prompt(label=f"{person.you}, press Enter when only you can see"))
        self._screen.clear()
        self._viewer = person
        self._recap(person)

    def _put_down(self) -> None:
        """Take a person's secrets off the screen, once they have had the chance to read them."""
        if self._unread_secret and self._keyboard.live:
            self._screen.say(Text("Only you have seen that.", GOLD))
            self._wait(Prompt(label="Press Enter to hide it"))
        self._unread_secret = False
        self._hide()
        self._recap(self._onlooker)

    def _hide(self) -> None:
        self._viewer = self._onlooker
        self._screen.clear()

    def _recap(self, viewer: Viewer) -> None:
        """Tell at once what a viewer has missed."""
        lines = list(viewer.catch_up())
        if viewer.you:
            viewer.count_odds()
        self._screen.tell(viewer, lines)

    def _wait(self, prompt: Prompt) -> str:
        if self._shared:  # An Enter too many must not open the next person's hand.
            self._keyboard.forget()
        answer = self._keyboard.ask(prompt).strip().lower()
        if answer in ("quit", "exit"):
            raise Leave
        self._reading = 0
        return answer


def _is_secret_news(line: Line, you: Suspect | None) -> bool:
    """Whether a line is private, and more than an echo of what this person did themselves."""
    event = line.event
    if isinstance(event, Shown | Revealed):
        return event.seen_by is not None and event.player != you
    return event.seen_by is not None and not isinstance(event, Chose)
