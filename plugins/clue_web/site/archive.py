"""The archive of Python that a site's worker runs: the engine, its libraries, and the edition."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator, Mapping
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from clue_core import ClueError, Plugins, Ruleset
from clue_web.site.exported import PACKAGES, SHIPPED

ARCHIVE = "python.bin"
ENGINE = (
    *("clue_core", "clue_mechanics", "clue_house_rules", "clue_odds", "clue_strategy"),
    *("clue_assistant", "clue_bots", "clue_drawing", "clue_seat", "clue_web"),
)
# All pure Python. The terminal's and the server's libraries are not needed.
LIBRARIES = (
    *("attr", "attrs", "cattrs", "click", "imagesize", "lazy_loader", "platformdirs", "pluggy"),
    *("polib", "tomli_w", "tomlkit", "typing_extensions", "webcolors"),
)
LEFT_OUT = (
    "clue_web/static/",
    "clue_web/server/",
    "clue_web/site/licences/",
    f"{SHIPPED}/",
)
COMPILED = (".so", ".pyd", ".dylib")


def other_plugins(plugins: Plugins, rulesets: list[Ruleset]) -> list[EntryPoint]:
    """The installed plugins that these rulesets switch on, apart from the engine's own."""
    wanted = {name for ruleset in rulesets for name in ruleset.plugins} - {*plugins.always_on}
    installed = entry_points(group="clue")
    return [entry for entry in installed if entry.name in wanted and _package(entry) not in ENGINE]


def engine_files() -> dict[str, bytes]:
    """The engine and its libraries, by path."""
    files = {name: raw for package in (*ENGINE, *LIBRARIES) for name, raw in _files(package)}
    return files | _metadata("clue_site", ENGINE)


def plugin_packages(entries: list[EntryPoint]) -> Iterator[tuple[str, bytes]]:
    """They have a folder of their own, for a saved game to copy."""
    for package in sorted({*map(_package, entries)}):
        for name, raw in (*_files(package), *_metadata(package, (package,)).items()):
            yield f"{PACKAGES}/{name}", raw


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then the files, all in one gzip.

    That is smaller than a zip, and a browser unpacks it by itself while Python is still starting.
    """
    files = dict(sorted(files.items()))
    index = json.dumps([[name, len(raw)] for name, raw in files.items()]).encode()
    return gzip.compress(b"".join([index, b"\n", *files.values()]), mtime=0)


def unpacked(archive: bytes) -> dict[str, bytes]:
    """The files that were `packed`, and none for bytes that are anything else."""
    try:
        stream = io.BytesIO(gzip.decompress(archive))
        return {name: stream.read(size) for name, size in json.loads(stream.readline())}
    except (OSError, EOFError, ValueError, zlib.error):
        return {}


def _package(entry: EntryPoint) -> str:
    return entry.module.partition(".")[0]


def _files(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    assert spec and spec.origin
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for file in top.rglob("*") if top.is_dir() else [top]:
        name = file.relative_to(top.parent).as_posix()
        if file.suffix in COMPILED:
            raise ClueError(f"{package} has compiled code ({file.name}), which a site cannot run.")
        is_stub = file.suffix == ".pyi" and package in LIBRARIES  # Ours list the public names.
        if file.is_file() and not (is_stub or "__pycache__" in name or name.startswith(LEFT_OUT)):
            yield name, file.read_bytes()


def _metadata(name: str, packages: tuple[str, ...]) -> dict[str, bytes]:
    """Plugins and catalogues are found by their entry points, in a browser too."""
    lines = []
    for group in ("clue", "clue.words"):
        found = [entry for entry in entry_points(group=group) if _package(entry) in packages]
        lines += [f"[{group}]", *sorted({f"{entry.name} = {entry.value}" for entry in found})]
    return {
        f"{name}-0.dist-info/METADATA": f"Name: {name}\nVersion: 0\n".encode(),
        f"{name}-0.dist-info/entry_points.txt": "\n".join(lines).encode(),
    }
