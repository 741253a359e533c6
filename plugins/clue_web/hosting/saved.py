"""What a table keeps in the private file beside its record: its keys, address, marks and score."""

from pathlib import Path
from typing import Any, get_args

import attrs
from attrs import define, field
from attrs.validators import deep_iterable, deep_mapping, ge, in_, instance_of, matches_re, optional

from clue_core import BadFile, SeatFile, Suspect
from clue_seat import NotesLevel, Score
from clue_web.address import Address
from clue_web.link import KEY, new_key

Marks = dict[str, dict[str, str]]

_TEXT = instance_of(str)
_KEY = matches_re(KEY)


@define
class TableKeys:
    """All that it takes for the same links to work again."""

    seats: dict[Suspect, str] = field(
        factory=dict, validator=deep_mapping(_TEXT, _KEY, instance_of(dict))
    )
    onlooker: str = field(factory=new_key, validator=_KEY)
    referee: str | None = field(default=None, validator=optional(_KEY))
    address: Address = Address()
    game: int = field(default=0, validator=[instance_of(int), ge(0)])  # Games played before.
    seeded: bool = field(default=False, validator=instance_of(bool))  # By the host's `--seed`.
    notes: NotesLevel = field(default="deduced", validator=in_(get_args(NotesLevel)))
    # Pictures are no part of a record, so the rulesets that had them are remembered.
    rulesets: list[str] = field(factory=list, validator=deep_iterable(_TEXT, instance_of(list)))
    # The name of the record beside this one in which the table went on.
    sequel: str | None = field(default=None, validator=optional(_TEXT))


class SavedSeats:
    """The private file of one record. The terminal shares its marks."""

    def __init__(self, record: Path) -> None:
        self._file = SeatFile(record)
        self._data: dict[str, Any] = self._file.read()

    def table_keys(self) -> TableKeys | None:
        """The keys of this game; None if it has not been served before."""
        if "browser" not in self._data:
            return None
        try:
            saved = {**self._data["browser"]}
            saved["address"] = Address(**_fields(Address, saved))
            return TableKeys(**_fields(TableKeys, saved))
        except (TypeError, ValueError):
            what = 'its "browser" part is damaged: remove that part, and get new links'
            raise BadFile.at(self._file.path, None, what) from None

    def keep(self, keys: TableKeys) -> None:
        """Remember the keys."""
        saved = attrs.asdict(keys)
        self._write(browser=saved.pop("address") | saved)

    def marks(self, player: Suspect | None) -> Marks:
        """A player's own marks, by card and owner."""
        return dict(self._data.get("marks", {}).get(player, {}))

    def keep_marks(self, player: Suspect, marks: Marks) -> None:
        """Remember all of a player's marks."""
        self._write(marks=self._data.get("marks", {}) | {player: marks})

    def dismissed(self, player: Suspect | None) -> int:
        """How many events a player had seen when they last cleared their notices."""
        count = self._dismissed().get(player or "")
        return max(count, 0) if isinstance(count, int) else 0

    def keep_dismissed(self, player: Suspect, count: int) -> None:
        """Remember that a player has cleared their notices."""
        self._write(dismissed=self._dismissed() | {player: count})

    def untold(self, events: int) -> int:
        """How many of the latest events were held back, if the game still has so many in all."""
        match self._data.get("untold"):
            case [int(count), total] if total == events and 0 < count < events:
                return count
        return 0

    def keep_untold(self, count: int, events: int) -> None:
        """Remember that the last few of so many events are held back, or with 0 that none is."""
        untold = [count, events] if count else None
        if untold != self._data.get("untold"):
            self._write(untold=untold)

    def score_before(self) -> Score:
        """The table's score when this game was dealt."""
        return Score.from_data(self._data.get("score_before"))

    def start_afresh(self, score: Score) -> None:
        """Forget what the players of an earlier record of the same name may have left."""
        self._write(marks={}, dismissed={}, untold=None, score_before=score.to_data())

    def _dismissed(self) -> dict[str, Any]:
        counts = self._data.get("dismissed")
        return counts if isinstance(counts, dict) else {}

    def _write(self, **changes: object) -> None:
        self._file.write(changes)
        self._data |= changes


def _fields(cls: type, saved: dict[str, Any]) -> dict[str, Any]:
    return {key: saved[key] for key in attrs.fields_dict(cls) if key in saved}
