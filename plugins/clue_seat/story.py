"""A game as lines to read: how much each matters, how long it takes, and which are still news."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, TypeAlias

from attrs import evolve, frozen

import clue_core as clue
from clue_core import Cell, Event, Narrator, Player, Ruleset, Wording, printable
from clue_seat.happening import Happening
from clue_seat.happenings import ANSWERS, Happenings
from clue_seat.old_files import addressed

Weight: TypeAlias = Literal["minor", "plain", "major"]

# Seconds for what every turn has, which a player takes in at a glance. All else has to be read.
_GLANCES: Mapping[str, float] = {
    "turn": 0.3,
    "rolled": 0.4,
    "moved": 0.5,
    "summoned": 0.0,
    "suggested": 1.4,
    "asked_for": 1.4,
    "passed": 0.4,
    "declined": 0.9,
    "disproved": 0.7,
    "shown": 1.2,
    "undisproved": 1.8,
}
_NOTICING, _LETTERS_A_SECOND = 0.6, 25
_LONGEST_PAUSE = 10.0  # Seconds.
_FEW = 3  # Lines of news, beside the latest move.

_MINOR = ("turn", "rolled", "moved", "summoned")
_PLAIN = ("passed", "disproved", "chose", "counted", "triggered", "roll_changed")
_SUGGESTION = ("suggested", "asked_for", *ANSWERS)
_ROUTINE = (*_SUGGESTION, "rolled", "chose", "used", "triggered")
_NOBODY_NAMED = ("announced", "revealed", "lacked", "shut")  # They concern whoever has the turn.


@frozen
class Line:
    """One event in the narrator's words, or a whole happening."""

    text: str
    event: Event  # The first, if there are several.
    index: int  # Of the event, among those that were read.
    turn: int  # Its number, from 1; 0 before the first.
    player: Player | None  # Whose turn it is; None before the first, and for the result.
    weight: Weight  # The board shows as much as a minor line tells.
    seconds: float  # To read it, at a pace of 1.
    mine: bool  # It happened to the reader.
    secret: bool  # Not everyone saw it.
    cell: Cell | None  # The square that it speaks of.
    asides: tuple[tuple[str, str], ...]  # The theme's text for each card seen, or room entered.
    events: tuple[Event, ...]  # All that it tells.
    last: int  # The index of the latest event that had been read.
    happening: Happening | None = None

    @property
    def brief(self) -> str:
        """Its text with no flavour."""
        whole = self.happening
        return whole.brief if whole and whole.text == self.text else self.text

    @property
    def of_a_suggestion(self) -> bool:
        """Whether it is a suggestion, a question for cards, or an answer to either."""
        return self.event.kind in _SUGGESTION


def reading_time(lines: Iterable[Line]) -> float:
    """How many seconds some lines should stay before the next, at a pace of 1."""
    return min(sum(line.seconds for line in lines), _LONGEST_PAUSE)


class Story:
    """All that has been told to one player, or with None to an onlooker. It keeps no notebook."""

    def __init__(self, ruleset: Ruleset, you: Player | None = None) -> None:
        self.lines: list[Line] = []
        self.notices: list[Line] = []  # News about this player, since they last acted.
        self.why_ended = ""
        self._ruleset, self._you = ruleset, you
        self._narrator, self._words = Narrator(ruleset, you), Wording(ruleset)
        self._happenings = Happenings(ruleset, you)
        self._names: Mapping[Player, str] = {}
        self._player: Player | None = None
        self._starts: list[int] = []  # The first line of each turn.
        self._read = 0
        self._rolled = False  # In this turn.
        self._under_way: list[Event] = []  # The events of the happening.
        self._began = 0  # The index of the first of them.

    def read(self, events: Iterable[Event]) -> list[Line]:
        """Take in the next events, and return their lines."""
        return list(self.one_by_one(events))

    def one_by_one(
        self, events: Iterable[Event], follow: Callable[[Event], object] | None = None
    ) -> Iterator[Line]:
        """The same, with each line given before any later event is read, or passed to `follow`.

        A happening that a question has cut in two is one line of `lines`. Here it comes twice,
        and the `text` of the second is only what is new.
        """
        for event in events:
            place = self._happenings.place_of(event)
            if place in ("begins", "apart"):
                yield from self._tell_happening()
                self._under_way, self._began = [], self._read
            if follow:
                follow(event)
            self._follow(event := self._addressed(event))
            text = printable(self._tell(event) or "")
            self._happenings.take(event, text)
            self._read += 1
            if place in ("begins", "joins"):
                self._under_way.append(event)
            elif place == "apart" and text:
                self.lines.append(line := self._line(text, event))
                if self._has_a_notice(line):
                    self.notices.append(line)
                yield line
        yield from self._tell_happening()

    def last_turns(self, count: int) -> list[Line]:
        """The lines of the last few turns; all of them, if there have not been so many."""
        return self.lines[self._starts[-count] if 0 < count <= len(self._starts) else 0 :]

    def news(self) -> list[Line]:
        """What stands out in this turn and the one before, and the latest move if it came after."""
        recent = [
            line
            for line in self.last_turns(2)
            if line.event.kind != "turn" and (line.turn or line.weight == "major")
        ]
        told = [it for it in recent if not it.of_a_suggestion and not self._has_a_notice(it)]
        weighty = [line for line in told if line.weight != "minor"][-_FEW:]
        move = [line for line in told[-1:] if line is recent[-1] and line.weight == "minor"]
        return weighty + [line for line in move if line.event.kind != "summoned"]

    @property
    def passing(self) -> str:
        """The rule, card or power for which cards are being chosen to change hands; else ""."""
        return self._happenings.passing

    def _tell_happening(self) -> Iterator[Line]:
        """Add the happening that is under way to the story, in place of its earlier state."""
        happenings, events = self._happenings, self._under_way
        if not happenings.has_news:
            return
        news, whole = happenings.news(), happenings.whole()
        lines = [self._line("", event) for event in events]
        is_major = any(line.weight == "major" for line in lines)
        line = evolve(
            lines[0],
            text=happenings.text(),
            index=self._began,
            weight="major" if is_major else "plain",
            mine=any(line.mine for line in lines),
            secret=any(line.secret for line in lines),
            cell=next((line.cell for line in reversed(lines) if line.cell), None),
            asides=tuple(aside for line in lines for aside in line.asides),
            events=tuple(events),
            happening=whole,
        )
        line = evolve(line, seconds=self._seconds(line.text, line.weight))
        earlier = self.lines.pop() if self.lines and self.lines[-1].index == line.index else None
        self.lines.append(line)
        self.notices = [it for it in self.notices if it.index != line.index]
        if self._has_a_notice(line):
            self.notices.append(line)
        asides = line.asides[len(earlier.asides) if earlier else 0 :]
        yield evolve(line, text=news, seconds=self._seconds(news, line.weight), asides=asides)

    def _addressed(self, event: Event) -> Event:
        if not (self._you and isinstance(event, clue.Announced)):
            return event
        return addressed(event, self._ruleset, self._you, self._names.get(self._you, self._you))

    def _follow(self, event: Event) -> None:
        acted = False
        match event:
            case clue.Named(names):
                self._names = self._happenings.names = names
            case clue.Turn(player):
                self._player, self._rolled = player, False
                self._starts.append(len(self.lines))
            case clue.Ended():
                self._player = None
                self.why_ended = printable(self._narrator.why_ended(event, under_a_title=True))
            case clue.Rolled(_, dice) if dice:
                acted, self._rolled = not self._rolled, True  # A rule may have thrown them again.
            case clue.Moved(_, _, "dice" | "passage") | clue.Suggested() | clue.Accused():
                acted = True
        if acted and self._player == self._you:
            self.notices = []

    def _tell(self, event: Event) -> str | None:
        text = self._narrator.tell(event)
        if not isinstance(event, clue.Turn):
            return text
        number, player = len(self._starts), event.player
        if player == self._you:
            return self._words.say("seat.turn.you", number=number)
        if name := self._names.get(player):
            return self._words.say("seat.turn.named", number=number, name=name, player=player)
        return self._words.say("seat.turn", number=number, player=player)

    def _line(self, text: str, event: Event) -> Line:
        mine, turn = self._is_mine(event, self._player), len(self._starts)
        place = getattr(event, "to", None)
        weight = self._weight(event, mine)
        seconds = self._seconds(text, weight)
        if weight == "minor" or event.kind in _SUGGESTION:
            seconds = _GLANCES["rolled" if mine and event.kind == "suggested" else event.kind]
        return Line(
            text=text,
            event=event,
            index=self._read - 1,
            turn=turn,
            player=self._player,
            weight=weight,
            seconds=seconds,
            mine=mine,
            secret=event.seen_by is not None,
            cell=place if isinstance(place, tuple) else None,
            asides=self._asides(event),
            events=(event,),
            last=self._read - 1,
        )

    def _seconds(self, text: str, weight: Weight) -> float:
        if weight == "plain" and not self._starts:
            return _NOTICING
        return round(_NOTICING + len(text) / _LETTERS_A_SECOND, 2)

    def _weight(self, event: Event, mine: bool) -> Weight:
        match event:
            case clue.Announced():
                return "major"
            case clue.Moved(via="plugin"):
                return "plain"
            case clue.Summoned() if mine:
                return "major"
            case clue.Rolled(faces=faces) if any(faces.values()):
                return "plain"
        if event.kind in _MINOR:
            return "minor"
        return "plain" if event.kind in _PLAIN or not self._starts else "major"

    def _is_notice(self, event: Event, on_turn: Player | None) -> bool:
        """Whether an event is news about the reader that they did not bring about, and may miss."""
        mine = self._is_mine(event, on_turn)
        routine = self._weight(event, mine) == "minor" or event.kind in _ROUTINE
        return mine and not routine

    def _has_a_notice(self, line: Line) -> bool:
        """A player knows what their own power costs and says, though not what it shows them."""
        events = line.events
        if isinstance(line.event, clue.Used) and line.event.player == self._you:
            events = tuple(it for it in events if it.kind not in ("announced", "counted"))
        return line.turn > 0 and any(self._is_notice(it, line.player) for it in events)

    def _is_mine(self, event: Event, on_turn: Player | None) -> bool:
        if self._you is None:
            return False
        if event.seen_by is not None or (event.kind in _NOBODY_NAMED and on_turn == self._you):
            return True
        if isinstance(event, clue.Announced):
            return self._you in event.you
        return self._you in (getattr(event, "player", None), getattr(event, "piece", None))

    def _asides(self, event: Event) -> tuple[tuple[str, str], ...]:
        names: Iterable[str] = ()
        match event:
            case clue.Shown(holder, cards) | clue.Revealed(holder, cards):
                names = () if self._you in (None, holder) else cards
            case clue.Dealt(self._you, cards) | clue.Received(self._you, _, cards):
                names = cards
            case clue.Moved(self._you, str(room)):
                names = [room]
        return tuple((name, text) for name in names if (text := theme_text(self._ruleset, name)))


def theme_text(ruleset: Ruleset, name: str) -> str:
    """The theme's text for a card, a room or a detective, as one line; nothing if it has none."""
    look = ruleset.look.get(name)
    return printable(" ".join(look.text.split())) if look and look.text else ""
