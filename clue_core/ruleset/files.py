"""Finds the pictures and the font that a ruleset names, each inside its own folder."""

from collections.abc import Iterator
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
        # macOS stores an accent apart from its letter, and an editor types them as one.
        spellings = dict.fromkeys([name, normalize("NFC", name), normalize("NFD", name)])
        for written in map(PureWindowsPath, spellings):  # Reads either kind of slash.
            try:
                file = folder.joinpath(*written.parts).resolve()
                if written.anchor or not file.is_relative_to(folder):
                    problems.append(layers.place(faults.FILE_OUTSIDE.at(key, kind=kind, name=name)))
                    break
                if file.is_file():
                    yield key, file
                    break
            except (OSError, RuntimeError):  # A name too long, or a loop of links.
                continue
        else:
            fault = faults.FILE_MISSING
            if "\\" in source.text.split("\n")[source.line(key) - 1] and "\\" not in name:
                fault = faults.FILE_MISSING_BACKSLASH
            problems.append(layers.place(fault.at(key, kind=kind, name=name)))
