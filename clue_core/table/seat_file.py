"""The private file beside a record, for what belongs to the people and not to the game."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from clue_core.errors import BadFile
from clue_core.reading.files import read_bytes
from clue_core.writing import locked, written_whole

MAX_BYTES = 4 * 1024 * 1024
_FIX = "Mend it, or remove it and lose only the players' own marks and links."


class SeatFile:
    """`RECORD.seats.json`, one JSON object that the terminal and the browser share.

    Its `marks` are `{player: {card: {owner: "yes" | "no" | "maybe"}}}`.
    """

    def __init__(self, record_path: Path) -> None:
        self.path = Path(f"{record_path}.seats.json")

    def read(self) -> dict[str, Any]:
        """All that the file holds; nothing, if there is no file. Raises `BadFile`."""
        raw = read_bytes(self.path, MAX_BYTES) if self.path.exists() else b""
        try:
            data = json.loads(raw) if raw.strip() else {}
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", 1)
            raise BadFile.at(self.path, line, f"is not JSON. {_FIX}") from None
        if not isinstance(data, dict) or not _nested(data.get("marks", {}), 3):
            raise BadFile.at(self.path, 1, f"is not a table of players' marks. {_FIX}")
        return data

    def write(self, data: Mapping[str, Any]) -> None:
        """Replace these top-level keys, and keep the others."""
        with locked(self.path), written_whole(self.path, private=True) as scratch:
            text = json.dumps({**self.read(), **data}, indent=1)
            scratch.write_text(text + "\n", encoding="utf-8")


def _nested(value: object, depth: int) -> bool:
    if depth == 0:
        return isinstance(value, str)
    return isinstance(value, dict) and all(_nested(inner, depth - 1) for inner in value.values())
