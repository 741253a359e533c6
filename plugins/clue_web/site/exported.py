"""What an export tells its worker of itself, and what the worker asks of the browser."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Protocol, Self

from attrs import frozen

from clue_core import KeyPath, Ruleset
from clue_web.page import edition_files

DESCRIPTION = "export.json"  # In the archive.
# Folders of the archive: the author's edition, `--plugin` files, and installed plugins.
EDITION, PLUGINS, PACKAGES = "edition", "plugins", "packages"
SHIPPED = "clue_core/rulesets"


class Browser(Protocol):
    """An address is from the top of the site. There are no bytes for a file that cannot be had."""

    async def download(self, address: str) -> bytes:
        """A file of this site."""

    async def recall(self, address: str) -> bytes:
        """A file of the site of release 2 that this browser last kept for playing offline."""

    async def save(self) -> None:
        """Store the saved folder, as it is now."""


@frozen
class Export:
    """One export. Paths are from `root`, where its archive is unpacked."""

    root: Path
    stamp: str  # It changes with any ruleset, plugin or picture.
    layers: list[str]
    plugins: list[str]
    # For each edition, the digest of each picture and font, by the name that the ruleset gives it.
    digests: dict[str, dict[str, str]]
    addresses: dict[str, str]  # Where the site has each digest.

    @classmethod
    def read(cls, root: Path) -> Self:
        """The export whose archive is in a folder."""
        return cls(root, **json.loads((root / DESCRIPTION).read_bytes()))


def digest_of(raw: bytes) -> str:
    """A name for some bytes, which is the same in every export."""
    return sha256(raw).hexdigest()[:32]


def texts_of(ruleset: Ruleset) -> dict[KeyPath, str]:
    """Each text of a ruleset by its key. The names of its files are among them."""
    return dict(_texts(ruleset.to_data(), ()))


def routes_by_name(ruleset: Ruleset) -> dict[str, str]:
    """Where a page asks for each picture and font, by the name that the ruleset gives it."""
    texts, routes = texts_of(ruleset), {file: to for to, file in edition_files(ruleset).items()}
    return {texts[key]: routes[file] for key, file in ruleset.files.items()}


def _texts(value: object, key: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _texts(inner, (*key, name))
