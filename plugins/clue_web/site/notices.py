"""The licences of all that a site hands to its visitors, as one text."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from clue_web.link import STATIC

NOTICES = "licences.txt"
_RUNTIME = Path(__file__).parent / "licences"  # Pyodide's package comes with none.
_LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)


def notices(libraries: Iterable[str], plugins: Iterable[Distribution]) -> bytes:
    """For the engine, the packages of these names, some installed plugins, fonts and Pyodide."""
    names = {*libraries, *(plugin.name for plugin in plugins)} - {"attr"}  # That is in attrs.
    parts = [_of_package(distribution(name)) for name in ("clue-engine", *sorted(names))]
    fonts = sorted(STATIC.glob("fonts/*.txt"))
    parts += [("The page's fonts", it.read_text(encoding="utf-8")) for it in fonts]
    parts += [(it.stem, it.read_text(encoding="utf-8")) for it in sorted(_RUNTIME.iterdir())]
    text = "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{body}" for title, body in parts)
    return text.encode("utf-8-sig")  # A host may name no encoding for a text file.


def _of_package(package: Distribution) -> tuple[str, str]:
    about = package.metadata
    stated = about.get_all("License-Expression") or about.get_all("License") or []
    return f"{package.name} {package.version}", "\n".join([*_licence_files(package)] or stated)


def _licence_files(package: Distribution) -> Iterator[str]:
    for file in package.files or ():
        is_own = len(file.parts) <= 3  # One in a folder below is for a part, such as a font.
        if file.parts[0].endswith(".dist-info") and is_own and _LICENCE.search(file.name):
            yield file.read_binary().decode(errors="replace")
