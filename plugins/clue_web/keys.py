"""What a table keeps in the private file beside its record: links, address and marks."""

import re
from collections.abc import Iterable
from pathlib import Path
from secrets import token_urlsafe
from typing import Any

import attrs
from attrs import define, field
from attrs.validators import deep_iterable, deep_mapping, ge, in_, instance_of, le, matches_re

from clue_core import BadFile, Suspect
from clue_terminal import SeatFile
from clue_web.outlook import Level

LOOPBACK = "127.0.0.1"
MARKS = ("yes", "no", "maybe")

_TEXT = instance_of(str)
_KEY = matches_re(re.compile(r"[\w-]{22,100}", re.ASCII))


def new_key() -> str:
    """128 random bits, for a link."""
    return token_urlsafe(16)


@define
class Links:
    """All that it takes for the same links to work again."""

    seats: dict[Suspect, str] = field(
        factory=dict, validator=deep_mapping(_TEXT, _KEY, instance_of(dict))
    )
    onlooker: str = field(factory=new_key, validator=_KEY)
    host: str = field(default=LOOPBACK, validator=_TEXT)
    port: int = field(default=0, validator=[instance_of(int), ge(0), le(65535)])
    game: int = field(default=0, validator=[instance_of(int), ge(0)])  # Games played before.
    notes: Level = field(default="deduced", validator=in_(("seen", "deduced", "odds")))
    # Pictures are no part of a record, so the rulesets that had them are remembered.
    rulesets: list[str] = field(factory=list, validator=deep_iterable(_TEXT, instance_of(list)))

    def seat(self, people: Iterable[Suspect]) -> None:
        """Give each person a key, and keep those that they have."""
        self.seats = {person: self.seats.get(person) or new_key() for person in people}


class Drawer:
    """The private file of one record. The terminal shares its marks."""

    def __init__(self, record: Path) -> None:
        self._file = SeatFile(record)
        self._data: dict[str, Any] = self._file.read()

    def links(self) -> Links:
        """The links of this game; new ones if it has not been served before."""
        try:
            saved = self._data.get("browser", {})
            return Links(**{key: saved[key] for key in attrs.fields_dict(Links) if key in saved})
        except (TypeError, ValueError):
            what = 'its "browser" part is damaged: remove that part, and get new links'
            raise BadFile.at(self._file.path, None, what) from None

    def keep(self, links: Links) -> None:
        """Remember the links."""
        self._write(browser=attrs.asdict(links))

    def marks(self, player: Suspect | None) -> dict[str, dict[str, str]]:
        """A player's own marks, by card and owner."""
        return dict(self._data.get("marks", {}).get(player, {}))

    def mark(self, player: Suspect, card: str, owner: str, mark: str | None) -> None:
        """Make a mark, or with None rub it out."""
        marks = self.marks(player)
        row = {who: sign for who, sign in {**marks.get(card, {}), owner: mark}.items() if sign}
        own = {name: signs for name, signs in (marks | {card: row}).items() if signs}
        self._write(marks=self._data.get("marks", {}) | {player: own})

    def rub_out(self) -> None:
        """Forget all marks, which an earlier record of the same name may have left."""
        self._write(marks={})

    def _write(self, **changes: object) -> None:
        self._file.write(changes)
        self._data |= changes
