"""Finds the files of a ruleset, and puts them in order from the bottom layer up."""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from clue_core.errors import BadFile, Finding, KeyPath, Problem
from clue_core.reading.files import read_text
from clue_core.reading.names import fold
from clue_core.reading.toml_file import TomlFile
from clue_core.ruleset import faults
from clue_core.ruleset.old_files import as_exported_today
from clue_core.text import closest_name

MAX_DEPTH = 32
MAX_LAYERS = 100
CLASSIC = "classic"


def shipped_rulesets() -> dict[str, Path]:
    """The rulesets that come with the engine, by name."""
    package = Path(__file__).parent.parent
    # A wheel has them inside the package; a checkout has them beside it.
    folder = (
        package / "rulesets" if (package / "rulesets").is_dir() else package.parent / "rulesets"
    )
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


class Source(TomlFile):
    """One layer, with the folder that its paths start from."""

    def __init__(self, name: str, text: str) -> None:
        # Unseen spaces after a grid's opening quotes would add a row, and shift every cell.
        super().__init__(name, re.sub(r"""(=[ \t]*(?:'{3}|"{3}))[ \t]+\n""", r"\1\n", text))
        self.folder: Path | None = None
        self.typed: dict[KeyPath, KeyPath] = {}  # Each key that is a short name, by its full form.

    def line(self, path: KeyPath) -> int:
        for length in range(len(path), 0, -1):
            if path[:length] in self.typed:
                return super().line((*self.typed[path[:length]], *path[length:]))
        return super().line(path)

    def get(self, key: str) -> object:
        """A top-level value, however its key is spelt."""
        return next((value for name, value in self.data.items() if fold(name) == key), None)


class Braced(dict[str, object]):
    """A table that is the value of a `--set`, and not a part of its dotted key."""


class Setting(Source):
    """A `--set` as a layer of one key."""

    def __init__(self, setting: str) -> None:
        name = f"--set {setting if len(setting) <= 80 else setting[:77] + '...'}"
        found = re.fullmatch(
            r"""((?:[^="'\n#\[]|"[^"\n]*"|'[^'\n]*')++)=(.*)""", setting, re.DOTALL
        )
        if not found:
            raise faults.BAD_SETTING.error(name, None)
        key, value = found[1], found[2].strip()
        if not value.startswith(("[", "{", '"', "'")):
            try:
                value = value.lower() if value.lower() in ("true", "false") else value
                bare = type(tomllib.loads(f"key = {value}")["key"]) not in (bool, int, float)
            except ValueError:
                bare = True
            if bare or "\n" in value:
                value = '"' + re.sub(r'[\\"\0-\x1f]', lambda m: f"\\u{ord(m[0]):04x}", value) + '"'
        try:
            super().__init__(name, f"{key} = {value}")
        except BadFile as error:
            raise BadFile(problem._replace(line=None) for problem in error.problems) from None
        if value.startswith("{"):
            table, keys = self.data, tomllib.loads(f"{key} = 0")
            while isinstance(keys[name := next(iter(keys))], dict):
                table, keys = table[name], keys[name]
            table[name] = Braced(table[name])

    def place(self, finding: Finding) -> Problem:
        return finding.in_file(self.name, None)


class Stack:
    """Gathers each ruleset after what it extends. A file counts once, at its first place."""

    def __init__(
        self,
        shipped: Mapping[str, Path],
        is_plugin: Callable[[str], object],
        texts: Mapping[Path, str],
    ) -> None:
        """`texts` are read in place of the files that they are given for."""
        self._texts = {path.resolve(): text for path, text in texts.items()}
        self.problems: list[Problem] = []
        self._shipped, self._is_plugin = shipped, is_plugin
        self._layers: dict[Path, Source] = {}
        self._broken: set[Path] = set()

    @property
    def files(self) -> list[Path]:
        """The file of each layer that has been gathered. For a zip, that is the zip."""
        return list(self._layers)

    def gather(self, names: Iterable[str | Path], folder: Path = Path()) -> list[Source]:
        """The layers for some `--ruleset`s, with `classic` at the bottom if it is needed."""
        for name in names:
            # os.path.isfile says no to a name too long to be a file, where Path.is_file raises.
            found = os.path.isfile(folder / name)  # noqa: PTH113
            found = found or bool(self._texts and (folder / name).resolve() in self._texts)
            if path := folder / name if found else self._named(str(name)):
                self._add(path, ())
            else:
                self.problems.append(self._not_found(str(name)).in_file(str(name), None))
        if not any(map(_has_cards, self._layers.values())):
            self._add(self._shipped[CLASSIC], ())
        self._keep_the_editions_description()
        shipped = self._layers.get(self._shipped[CLASSIC].resolve())
        return sorted(
            self._layers.values(), key=lambda it: (it is not shipped, not _is_classic(it))
        )

    def _keep_the_editions_description(self) -> None:
        """A title never gets the description of a layer below, nor of a shipped house rule."""
        for titled in self._layers.values():
            if titled.get("name") and titled.get("description") is None:
                titled.data["description"] = ""
        if any(layer.get("name") and not _is_classic(layer) for layer in self._layers.values()):
            for path in self._shipped.values():
                if (layer := self._layers.get(path.resolve())) and not layer.get("name"):
                    layer.data.pop("description", None)

    def _named(self, name: str) -> Path | None:
        return self._shipped.get(name) or self._shipped.get(fold(name).removesuffix(".toml"))

    def _not_found(self, name: str, key: KeyPath = ()) -> Finding:
        if os.path.isfile(f"{name}.toml"):  # noqa: PTH113
            return faults.NO_SUFFIX.at(key, name=name, meant=f"{name}.toml")
        if self._is_plugin(name):
            return faults.NAMES_A_PLUGIN.at(key, name=name)
        meant = closest_name(Path(name).stem, self._shipped)
        return faults.NO_RULESET.at(key, name=name, meant=meant)

    def _add(self, path: Path, below: tuple[Path, ...]) -> None:
        real = path.resolve()
        if real in self._layers or real in self._broken:
            return
        try:
            if len(self._layers) + len(self._broken) >= MAX_LAYERS:
                raise faults.TOO_MANY_LAYERS.error(path, 1, limit=MAX_LAYERS)
            if path.suffix == ".py":
                raise faults.PYTHON_FILE.error(path, None)
            source = self._read(path)
        except BadFile as error:
            self.problems += error.problems
            self._broken.add(real)
            return
        chain = (*below, real)
        extends = source.get("extends")
        zipped = source.folder if path.suffix.lower() == ".zip" else None
        for n, name in enumerate(extends if isinstance(extends, list) else [extends]):
            if not isinstance(name, str):
                continue
            key = ("extends", n)
            if zipped and not self._named(name.strip()):
                self.problems.append(source.place(faults.EXTENDS_FROM_ZIP.at(key)))
            elif finding := self._extend(name.strip(), key, zipped or path.parent, chain):
                self.problems.append(source.place(finding))
        self._layers[real] = source

    def _read(self, path: Path) -> Source:
        name, is_zip = str(path), path.suffix.lower() == ".zip"
        if is_zip:
            from clue_core.ruleset.bundle import unpacked

            path = unpacked(path)
            name = f"{name}/{path.name}"
        text = self._texts.get(path.resolve())
        source = Source(name, read_text(path) if text is None else text)
        source.folder = path.resolve().parent
        if is_zip:
            source.data = as_exported_today(source.data)
        return source

    def _extend(
        self, name: str, key: KeyPath, folder: Path, chain: tuple[Path, ...]
    ) -> Finding | None:
        beside = folder / name.replace("\\", "/")
        found = name.lower().endswith((".toml", ".zip")) and os.path.isfile(beside)  # noqa: PTH113
        path = beside if found else self._named(name)
        if path is None:
            return self._not_found(name, key)
        if path.resolve() in chain:
            cycle = " extends ".join(step.name for step in (*chain, path))
            return faults.EXTENDS_CYCLE.at(key, cycle=cycle)
        if len(chain) >= MAX_DEPTH:
            return faults.EXTENDS_TOO_DEEP.at(key, limit=MAX_DEPTH)
        self._add(path, chain)
        return None


def _has_cards(layer: Source) -> bool:
    cards = layer.get("cards")
    return isinstance(cards, dict) and any(fold(key) not in ("extra", "order") for key in cards)


def _is_classic(layer: Source) -> bool:
    """The shipped file, or somebody's copy of it."""
    return Path(layer.name).stem == CLASSIC and _has_cards(layer) and not layer.get("extends")
