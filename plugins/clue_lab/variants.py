"""The sets of rules that an experiment tries, as they are typed on a command line."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import prod
from pathlib import Path

from attrs import Factory, frozen

from clue_core import BadName, Plugins, Problem, Ruleset, load_ruleset, quoted

BASE = "base"
MAX_VARIANTS = 100

# A quoted string, or one character.
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|.""", re.DOTALL)


@frozen
class Variant:
    """A ruleset under a name, with the plugins that it is played with."""

    name: str
    ruleset: Ruleset
    plugins: Plugins = Factory(Plugins)


@frozen
class Base:
    """What every variant is laid over: each `--ruleset`, `--set` and `--plugin`."""

    layers: Sequence[str | Path] = ()
    settings: Sequence[str] = ()
    plugins: Plugins = Factory(Plugins)
    warn: Callable[[Problem], object] = lambda _: None

    def variants(self, typed: Sequence[str], sweeps: Sequence[str] = ()) -> list[Variant]:
        """A variant for each argument, then one for each combination of the sweeps' values."""
        swept = [_settings_of(sweep) for sweep in sweeps]
        check_count(len(typed) + (prod(map(len, swept)) if swept else 0))
        variants = [self.variant(text) for text in typed]
        files = [part for text in typed for part in _parts(text) if _is_plugin(part)]
        for settings in product(*swept) if swept else ():
            # A plugin file's options can be swept only where that file is loaded.
            needed = [f for f in files if any(_is_option_of(f, it) for it in settings)]
            variants.append(self._build("+".join(settings), [], needed, settings))
        return variants

    def variant(self, typed: str) -> Variant:
        """`base`, a ruleset, a `FILE.py` or a `key=value`, or several of those joined by +."""
        parts = [part for part in _parts(typed) if part.casefold() != BASE]
        if "" in parts:
            raise BadName(f"the variant {quoted(typed)} has an empty part. For none, say {BASE}.")
        settings = [part for part in parts if "=" in part and not _is_file(part)]
        files = [part for part in parts if part not in settings and _is_plugin(part)]
        layers = [part for part in parts if part not in settings and part not in files]
        return self._build(typed, layers, files, settings)

    def _build(
        self, name: str, layers: Iterable[str], files: Sequence[str], settings: Iterable[str]
    ) -> Variant:
        plugins = Plugins([*self.plugins.files, *files]) if files else self.plugins
        ruleset = load_ruleset(
            *self.layers,
            *layers,
            settings=[*self.settings, *settings],
            plugins=plugins,
            warn=self.warn,
        )
        return Variant(name, ruleset, plugins)


def check_count(variants: int) -> None:
    """Refuse more variants than one report can hold."""
    if variants > MAX_VARIANTS:
        raise BadName(f"{variants:,} variants are past the limit of {MAX_VARIANTS}.")


def _is_file(name: str) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def _is_plugin(part: str) -> bool:
    return part.lower().endswith(".py")


def _is_option_of(file: str, setting: str) -> bool:
    return setting.replace('"', "").startswith(f"plugins.{Path(file).stem}.")


def _parts(typed: str) -> list[str]:
    if _is_file(typed):
        return [typed]
    parts: list[str] = []
    for piece in _split(typed, "+"):
        if parts and "=" in parts[-1] and "=" not in piece:  # The + was part of a value.
            parts[-1] += f"+{piece}"
        else:
            parts.append(piece)
    return [part.strip() for part in parts]


def _settings_of(sweep: str) -> list[str]:
    key, _, listed = sweep.partition("=")
    values = [value.strip() for value in _split(listed, ",") if value.strip()]
    if not key.strip() or not values:
        raise BadName(f"--sweep {quoted(sweep)}: expected KEY=A,B,C, such as movement.dice=1d6,2d6")
    return [f"{key.strip()}={value}" for value in values]


def _split(text: str, separator: str) -> list[str]:
    """Split at each separator that is outside quotes, lists and tables."""
    pieces, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in "[{") - (token in "]}")
        if token == separator and depth <= 0:
            pieces.append("")
        else:
            pieces[-1] += token
    return pieces
