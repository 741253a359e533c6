"""Writes an edition as static files that play it, on any host and under any path."""

import json
import sys
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from clue_core import (
    LANGUAGES,
    BadFile,
    Plugins,
    Ruleset,
    Wording,
    bundle,
    load_ruleset,
    printable,
    read_text,
    unbundle,
    write_folder,
    written_whole,
)
from clue_drawing import SITE_SYLLABLES, browser_picture, site_syllables
from clue_web.link import STATIC, page_in
from clue_web.lobby.choices import OWN, Choices, Recipe, form_words, notices_of
from clue_web.page import board_svg, card_emblems, describe_edition, edition_files, edition_texts
from clue_web.pictures import for_browser
from clue_web.site.archive import (
    ARCHIVE,
    LIBRARIES,
    engine_files,
    other_plugins,
    packed,
    plugin_packages,
)
from clue_web.site.exported import DESCRIPTION, EDITION, PLUGINS, SHIPPED, digest_of, routes_by_name
from clue_web.site.front import front_files, with_policy
from clue_web.site.notices import NOTICES, notices
from clue_web.site.old_files import left_behind
from clue_web.site.runtime import runtime, runtime_addresses

CONTENTS = "clue-site.json"  # The list of a site's files, by which the next export knows it.
PAGES = {"table.html": "index.html", "notes.html": "assistant/index.html"}
FONTS = (".ttf", ".otf", ".ttc")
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
    with TemporaryDirectory() as scratch:
        own, own_notices, inputs = None, None, [Path(file) for file in plugin_files]
        if layers or settings:
            # The export reads the very file that the worker will, so both number pictures alike.
            ruleset = load_ruleset(*layers, settings=settings, plugins=plugins)
            inputs += ruleset.read_from
            own_notices = notices_of(ruleset)  # Its zip does not tell which layer wrote what.
            with written_whole(zipped := Path(scratch, "edition.zip")) as new:
                new.write_bytes(bundle(ruleset))
            own = unbundle(zipped, Path(scratch, "edition"))
        files = left_behind(folder) if earlier else {}
        files |= _site_files(own, plugins, pyodide, own_notices)
    files["offline.js"] = _service_worker(files, runtime_addresses(pyodide))
    _write(folder, files, earlier, inputs)


def _site_files(
    own: Path | None, plugins: Plugins, pyodide: Path | None, own_notices: object
) -> dict[str, bytes]:
    found_at, files = runtime(pyodide)
    choices = Choices(Recipe((str(own),) if own else (), ()), plugins, shipped=not own)
    editions = choices.load_editions(_warn)
    site = choices.describe(editions)
    site |= {"runtime": found_at, "look": None, "drawn": []}
    first = next(iter(editions.values()))
    for name, ruleset in editions.items():
        files |= {f"s/{name}/{path}": raw for path, raw in _edition_pages(ruleset)}

    carried = {f"{PLUGINS}/{Path(file.path).name}": file.source for file in plugins.files}
    about = {"plugins": list(carried), "layers": [f"{EDITION}/{own.name}"] if own else []}
    installed = other_plugins(plugins, list(editions.values()))
    carried |= dict(plugin_packages(installed))
    # The named rulesets go where the engine looks for its own.
    carried |= {
        f"{SHIPPED}/{name}.toml": it.read_bytes() for name, it in plugins.rulesets().items()
    }
    if own:
        carried |= dict(_own_edition(own))
        site["editions"][0]["notices"] = own_notices
        drawn, words = _drawings(first), {first.language: form_words(Wording(first))}
        files |= {f"s/{OWN}/{route}": raw for route, raw in drawn.items()}
        site |= {"look": describe_edition(first, plugins), "drawn": list(drawn), "words": words}
    else:
        carried |= dict(_shipped_files(plugins, editions))
    texts = [text for ruleset in editions.values() for text in edition_texts(ruleset)]
    carried[SITE_SYLLABLES] = site_syllables(texts, [first.language] if own else LANGUAGES)
    described = about | _pictures(editions, files)
    stamp = digest_of(packed(carried) + json.dumps(described).encode())
    carried[DESCRIPTION] = json.dumps(described | {"stamp": stamp}).encode()
    files[ARCHIVE] = packed(engine_files() | carried)

    files |= dict(_static_files())
    files[NOTICES] = notices(LIBRARIES, [entry.dist for entry in installed if entry.dist])
    return files | front_files(first, site | {"archive": len(files[ARCHIVE])})


def _pictures(editions: dict[str, Ruleset], files: dict[str, bytes]) -> dict[str, object]:
    """The `digests` and `addresses` of an `Export`."""
    digests: dict[str, dict[str, str]] = {edition: {} for edition in editions}
    addresses = {}
    for edition, ruleset in editions.items():
        for name, route in routes_by_name(ruleset).items():
            if (address := f"s/{edition}/{route}") in files:
                digests[edition][name] = digest = digest_of(files[address])
                addresses[digest] = address
    return {"digests": digests, "addresses": addresses}


def _warn(message: str) -> None:
    print(message, file=sys.stderr)


def _shipped_files(plugins: Plugins, editions: dict[str, Ruleset]) -> Iterator[tuple[str, bytes]]:
    """What the worker needs of the pictures and fonts that the named rulesets have."""
    for name, path in plugins.rulesets().items():
        with suppress(BadFile, ValueError):  # A ruleset that does not load is not offered.
            ruleset = editions.get(name) or load_ruleset(path, plugins=plugins)
            for file in ruleset.files.values():
                inside = file.resolve().relative_to(path.resolve().parent).as_posix()
                yield f"{SHIPPED}/{inside}", _thumbnail(file)


def _own_edition(toml: Path) -> Iterator[tuple[str, bytes]]:
    """Its board is drawn already, so the worker needs only to find its pictures there."""
    for file in toml.parent.rglob("*.*"):
        name = f"{EDITION}/{file.relative_to(toml.parent).as_posix()}"
        yield name, file.read_bytes() if file == toml else b""


def _thumbnail(file: Path) -> bytes:
    return b"" if file.suffix.lower() in FONTS else browser_picture(file, THUMBNAIL)[0]


def _edition_pages(ruleset: Ruleset) -> Iterator[tuple[str, bytes]]:
    """The pages have the same addresses for an edition's files as they have under a link."""
    for name, page in PAGES.items():
        yield name, with_policy(page_in(Wording(ruleset), STATIC / page))
    for route, file in edition_files(ruleset).items():
        try:
            yield route, for_browser(file)[0]
        except BadFile as error:
            why = error.problems[0].message
            _warn(printable(f"warning: the picture {file.name} is left out: {why}"))


def _drawings(ruleset: Ruleset) -> dict[str, bytes]:
    """With no house rules or languages to choose, these routes always give the same."""
    drawn = {"board.svg": board_svg(ruleset), "emblems": json.dumps(card_emblems(ruleset))}
    return {route: text.encode() for route, text in drawn.items() if text}


def _static_files() -> Iterator[tuple[str, bytes]]:
    for file in sorted(STATIC.rglob("*.*")):
        if file.suffix != ".html" and file.name != "offline.js":
            yield f"static/{file.relative_to(STATIC).as_posix()}", file.read_bytes()


def _service_worker(files: dict[str, bytes], runtime_files: list[str]) -> bytes:
    """A browser takes a new export because this file, which names every byte of it, has changed."""
    script, version = (STATIC / "site" / "offline.js").read_text(encoding="utf-8"), sha256()
    for name, raw in sorted(files.items()):
        version.update(name.encode() + sha256(raw).digest())
    site = {
        "version": version.hexdigest()[:16],
        "files": sorted({*files, *runtime_files}),
        # Not pages or scripts, which some hosts change on the way.
        "integrity": {
            name: f"sha256-{b64encode(sha256(raw).digest()).decode()}"
            for name, raw in sorted(files.items())
            if name.endswith((".bin", ".wasm", ".zip"))
        },
    }
    return f"const SITE = {json.dumps(site, indent=1)};\n\n{script}".encode()


def _earlier_files(folder: Path) -> set[str]:
    """The files of the site that is in a folder now. Hidden ones, such as .git, do not count."""
    if folder.exists() and not folder.is_dir():
        raise BadFile.at(folder, None, "is a file: a site needs a folder")
    present = [path for path in folder.glob("[!.]*") if path.name != "CNAME"]
    if not (folder / CONTENTS).is_file():
        if present:
            what = f"has other files, such as {present[0].name}: name a new or an empty folder"
            raise BadFile.at(folder, None, what)
        return set()
    try:
        return {CONTENTS, *map(str, json.loads(read_text(folder / CONTENTS, 1 << 20))["files"])}
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadFile.at(folder / CONTENTS, None, "is damaged: name a new folder") from None


def _write(folder: Path, files: dict[str, bytes], earlier: set[str], inputs: list[Path]) -> None:
    def is_ours(path: Path) -> bool:
        name = path.relative_to(folder).as_posix()
        return name in earlier and not name.startswith(".") and name != "CNAME"

    def contents(names: set[str]) -> dict[str, bytes]:
        return {CONTENTS: json.dumps({"files": sorted(names - {CONTENTS})}).encode()}

    # The list comes first, with the old names too, so that an export cut short can be run again.
    write_folder(folder, contents(earlier | {*files}) | files, is_ours, inputs)
    with written_whole(folder / CONTENTS) as scratch:
        scratch.write_bytes(contents({*files})[CONTENTS])
