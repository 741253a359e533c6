"""A device's notes of cardboard games: those that are open, and all that were before them."""

import tomllib
from pathlib import Path
from typing import Any

from clue_web.link import Refused, Reply, Request

OPEN = "notes.toml"  # New notes move these aside, to notes-1.toml and so on.


class NotesShelf:
    """The routes of the front page's list. None needs the notes to be sound."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.open = folder, folder / OPEN

    def files(self) -> list[Path]:
        """The open notes, and then the rest from the latest."""
        files = self.folder.glob("notes*.toml")
        return sorted(files, key=lambda file: (file != self.open, -file.stat().st_mtime))

    def listed(self, _: Request) -> dict[str, Any]:
        """Enough of each to tell it from the others."""
        return {"notes": [self._about(file) for file in self.files()]}

    def download(self, request: Request) -> Reply:
        """A file as it is."""
        file = self._named(request)
        return Reply(file.read_bytes(), "application/toml", file.name)

    def reopen(self, request: Request) -> None:
        """Have earlier notes change places with the open ones."""
        file = self._named(request)
        if file == self.open:
            return
        taken = file.rename(self.folder / "reopened")
        if self.open.exists():
            self.open.rename(file)
        taken.rename(self.open)

    def delete(self, request: Request) -> None:
        """Throw some notes away."""
        self._named(request).unlink()

    def _named(self, request: Request) -> Path:
        file = self.folder / request.params["file"]
        if file not in self.files():
            raise Refused(404, "There are no such notes.")
        return file

    def _about(self, file: Path) -> dict[str, Any]:
        try:
            players = [str(it) for it in tomllib.loads(file.read_text("utf-8"))["players"]]
        except (ValueError, KeyError, TypeError):
            players = []
        changed = round(file.stat().st_mtime)
        return {
            "file": file.name,
            "players": players,
            "changed": changed,
            "open": file == self.open,
        }
