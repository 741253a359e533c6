"""What a saved game needs besides its record: the plugins, pictures and font that it began with.

A later export may change or drop any of them, so the game's folder has copies.
"""

import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from attrs import evolve, frozen

from clue_core import Plugins, Ruleset, written_whole
from clue_web.page import edition_files
from clue_web.site.exported import PACKAGES, PLUGINS, Browser, Export, digest_of, texts_of

LIST = "edition.json"


@frozen
class KeptEdition:
    """The copies in one game's folder. A picture's copy is named by its digest."""

    folder: Path
    stamp: str | None  # That of the export in which the game began.
    plugin_files: Sequence[str]
    digests: Mapping[str, str]  # By the name that the ruleset gives each file.

    @classmethod
    def read(cls, folder: Path) -> Self:
        """What a game's folder says that it keeps."""
        return cls(folder, **json.loads((folder / LIST).read_bytes()))

    def write(self, root: Path) -> None:
        """Copy the code from an unpacked archive. The pictures follow with `fetch_files`."""
        for code in (PLUGINS, PACKAGES):
            if (root / code).is_dir():
                shutil.copytree(root / code, self.folder / code, dirs_exist_ok=True)
        listed = {"stamp": self.stamp, "plugin_files": self.plugin_files, "digests": self.digests}
        with written_whole(self.folder / LIST) as scratch:
            scratch.write_text(json.dumps(listed), encoding="utf-8")

    def add_file(self, raw: bytes) -> None:
        """Keep a picture or a font."""
        with written_whole(self.folder / digest_of(raw)) as scratch:
            scratch.write_bytes(raw)

    async def fetch_files(self, export: Export, browser: Browser) -> None:
        """Copy each picture that is not here yet, and that the site still has."""
        for digest in self.digests.values():
            if digest in export.addresses and not (self.folder / digest).exists():
                raw = await browser.download(export.addresses[digest])
                if digest_of(raw) == digest:  # The next export may be on the host already.
                    self.add_file(raw)
                    await browser.save()

    def plugins(self) -> Plugins:
        """Those of the game. `boot` has put its installed packages within reach."""
        return Plugins(self.folder / name for name in self.plugin_files)

    def with_files(self, ruleset: Ruleset) -> Ruleset:
        """A record's ruleset, with such of its pictures as are here."""
        copies = {name: self.folder / digest for name, digest in self.digests.items()}
        named = {key: copies[text] for key, text in texts_of(ruleset).items() if text in copies}
        files = {key: copy for key, copy in named.items() if copy.exists()}
        pictures = {str(key[1]): copy for key, copy in files.items() if key[0] == "look"}
        return evolve(ruleset, pictures=pictures, files=files)


def digests_by_route(ruleset: Ruleset) -> dict[str, str]:
    """For a ruleset that `with_files` gave: the copy that stands for each address of the page."""
    return {route: copy.name for route, copy in edition_files(ruleset).items()}
