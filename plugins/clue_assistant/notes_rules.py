"""The rules that some notes name: their layers, settings and plugins.

Notes are data, and may come from anyone. So a plugin that they name is loaded only if this user
has given a file with the very same text to `--plugin` before.
"""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from attrs import evolve

from clue_assistant.notes_faults import NotesFaults
from clue_assistant.notes_keys import SUFFIXES, NotesForm, beside, several
from clue_core import (
    BadFile,
    GameOptions,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    closest_name,
    command_line,
    data_folder,
    load_ruleset,
    quoted,
    read_bytes,
)

MAX_PLUGIN_BYTES = 4 * 1024 * 1024

_KEY = r'(\w+|"[^"\n\r]*")'
# A setting that cannot name a file.
_HARMLESS = re.compile(
    r"(language|(setup|movement|suggestion|disproval|accusation|timer)\.\w+) *=[^\n\r{]*"
    rf"|(name|board|(cards|words|sentences)(\.{_KEY})+|theme\.(ground|accent|paper)"
    rf"|look\.{_KEY}\.(colour|aliases|forms\.\w+)) *=[^\n\r]*"
)


def rule_keys(notes: Path, options: GameOptions) -> dict[str, Any]:
    """The keys by which new notes name the rules of some flags."""
    shipped = {str(path): name for name, path in options.plugins.rulesets().items()}
    layers = []
    for layer in options.layers or ["classic"]:
        is_file = layer not in shipped and os.path.isfile(layer)  # noqa: PTH113
        if is_file and not layer.lower().endswith(SUFFIXES):
            words = Wording(options.ruleset())
            raise BadFile.at(layer, None, words.say("notes.rules.suffix", suffixes=SUFFIXES))
        layers.append(_from_notes(notes, layer) if is_file else shipped.get(layer, layer))
    return {
        "ruleset": layers if len(layers) > 1 else layers[0],
        "set": options.settings or None,
        "plugin": [_from_notes(notes, file) for file in options.plugin_files] or None,
    }


def received_keys(
    file: TomlFile, form: NotesForm, options: GameOptions, faults: NotesFaults
) -> dict[str, Any]:
    """Keys to change in notes from elsewhere, so that they name no file but those of some flags."""
    own = rule_keys(Path(file.name), options)
    for n, setting in enumerate(several(form.set)):
        if setting not in options.settings and not _HARMLESS.fullmatch(setting):
            raise faults.at(file, ("set", n), "notes.rules.not_here", setting=quoted(setting))
    shipped = options.plugins.rulesets()
    if not (other := [name for name in several(form.ruleset) if name not in shipped]):
        return {"plugin": own["plugin"]}
    if not options.layers:
        raise faults.at(file, ("ruleset",), "notes.rules.absent", name=quoted(other[0]))
    theirs = [setting for setting in several(form.set) if setting not in options.settings]
    return own | {"set": [*options.settings, *theirs] or None}


def named_rules(
    file: TomlFile, form: NotesForm, options: GameOptions, faults: NotesFaults
) -> tuple[GameOptions, Ruleset]:
    """The notes' own rules with those of some flags on top, both as flags and loaded."""
    own = several(form.set)
    rules = evolve(
        options, plugin_files=(*_plugins(file, form, options, faults), *options.plugin_files)
    )
    layers = [
        str(_layer(file, n, name, rules, faults)) for n, name in enumerate(several(form.ruleset))
    ]
    rules = evolve(rules, layers=(*layers, *options.layers), settings=(*own, *options.settings))
    try:
        # The warnings of a ruleset are for its author, and say nothing about a game on a table.
        return rules, load_ruleset(*rules.layers, settings=rules.settings, plugins=rules.plugins)
    except BadFile as error:
        raise BadFile(_in_notes(file, own, faults.of_rules(it)) for it in error.problems) from None


def _from_notes(notes: Path, file: str) -> str:
    target = Path(file).resolve()
    with suppress(ValueError):  # On Windows no path leads from one drive to another.
        target = Path(os.path.relpath(target, notes.parent.resolve()))
    return target.as_posix()


def _layer(file: TomlFile, n: int, name: str, options: GameOptions, faults: NotesFaults) -> Path:
    """As in `extends`: with a suffix a file beside the notes, and else a shipped ruleset."""
    if name.lower().endswith(SUFFIXES) and os.path.isfile(beside(file.name, name)):  # noqa: PTH113
        return beside(file.name, name)
    shipped = options.plugins.rulesets()
    if path := shipped.get(name) or shipped.get(name.casefold().removesuffix(".toml")):
        return path
    if closest := closest_name(name, shipped):
        slots = {"name": quoted(name), "closest": quoted(closest)}
        raise faults.at(file, ("ruleset", n), "notes.rules.mistyped", **slots)
    raise faults.at(file, ("ruleset", n), "notes.rules.unknown", name=quoted(name))


def _plugins(
    file: TomlFile, form: NotesForm, options: GameOptions, faults: NotesFaults
) -> list[str]:
    """The plugins that the notes name and the flags do not."""
    given = {Path(name).stem: Path(name) for name in options.plugin_files}
    paths = []
    for n, name in enumerate(several(form.plugin)):
        path = beside(file.name, name)
        if path.stem in given:
            with suppress(OSError):  # The flag is then needed the next time too.
                (mark := _mark(given[path.stem])).parent.mkdir(parents=True, exist_ok=True)
                mark.touch()
        elif os.path.isfile(path) and _mark(path).exists():  # noqa: PTH113
            paths.append(str(path))
        else:
            slots = {"name": quoted(name), "flag": command_line(["--plugin", str(path)])}
            raise faults.at(file, ("plugin", n), "notes.rules.plugin", **slots)
    return paths


def _mark(plugin: Path) -> Path:
    """An empty file that says that this user has given a plugin with this text."""
    digest = sha256(read_bytes(plugin, MAX_PLUGIN_BYTES)).hexdigest()
    return data_folder() / "trusted-plugins" / digest


def _in_notes(file: TomlFile, settings: tuple[str, ...], problem: Problem) -> Problem:
    """A fault in one of the notes' own settings belongs at its line."""
    for n, setting in enumerate(settings):
        flag, cut = f"--set {setting}", problem.file.removesuffix("...")
        if problem.file == flag or (cut != problem.file and flag.startswith(cut)):
            return file.problem(("set", n), problem.message)
    return problem
