"""Finds the pictures and the font that a ruleset names, each inside its own folder."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from clue_core.errors import KeyPath, Problem
from clue_core.ruleset import faults
from clue_core.ruleset.layers import Layers


def found_files(layers: Layers, problems: list[Problem]) -> Iterator[tuple[KeyPath, Path]]:
    """Each file that is there, by its key. One that is missing costs a warning."""
    for key, name in layers.files.items():
        source = layers.origin(key)
        folder = source.folder or Path.cwd()
        kind = "font" if key[-1] == "font" else "picture"
        written = PureWindowsPath(name)  # Reads either kind of slash.
        try:
            file = reduce(_entry, written.parts, folder).resolve()
            is_outside, is_there = not file.is_relative_to(folder), file.is_file()
        except (OSError, RuntimeError):  # A name too long, or a loop of links.
            is_outside = is_there = False
        if written.anchor or is_outside:
            problems.append(layers.place(faults.FILE_OUTSIDE.at(key, kind=kind, name=name)))
        elif is_there:
            yield key, file
        else:
            fault = faults.FILE_MISSING
            if "\\" in source.text.split("\n")[source.line(key) - 1] and "\\" not in name:
                fault = faults.FILE_MISSING_BACKSLASH
            problems.append(layers.place(fault.at(key, kind=kind, name=name)))


def _entry(folder: Path, name: str) -> Path:
    """What a name means in a folder, as it would on the system where it was typed.

    macOS and Windows ignore letter case, and macOS stores an accent apart from its letter.
    """
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    composed = normalize("NFC", name)
    entries = [(normalize("NFC", it.name), it) for it in folder.iterdir()]
    alike = [it for spelt, it in entries if spelt == composed]
    alike = alike or [it for spelt, it in entries if spelt.casefold() == composed.casefold()]
    return alike[0] if len(alike) == 1 else folder / name
