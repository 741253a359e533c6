"""Writes the first version of an edition, from whatever the author starts with."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from attrs import frozen

from clue_core import (
    ClueError,
    Language,
    Mark,
    Plugins,
    TomlFile,
    as_exported_today,
    quoted,
    read_text,
    span,
    unbundle,
    written_whole,
)
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.fresh_edition import BOXED_RULES, WrongCount, fresh_edition, lone_names
from clue_studio.drafting.importing.edition import read_edition
from clue_studio.editor.document import Document
from clue_studio.editor.shipped import CLASSICS, editions
from clue_studio.editor.uploads import plain_stem

Lines = Annotated[str, Mark.PROSE]
Encoding = Literal[
    "UTF-8", "windows-1252", "macintosh", "windows-1250", "windows-1251", "windows-1253",
    "windows-1254", "windows-1255", "windows-1256", "windows-1257", "cp932", "gb18030", "big5",
    "cp949",
]  # fmt: skip

_HEADING = (
    "# Made with `clue studio`. You may edit it by hand too: the studio keeps what you write.\n"
)


@frozen
class Beginning:
    """What the first screen asks."""

    source: Literal["edition", "names", "spreadsheet", "zip"]
    title: str = ""
    language: Language = "en"
    edition: str = "classic"
    suspects: Lines = ""
    weapons: Lines = ""
    rooms: Lines = ""
    encoding: Encoding = "UTF-8"  # Of a spreadsheet that is a text file.


def begin(
    wanted: Beginning, sources: dict[str, Path], folder: Path, file: Path | None, plugins: Plugins
) -> tuple[Path, list[str]]:
    """Write a new edition as `file`, or in a new folder within `folder`. Gives remarks on it too.

    `sources` are the uploaded files: "zip", or "layout" and "setup".
    """
    if wanted.source == "zip":
        return _unzipped(_source(sources, "zip"), folder, file), []
    title = wanted.title or "My Edition"
    data, remarks = _data(wanted, sources, plugins)
    top = {"format": 1, "name": title, "description": "", "language": wanted.language}
    document = Document("", _HEADING)
    document.become(top | data | BOXED_RULES)
    if file is None:
        file = _new_folder(folder, title) / f"{plain_stem(title)}.toml"
    with written_whole(file, overwrite=False) as scratch:
        scratch.write_text(document.text, encoding="utf-8")
    return file, remarks


def _data(wanted: Beginning, sources: dict[str, Path], plugins: Plugins) -> tuple[Data, list[str]]:
    classic = CLASSICS[wanted.language]
    if wanted.source == "edition":
        if wanted.edition not in editions(plugins):
            raise ClueError(f"There is no edition {quoted(wanted.edition)}.")
        return {"extends": classic if wanted.edition == "classic" else wanted.edition}, []
    if wanted.source == "spreadsheet":
        layout, setup = _source(sources, "layout"), sources.get("setup")
        edition = read_edition(layout, setup, classic, wanted.encoding)
        warnings = [it._replace(file=Path(it.file).name) for it in edition.warnings]
        return edition.data, [*edition.supplied, *map(str, warnings)]
    typed = {"suspects": wanted.suspects, "weapons": wanted.weapons, "rooms": wanted.rooms}
    lists = {key: [_one_a_line(text)] if text.strip() else [] for key, text in typed.items()}
    try:
        data, remarks = fresh_edition(lists, seed=wanted.title, usual=classic)
    except WrongCount as error:
        raise ClueError(f"Type {span(error.counts)} {error.category}, one on each line.") from None
    lacks = remarks if data.get("board") is False else []  # The others speak of flags.
    return {key: value for key, value in data.items() if value != {}}, lacks + lone_names(lists)


def _one_a_line(text: str) -> str:
    """On several lines, a comma is part of a name: a tab at the end of each says so."""
    return text.replace("\n", "\t\n") + "\t" if "\n" in text.strip() else text


def _source(sources: dict[str, Path], slot: str) -> Path:
    if slot not in sources:
        raise ClueError("Choose a file first.")
    return sources[slot]


def _unzipped(archive: Path, folder: Path, file: Path | None) -> Path:
    """A zip's pictures lie beside its ruleset, so it has a new folder unless it is to be `file`."""
    if file and file.exists():
        raise ClueError(f"{file.name} already exists.")
    home = file.parent if file else _new_folder(folder, archive.stem)
    try:
        ruleset = unbundle(archive, home)
    except ClueError:
        if not file and not any(home.iterdir()):
            home.rmdir()
        raise
    _leave_out_defaults(ruleset)
    return ruleset.rename(file) if file and ruleset.parent == home else ruleset


def _leave_out_defaults(ruleset: Path) -> None:
    """Those that an earlier release wrote into a zip would undo whatever the file extends."""
    with suppress(ClueError):  # One that cannot be read is opened as it is, to be mended.
        document = Document(ruleset.name, read_text(ruleset))
        if (today := as_exported_today(document.data)) != document.data:
            document.become(today)
            with written_whole(ruleset, was=ruleset.read_bytes()) as scratch:
                scratch.write_text(document.text, encoding="utf-8")


def _new_folder(folder: Path, title: str) -> Path:
    stem = plain_stem(title)
    names = (folder / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    home = next(name for name in names if not name.exists())
    home.mkdir()
    return home


def editions_near(folder: Path) -> Iterator[tuple[str, str]]:
    """The path and title of each ruleset in a folder, and in those directly within it."""
    for path in sorted([*folder.glob("[!.]*.toml"), *folder.glob("[!.]*/[!.]*.toml")])[:200]:
        try:
            keys = TomlFile.read(path).data
        except ClueError:
            continue
        if keys.keys() & {"cards", "extends"} and path.resolve().is_relative_to(folder):
            yield path.relative_to(folder).as_posix(), str(keys.get("name", path.stem))[:80]
