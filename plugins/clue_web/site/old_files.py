"""Brings what a site of release 2 saved up to date.

Its game kept no plugins or pictures, and its notes named the site's own edition, which each export
replaces. What they lack is in the copy of that site that the browser kept for playing offline. For
a browser that kept none, an export over such a site leaves its cards and plugins in `LEFT_BEHIND`.
"""

import os
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w

from clue_assistant import NotesFile
from clue_core import ClueError, Plugins, Record, load_ruleset, written_whole
from clue_web.lobby.choices import OWN
from clue_web.site.archive import ARCHIVE, packed, unpacked
from clue_web.site.device import RECORD, Device
from clue_web.site.exported import (
    DESCRIPTION,
    EDITION,
    PLUGINS,
    SHIPPED,
    Browser,
    Export,
    digest_of,
    routes_by_name,
    texts_of,
)
from clue_web.site.kept_edition import KeptEdition
from clue_web.site.notes_heading import notes_options, part_for_notes

LEFT_BEHIND = "release-2.bin"
_RULESET = f"{EDITION}/edition.toml"


def left_behind(site: Path) -> dict[str, bytes]:
    """The file that the next export into a folder must have, if a site of release 2 was there."""
    if (site / LEFT_BEHIND).is_file():
        return {LEFT_BEHIND: (site / LEFT_BEHIND).read_bytes()}
    old = unpacked((site / ARCHIVE).read_bytes()) if (site / ARCHIVE).is_file() else {}
    if DESCRIPTION in old:
        return {}
    kept = {name: raw for name, raw in old.items() if name.startswith(f"{PLUGINS}/")}
    if _RULESET in old:
        cards = part_for_notes(tomllib.loads(old[_RULESET].decode()))
        kept[_RULESET] = tomli_w.dumps(cards).encode()
    return {LEFT_BEHIND: packed(kept)} if kept else {}


async def upgrade(device: Device, export: Export, browser: Browser) -> None:
    """Give the saved game its copies, and have all notes carry their own cards."""
    recalled = unpacked(await browser.recall(ARCHIVE))
    left = unpacked(await browser.download(LEFT_BEHIND))
    editions = list(_editions(device, export, recalled, left))
    for file in device.notes_of_release_2():
        _upgrade_notes(file, editions)
    if game := device.game_of_release_2():
        await _upgrade_game(*game, recalled, left, export, browser)


async def _upgrade_game(
    folder: Path,
    edition: str,
    recalled: Mapping[str, bytes],
    left: Mapping[str, bytes],
    export: Export,
    browser: Browser,
) -> None:
    # With no copy of the old site, a picture of the same name in this one is the best guess.
    named = {*texts_of(Record.read(folder / RECORD).ruleset).values()}
    digests = {name: it for name, it in export.digests.get(edition, {}).items() if name in named}
    if not (old := recalled or left):
        KeptEdition(folder, None, export.plugins, digests).write(export.root)
        return
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, raw in old.items():
            if name.startswith((f"{EDITION}/", f"{PLUGINS}/", f"{SHIPPED}/")):
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(raw)
        plugins = [name for name in old if name.startswith(f"{PLUGINS}/")]
        routes = _routes(root, edition, plugins) if recalled else {}
        files = {name: await browser.recall(route) for name, route in routes.items()}
        digests = digests | {name: digest_of(raw) for name, raw in files.items() if raw}
        kept = KeptEdition(folder, None, plugins, digests)
        for raw in filter(None, files.values()):
            kept.add_file(raw)
        kept.write(root)


def _routes(root: Path, edition: str, plugin_files: list[str]) -> dict[str, str]:
    """Where the old site had each picture and font, by the name that its ruleset gave it."""
    toml = root / (_RULESET if edition == OWN else f"{SHIPPED}/{edition}.toml")
    try:
        ruleset = load_ruleset(toml, plugins=Plugins(root / name for name in plugin_files))
    except ClueError:
        return {}  # The game is from an export before that one.
    return {name: f"s/{edition}/{route}" for name, route in routes_by_name(ruleset).items()}


def _editions(
    device: Device, export: Export, *archives: Mapping[str, bytes]
) -> Iterator[Mapping[str, Any]]:
    """The rulesets that some notes may have been taken under, the likeliest first."""
    for archive in archives:
        if _RULESET in archive:
            yield tomllib.loads(archive[_RULESET].decode())
    with suppress(OSError, ValueError, ClueError):
        yield Record.read(device.saved_game()[0] / RECORD).ruleset.to_data()
    for layer in export.layers:
        yield tomllib.loads((export.root / layer).read_text(encoding="utf-8"))


def _upgrade_notes(file: Path, editions: list[Mapping[str, Any]]) -> None:
    """Notes that fit no edition stay as they are, and can still be downloaded."""
    text, changed = file.read_text(encoding="utf-8"), file.stat().st_mtime
    # Notes of a shipped edition need none of these, and only lose the name of a plugin.
    for edition in (*editions, load_ruleset("classic").to_data()):
        with suppress(ClueError), TemporaryDirectory() as scratch:
            received = NotesFile.receive(Path(scratch, file.name), notes_options(edition), text)
            with written_whole(file) as new:
                new.write_bytes(received.path.read_bytes())
            # It keeps its date in the list. The browser stores only a file whose time has changed.
            os.utime(file, (changed + 1, changed + 1))
            return
