"""Writes an edition as static files that play it, on any host and under any path."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from clue_core import (
    BadFile,
    Plugins,
    Ruleset,
    Wording,
    bundle,
    load_ruleset,
    read_text,
    unbundle,
    written_whole,
)
from clue_drawing import browser_picture
from clue_web.link import STATIC, page_in
from clue_web.lobby.choices import OWN, Choices, Recipe, form_words
from clue_web.lobby.plan import Plan
from clue_web.page import describe_edition, edition_files
from clue_web.pictures import FONTS, for_browser
from clue_web.site.archive import python_archive
from clue_web.site.front import front_files, with_policy
from clue_web.site.runtime import runtime

CONTENTS = "clue-site.json"  # The list of a site's files, by which the next export knows it.
PAGES = {"table.html": "index.html", "notes.html": "assistant/index.html"}
THUMBNAIL = 200  # Pixels. The worker needs only a picture's shape; the page gets the picture.


def write_site(
    folder: Path,
    layers: Sequence[str] = (),
    *,
    settings: Sequence[str] = (),
    plugin_files: Sequence[Path | str] = (),
    pyodide: Path | None = None,
) -> None:
    """Write a site that plays a ruleset, or with none every shipped edition and house rule.

    `layers`, `settings` and `plugin_files` are as `--ruleset`, `--set` and `--plugin` take them.
    The runtime is copied from the folder `pyodide`, or else loaded from Pyodide's CDN. An earlier
    site in `folder` is replaced; a folder with anything else in it is refused.
    """
    earlier, plugins = _earlier_files(folder), Plugins(plugin_files)
    own = Recipe(tuple(map(str, layers)) or (("classic",) if settings else ()), tuple(settings))
    choices = Choices(own, plugins, shipped=not own.layers)
    offered = choices.describe(warn=partial(print, file=sys.stderr))
    editions = {name: choices.recipe(Plan(name)).load(plugins) for name in choices.editions}
    first = next(iter(editions.values()))
    found_at, files = runtime(pyodide)

    carried = {f"plugins/{Path(file.path).name}": file.source for file in plugins.files}
    python = {"layers": ["edition/edition.toml"] * bool(own.layers), "plugins": list(carried)}
    carried |= dict(_shipped(plugins, with_files=not own.layers))
    if own.layers:
        carried |= dict(_own_edition(first))
        offered["words"] = {first.language: form_words(Wording(first))}
    files["python.zip"] = python_archive(plugins, list(editions.values()), carried)
    python["size"] = len(files["python.zip"])

    for name, ruleset in editions.items():
        files |= {f"s/{name}/{path}": raw for path, raw in _edition_pages(ruleset)}
    files |= dict(_static_files())
    look = describe_edition(first, plugins) if OWN in editions else None
    files |= front_files(first, {**offered, "look": look, "runtime": found_at, "python": python})
    runtime_files = [found_at["base"] + name for name in (*found_at["scripts"], *found_at["data"])]
    files["offline.js"] = _service_worker(files, runtime_files)
    _write(folder, files, earlier)


def _shipped(plugins: Plugins, *, with_files: bool) -> Iterator[tuple[str, bytes]]:
    """The named rulesets, where the engine looks for its own."""
    for name, path in plugins.rulesets().items():
        yield f"clue_core/rulesets/{name}.toml", path.read_bytes()
        with suppress(BadFile, ValueError):  # A ruleset that does not load is not offered.
            for file in load_ruleset(path, plugins=plugins).files.values() if with_files else ():
                inside = file.resolve().relative_to(path.resolve().parent).as_posix()
                yield f"clue_core/rulesets/{inside}", _stand_in(file)


def _own_edition(ruleset: Ruleset) -> Iterator[tuple[str, bytes]]:
    with TemporaryDirectory() as scratch:
        (zipped := Path(scratch, "edition.zip")).write_bytes(bundle(ruleset))
        unbundle(zipped, Path(scratch, "edition"))
        for file in Path(scratch, "edition").rglob("*.*"):
            raw = file.read_bytes() if file.suffix == ".toml" else _stand_in(file)
            yield file.relative_to(scratch).as_posix(), raw


def _stand_in(file: Path) -> bytes:
    return b"" if file.suffix.lower() in FONTS else browser_picture(file, THUMBNAIL)[0]


def _edition_pages(ruleset: Ruleset) -> Iterator[tuple[str, bytes]]:
    """The pages have the same addresses for an edition's files as they have under a link."""
    for name, page in PAGES.items():
        yield name, with_policy(page_in(Wording(ruleset), STATIC / page))
    for route, file in edition_files(ruleset).items():
        yield route, for_browser(file)[0]


def _static_files() -> Iterator[tuple[str, bytes]]:
    for file in sorted(STATIC.rglob("*.*")):
        if file.suffix != ".html" and file.name != "offline.js":
            yield f"static/{file.relative_to(STATIC).as_posix()}", file.read_bytes()


def _service_worker(files: dict[str, bytes], runtime_files: list[str]) -> bytes:
    """A browser takes a new export because this file, which names every byte of it, has changed."""
    script, version = (STATIC / "site" / "offline.js").read_text(encoding="utf-8"), sha256()
    for name, raw in sorted(files.items()):
        version.update(name.encode() + sha256(raw).digest())
    site = {"version": version.hexdigest()[:16], "files": sorted({*files, *runtime_files})}
    return f"const SITE = {json.dumps(site, indent=1)};\n\n{script}".encode()


def _earlier_files(folder: Path) -> list[Path]:
    """The files of the site that is in a folder now. Hidden ones, such as .git, do not count."""
    if folder.exists() and not folder.is_dir():
        raise BadFile.at(folder, None, "is a file: a site needs a folder")
    present = [path for path in folder.glob("[!.]*") if path.name != "CNAME"]
    if not (folder / CONTENTS).is_file():
        if present:
            what = f"has other files, such as {present[0].name}: name a new or an empty folder"
            raise BadFile.at(folder, None, what)
        return []
    try:
        listed = {*json.loads(read_text(folder / CONTENTS, 1 << 20))["files"]}
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadFile.at(folder / CONTENTS, None, "is damaged: name a new folder") from None
    files = (path for top in present for path in (top, *top.rglob("*")) if path.is_file())
    return [path for path in files if path.relative_to(folder).as_posix() in listed]


def _write(folder: Path, files: dict[str, bytes], earlier: list[Path]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The list comes first, so that an export that is cut short can be run again.
        for name, raw in {CONTENTS: json.dumps({"files": sorted(files)}).encode(), **files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with written_whole(folder / name) as scratch:
                scratch.write_bytes(raw)
        for path in earlier:
            if path.relative_to(folder).as_posix() not in files:
                path.unlink()
    except OSError as error:
        raise BadFile.at(folder, None, f"cannot be written: {error.strerror}") from None
