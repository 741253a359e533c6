"""The games of one table, one after another, and the files that they are saved in."""

import re
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Self

from attrs import evolve

from clue_core import HUMAN, Lineup, Named, Plugins, Seat, Suspect, Table, resume
from clue_seat import Score
from clue_web.hosting.saved import SavedSeats, TableKeys
from clue_web.link import new_key


class Series:
    """The game in play, with its keys and marks. It owns its lineup, and closes it."""

    def __init__(self, lineup: Lineup, table: Table, keys: TableKeys, seed: str | None) -> None:
        self.table, self.keys, self._seed = table, keys, seed
        self.was_served = False  # Whether the people had their links before this run.
        self.on_deal: Callable[[Path], object] = lambda _: None
        self._lineup = lineup
        keys.seats = {person: keys.seats.get(person) or new_key() for person in table.people}
        self.saved = SavedSeats(self.record)

    @classmethod
    def begin(cls, lineup: Lineup, record: Path, keys: TableKeys, seed: str | None = None) -> Self:
        """Deal the first game."""
        with ExitStack() as on_failure:
            on_failure.enter_context(lineup)
            table = on_failure.enter_context(lineup.table(seed, record=record))
            series = cls(lineup, table, evolve(keys, seeded=seed is not None), seed)
            series.saved.start_afresh(Score())
            on_failure.pop_all()
        return series

    @classmethod
    def resume(
        cls, record: Path, plugins: Plugins, programs: Mapping[str, str] | None = None
    ) -> Self:
        """Go on with a record, or with the latest game that its table went on to."""
        record, keys = _latest(record)
        with ExitStack() as on_failure:
            table = on_failure.enter_context(resume(record, plugins, programs))
            series = cls(_lineup_of(table, plugins, programs), table, keys or TableKeys(), None)
            series.was_served = keys is not None
            on_failure.pop_all()
        return series

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the record, and stop the outside programs."""
        self.table.close()
        self._lineup.close()

    @property
    def record(self) -> Path:
        """The record of the game in play."""
        assert self.table.record
        return self.table.record

    @property
    def names(self) -> Mapping[Suspect, str]:
        """The people's own names."""
        return _names(self.table)

    @property
    def people(self) -> dict[Suspect, str]:
        """What each person is called in the score."""
        names = self.names
        return {person: names.get(person) or person for person in self.keys.seats}

    @property
    def score(self) -> Score:
        """With the game in play, if it is over. Only the score before it is saved."""
        before, ended = self.saved.score_before(), self.table.ended
        return before.after(str(before.games), ended, self.people) if ended else before

    def save_keys(self) -> None:
        """Have the same links work after a restart."""
        self.saved.keep(self.keys)

    def deal_again(self, stand_ins: Mapping[Suspect, str]) -> None:
        """Deal the next game to the same seats, in game-2.jsonl, game-3.jsonl and so on.

        `stand_ins` are the bots that start it in people's seats.
        """
        first = re.sub(r"-\d+$", "", self.record.stem) if self.keys.game else self.record.stem
        names = (self.record.with_stem(f"{first}-{number}") for number in count(2))
        record = next(name for name in names if not name.exists())
        seed = self._seed and f"{self._seed[:180].strip()}-{self.keys.game + 2}"
        score = self.score
        self.table.close()
        self.table = self._lineup.table(seed, record=record)
        before, self.saved = self.saved, SavedSeats(record)
        keys = self.keys
        self.keys = evolve(keys, game=keys.game + 1, seeded=seed is not None)
        self.saved.start_afresh(score)
        self.save_keys()
        before.keep(evolve(keys, sequel=record.name))
        self.on_deal(record)
        for person, bot in stand_ins.items():
            self.table.hand_over(person, bot)


def _latest(record: Path) -> tuple[Path, TableKeys | None]:
    keys = SavedSeats(record).table_keys()
    while keys and keys.sequel and (sequel := record.parent / keys.sequel).is_file():
        later = SavedSeats(sequel).table_keys()
        if not later or later.onlooker != keys.onlooker or later.game <= keys.game:
            break  # Another table has taken that name.
        record, keys = sequel, later
    return record, keys and evolve(keys, sequel=None)


def _names(table: Table) -> Mapping[Suspect, str]:
    return next((event.names for event in table.events if isinstance(event, Named)), {})


def _lineup_of(table: Table, plugins: Plugins, programs: Mapping[str, str] | None) -> Lineup:
    """The players of a resumed game, with each person in their own seat, for the next game."""
    seats = [Seat(HUMAN if who in table.people else bot, who) for who, bot in table.seats.items()]
    named = _names(table)
    names = [named.get(seat.suspect or "", "") for seat in seats if seat.name == HUMAN]
    return Lineup(table.ruleset, seats, plugins, programs, names=names if named else ())
