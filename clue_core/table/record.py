"""Reads a record: JSON Lines, an event to a line. It plays no rules and loads no other file."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from clue_core.descriptions import Declared
from clue_core.engine import events
from clue_core.engine.events import Ended, Event, Opened, Sealed
from clue_core.errors import BadFile, ClueError, KeyPath
from clue_core.plugins import Plugins
from clue_core.reading.files import decoded, refuse_other_text
from clue_core.reading.kinds import Player, Suspect
from clue_core.ruleset.data import read_data, read_stored_ruleset
from clue_core.ruleset.model import FORMAT, Ruleset
from clue_core.table.protocol import ACTIONS, NotJson, from_line, read_action
from clue_core.table.record_sense import misfit

# A record is as long as its game. Only a line has a limit, which is far past any ruleset's.
MAX_LINE = 64 * 1024 * 1024


@frozen
class Seeded(Sealed):
    """The seed, as `--seed` takes it."""

    seed: str


@frozen
class Seated(Sealed):
    """`human` or a bot's name for each player, and the rule plugins in the order asked."""

    seats: Mapping[Suspect, str]
    plugins: tuple[str, ...]


@frozen
class Acted(Sealed):
    """Opens an action, whose events are the next `events` lines."""

    player: Suspect
    answer: Any
    events: int


_BASES = (Event, events.Public, events.AboutAPlayer, events.Private, Sealed)
EVENTS: dict[str, type[Event]] = {
    cls.kind: cls
    for cls in (*vars(events).values(), Seeded, Seated, Acted)
    if isinstance(cls, type) and issubclass(cls, Event) and cls not in _BASES
}


@frozen
class Record:
    """A game as it was written down, less a torn last action."""

    path: Path
    events: tuple[Event, ...]
    lines: tuple[int, ...]  # The line of each event.
    size: int  # The bytes that hold whole actions.
    lacks_winners: bool = False  # Its `ended` line was written before there were teams.

    @classmethod
    def read(cls, path: Path | str) -> "Record":
        """Read a record, or raise `BadFile`."""
        return _Reader(Path(path)).read(rows_of(Path(path)))

    @property
    def ruleset(self) -> Ruleset:
        """The rules that the game was played by."""
        return self._opened.ruleset

    @property
    def players(self) -> tuple[Suspect, ...]:
        """The players, in turn order."""
        return self._opened.players

    @property
    def seats(self) -> Mapping[Suspect, str]:
        """`human` or a bot's name, by player."""
        return next((event.seats for event in self.events if isinstance(event, Seated)), {})

    @property
    def ended(self) -> Ended | None:
        """The last event, if the game is over."""
        return self.events[-1] if isinstance(self.events[-1], Ended) else None

    def seen_by(self, player: Suspect | None) -> list[Event]:
        """The events that a player, or with None an onlooker, saw."""
        return [event for event in self.events if event.visible_to(player)]

    @property
    def _opened(self) -> Opened:
        assert isinstance(self.events[0], Opened)
        return self.events[0]


def rows_of(path: Path) -> Iterator[bytes]:
    """A file's lines with their ends, one in memory at a time. Raises `BadFile`."""
    try:
        # Latin-1 keeps every byte, and text mode knows every kind of line end.
        with path.open(encoding="latin-1", newline="") as file:
            for number, row in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
                if len(row) > MAX_LINE:
                    what = f"has a line longer than the limit of {MAX_LINE >> 20} MB"
                    raise BadFile.at(path, number, f"{what}: this is no record, or a damaged one")
                yield row.encode("latin-1")
    except OSError as error:
        raise BadFile.at(path, None, f"cannot be read: {error.strerror}") from None


def _declared(ruleset: Ruleset) -> Declared:
    try:
        return Plugins().declared(ruleset)
    except ClueError:  # A game can still be told when a plugin no longer takes its options.
        return Declared()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._events: list[Event] = []
        self._lines: list[int] = []
        self._ruleset: Ruleset | None = None
        self._kinds: set[str] = set()
        self._lacks_winners = False

    def read(self, rows: Iterator[bytes]) -> Record:
        known: dict[bytes, Event | None] = {}  # Most lines of a long game are repeats.
        size = owed = 0
        whole = (0, 0)  # The events and the bytes up to the end of the last whole action.
        for number, row in enumerate(rows, 1):
            if number == 1:
                refuse_other_text(self._path, row)
            size += len(row)
            if not row.strip():
                continue
            try:
                event = known[row] if row in known else self._event(from_line(row))
            except NotJson as error:
                if self._events and not any(later.strip() for later in rows):
                    break
                # Names the cause and the line, if that is its encoding.
                decoded(self._path, b"\n" * (number - 1) + row)
                message = f"{error}: this is no record, or a damaged one"
                raise BadFile.at(self._path, number, message) from None
            except (ValueError, ClueError) as error:
                raise BadFile.at(self._path, number, str(error)) from None
            if self._events:
                known[row] = event
            if event:
                self._events.append(event)
                self._lines.append(number)
            owed = event.events if isinstance(event, Acted) else owed - 1
            if owed <= 0:
                whole = (len(self._events), size)
        count, size = whole
        if not count:
            raise BadFile.at(self._path, 1, "is empty: no game was recorded here")
        events, lines = tuple(self._events[:count]), tuple(self._lines[:count])
        return Record(self._path, events, lines, size, self._lacks_winners)

    def _event(self, data: dict[str, Any]) -> Event | None:
        kind = data.get("event")
        if (kind == Opened.kind) == bool(self._events):
            raise ValueError('a record has one "game" event, on its first line')
        if kind == Opened.kind:
            return self._opened(data)
        if not isinstance(kind, str) or kind not in EVENTS:
            return None
        event = self._checked(data, EVENTS[kind])
        assert isinstance(event, Event)
        self._check_sense(event)
        self._kinds.add(kind)
        if isinstance(event, Ended):
            self._lacks_winners = "winners" not in data
        if isinstance(event, Acted):
            action = type(read_action(data["answer"], list(ACTIONS)))
            return Acted(event.player, self._checked(data["answer"], action), event.events)
        return event

    def _opened(self, data: dict[str, Any]) -> Opened:
        if type(data.get("format")) is not int or not 1 <= data["format"] <= FORMAT:
            given = repr(data.get("format"))[:20]
            raise ValueError(f"this clue-engine reads records of format {FORMAT}, not {given}")
        self._ruleset = ruleset = read_stored_ruleset(data.get("ruleset"))
        players = self._checked(data.get("players"), tuple[Player, ...], ("players",))
        seats = len(players) - ruleset.setup.dummies
        if len({*players}) != len(players) or seats not in ruleset.player_counts:
            raise ValueError("its players do not fit its ruleset")
        return Opened(data["format"], ruleset, players, _declared(ruleset))

    def _checked(self, data: object, kind: Any, path: KeyPath = ()) -> Any:
        return read_data(data, kind, self._ruleset, path=path, lenient=True)

    def _check_sense(self, event: Event) -> None:
        """Refuse what would trip a notebook or a drawing: strangers, and events out of place."""
        opened = self._events[0]
        assert isinstance(opened, Opened)
        if fault := misfit(event, opened, self._kinds):
            raise ValueError(f'"{event.kind}" {fault}')
