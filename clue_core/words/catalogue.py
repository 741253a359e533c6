"""Finds and reads the gettext catalogues: `words/DOMAIN.LANGUAGE.po` in a package.

A sentence's id is its msgid, and begins with its domain. English is a catalogue like any other.
"""

import gettext
import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple, TypeAlias

import polib

from clue_core.failure import warn
from clue_core.text import printable

ENGLISH = "en"

Text: TypeAlias = str | tuple[str, ...]  # A sentence, or one for each of a language's plurals.


class Catalogue(NamedTuple):
    """The sentences of one domain in one language, and which plural a count takes."""

    sentences: Mapping[str, Text]
    plural: Callable[[int], int]


_EMPTY = Catalogue({}, plural=lambda count: 0)


@cache
def _domains_of(package: str) -> dict[str, Traversable]:
    try:
        folder = files(package) / "words"
    except ImportError:  # A broken plugin loses its own sentences, and no others.
        return {}
    names = sorted(file.name for file in folder.iterdir()) if folder.is_dir() else []
    return {name.removesuffix(".en.po"): folder for name in names if name.endswith(".en.po")}


@cache
def domains() -> dict[str, Traversable]:
    """The folder of each domain: the core's, and those of the `clue.words` entry points."""
    packages = ["clue_core", *sorted(entry.value for entry in entry_points(group="clue.words"))]
    found: dict[str, Traversable] = {}
    for package in packages:
        found |= {name: it for name, it in _domains_of(package).items() if name not in found}
    return found


@cache
def catalogue(domain: str, language: str) -> Catalogue:
    """One catalogue; an empty one if there is none."""
    folder = _domains_of("clue_core").get(domain) or domains().get(domain)
    file = folder / f"{domain}.{language}.po" if folder else None
    if file is None or not file.is_file():
        return _EMPTY
    try:
        return _read(file)
    except (OSError, ValueError, LookupError, ArithmeticError) as error:  # polib's has the line.
        warn(printable(f"{file} is left out, since it is no gettext catalogue: {error}"))
        return _EMPTY


def _read(file: Traversable) -> Catalogue:
    entries = polib.pofile(file.read_text(encoding="utf-8-sig"), encoding="utf-8")
    sentences: dict[str, Text] = {
        entry.msgid: entry.msgstr or tuple(text for _, text in sorted(entry.msgstr_plural.items()))
        for entry in entries.translated_entries()
    }
    formula = re.search("plural=([^;]+)", entries.metadata.get("Plural-Forms", ""))
    plural = gettext.c2py(formula[1] if formula else "n != 1")
    if min(map(plural, range(200))) < 0:
        raise ValueError("its Plural-Forms can give a number below 0")
    return Catalogue(sentences, plural)


@cache
def retired() -> dict[str, str]:
    """The successor of each id that a release had and this one has not; "" if it has none.

    A package lists its own in `words/retired.toml`.
    """
    successors: dict[str, str] = {}
    for folder in dict.fromkeys(domains().values()):
        file = folder / "retired.toml"
        if not file.is_file():
            continue
        try:
            listed = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            warn(printable(f"{file} is left out, since it is not TOML: {error}"))
            continue
        successors |= {id: it for id, it in listed.items() if isinstance(it, str)}
    return successors


def catalogue_with(id: str, language: str) -> Catalogue:
    """The catalogue that has a sentence: that of the language, or else the English one."""
    domain = id.partition(".")[0]
    own = catalogue(domain, language)
    return own if id in own.sentences else catalogue(domain, ENGLISH)
