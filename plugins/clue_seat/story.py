"""A game as lines to read: how much each matters, how long it takes, and which are still news."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from attrs import frozen

import clue_core as clue
from clue_core import Cell, Event, Narrator, Player, Ruleset, Wording, printable

Weight: TypeAlias = Literal["minor", "plain", "major"]

# Seconds for what every turn has, which a player takes in at a glance. All else has to be read.
_GLANCES: Mapping[str, float] = {
    "turn": 0.3,
    "rolled": 0.4,
    "moved": 0.5,
    "summoned": 0.0,
    "suggested": 1.4,
    "passed": 0.4,
    "disproved": 0.7,
    "shown": 1.2,
    "undisproved": 1.8,
}
_NOTICING, _LETTERS_A_SECOND = 0.6, 25
_LONGEST_PAUSE = 10.0  # Seconds.
_FEW = 3  # Lines of news, beside the latest move.

_MINOR = ("turn", "rolled", "moved", "summoned")
_PLAIN = ("passed", "disproved", "chose", "counted", "triggered", "roll_changed")
_SUGGESTION = ("suggested", "passed", "disproved", "shown", "undisproved")
_OWN_DOING = ("chose", "used")
_NOBODY_NAMED = ("announced", "revealed", "lacked", "shut")  # They concern whoever has the turn.


@frozen
class Line:
    """One event in the narrator's words."""

    text: str
    event: Event
    index: int  # Of the event, among those that were read.
    turn: int  # Its number, from 1; 0 before the first.
    player: Player | None  # Whose turn it is; None before the first, and for the result.
    weight: Weight  # The board shows as much as a minor line tells.
    seconds: float  # To read it, at a pace of 1.
    mine: bool  # It happened to the reader.
    secret: bool  # Not everyone saw it.
    cell: Cell | None  # The square that it speaks of.
    asides: tuple[tuple[str, str], ...]  # The theme's text for each card seen, or room entered.


def reading_time(lines: Iterable[Line]) -> float:
    """How many seconds some lines should stay before the next, at a pace of 1."""
    return min(sum(line.seconds for line in lines), _LONGEST_PAUSE)


class Story:
    """All that has been told to one player, or with None to an onlooker. It keeps no notebook."""

    def __init__(self, ruleset: Ruleset, you: Player | None = None) -> None:
        self.lines: list[Line] = []
        self.notices: list[Line] = []  # News about this player, since they last acted.
        self._ruleset, self._you = ruleset, you
        self._narrator, self._words = Narrator(ruleset, you), Wording(ruleset)
        self._names: Mapping[Player, str] = {}
        self._player: Player | None = None
        self._starts: list[int] = []  # The first line of each turn.
        self._read = 0
        self._rolled = False  # In this turn.

    def read(self, events: Iterable[Event]) -> list[Line]:
        """Take in the next events, and return their lines."""
        start = len(self.lines)
        for event in events:
            self._follow(event)
            if text := self._tell(event):
                self.lines.append(line := self._line(printable(text), event))
                if _is_notice(line):
                    self.notices.append(line)
            self._read += 1
        return self.lines[start:]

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
        told = [it for it in recent if it.event.kind not in _SUGGESTION and not _is_notice(it)]
        weighty = [line for line in told if line.weight != "minor"][-_FEW:]
        move = [line for line in told[-1:] if line is recent[-1] and line.weight == "minor"]
        return weighty + [line for line in move if line.event.kind != "summoned"]

    def _follow(self, event: Event) -> None:
        acted = False
        match event:
            case clue.Named(names):
                self._names = names
            case clue.Turn(player):
                self._player, self._rolled = player, False
                self._starts.append(len(self.lines))
            case clue.Ended():
                self._player = None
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
        mine, turn, place = self._is_mine(event), len(self._starts), getattr(event, "to", None)
        weight = self._weight(event, mine)
        seconds = _NOTICING + len(text) / _LETTERS_A_SECOND
        if weight == "minor" or event.kind in _SUGGESTION:
            seconds = _GLANCES["rolled" if mine and event.kind == "suggested" else event.kind]
        elif not turn and weight == "plain":
            seconds = _NOTICING
        return Line(
            text=text,
            event=event,
            index=self._read,
            turn=turn,
            player=self._player,
            weight=weight,
            seconds=round(seconds, 2),
            mine=mine,
            secret=event.seen_by is not None,
            cell=place if isinstance(place, tuple) else None,
            asides=self._asides(event),
        )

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

    def _is_mine(self, event: Event) -> bool:
        if self._you is None:
            return False
        if event.seen_by is not None or (event.kind in _NOBODY_NAMED and self._player == self._you):
            return True
        return self._you in (getattr(event, "player", None), getattr(event, "piece", None))

    def _asides(self, event: Event) -> tuple[tuple[str, str], ...]:
        names: Iterable[str] = ()
        match event:
            case clue.Shown(holder, cards) | clue.Revealed(holder, cards):
                names = () if self._you in (None, holder) else cards
            case clue.Dealt(self._you, cards):
                names = cards
            case clue.Moved(self._you, str(room)):
                names = [room]
        return tuple((name, text) for name in names if (text := theme_text(self._ruleset, name)))


def theme_text(ruleset: Ruleset, name: str) -> str:
    """The theme's text for a card, a room or a detective, as one line; nothing if it has none."""
    look = ruleset.look.get(name)
    return printable(" ".join(look.text.split())) if look and look.text else ""


def _is_notice(line: Line) -> bool:
    """Whether a line is news about its reader that they did not bring about, and may miss."""
    routine = line.weight == "minor" or line.event.kind in (*_SUGGESTION, *_OWN_DOING, "rolled")
    return line.mine and not routine and line.turn > 0
