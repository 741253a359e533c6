"""The link of a file of notes, kept so that a phone finds them again after a restart.

It is a secret, and notes are passed around, so it lies in the user's data folder and not by them.
"""

import os
from hashlib import sha256
from pathlib import Path

from attrs import frozen

from clue_core import data_folder
from clue_web.address import Address
from clue_web.hosting.saved import SavedSeats, TableKeys


@frozen
class SavedLink:
    """A key, and the port that it was last served on. The host is never kept: it is opt-in."""

    notes: Path
    key: str
    port: int | None

    @classmethod
    def of(cls, notes: Path) -> "SavedLink":
        """The link that some notes had, or else a new one."""
        keys = SavedSeats(_place(notes)).table_keys() or TableKeys()
        return cls(notes, keys.onlooker, keys.address.port)

    def keep(self, port: int | None) -> None:
        """Remember it, with the port that it has now."""
        (place := _place(self.notes)).parent.mkdir(parents=True, exist_ok=True)
        SavedSeats(place).keep(TableKeys(onlooker=self.key, address=Address(port=port)))


def _place(notes: Path) -> Path:
    return data_folder() / "notes-links" / sha256(os.fsencode(notes.resolve())).hexdigest()
