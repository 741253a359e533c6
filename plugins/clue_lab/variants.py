"""The sets of rules that an experiment tries, as they are typed on a command line."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from attrs import Factory, frozen

from clue_core import (
    BadFile,
    BadName,
    Plugins,
    Problem,
    Ruleset,
    did_you_mean,
    load_ruleset,
    printable,
    quoted,
)
from clue_mechanics import mechanics_of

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
    players: int | None = None  # The size of its table, if that is part of the variant.


@frozen
class Base:
    """What every variant is laid over: each `--ruleset`, `--set` and `--plugin`."""

    layers: Sequence[str | Path] = ()
    settings: Sequence[str] = ()
    plugins: Plugins = Factory(Plugins)
    warn: Callable[[Problem], object] = lambda _: None

    def variants(self, typed: Sequence[str], sweeps: Sequence[str] = ()) -> list[Variant]:
        """A variant for each argument, then one for each combination of the sweeps' values.

        An argument is `base`, a ruleset, a `FILE.py` or a `key=value`, or several joined by +.
        """
        swept = [_settings_of(sweep) for sweep in sweeps]
        check_count(len(typed) + (prod(map(len, swept)) if swept else 0))
        keys = [settings[0].partition("=")[0] for settings in swept]
        if twice := [key for key in keys if keys.count(key) > 1]:
            raise BadName(f"{printable(twice[0])} is swept twice: list its values in one --sweep.")
        recipes = [_read(text) for text in typed]
        if swept:
            recipes += [_Additions("+".join(it), [], [], it) for it in product(*swept)]
        files = [file for recipe in recipes for file in recipe.files]
        return [self._build(recipe, files) for recipe in recipes]

    def _build(self, recipe: "_Additions", all_files: Sequence[str]) -> Variant:
        """A file's options need the file: a variant that sets one gets it, and --set skips one."""
        players, recipe = _table_size(recipe)
        loaded = {*self.plugins.always_on, *(Path(file).stem for file in recipe.files)}
        absent = [file for file in all_files if Path(file).stem not in loaded]
        needed = [file for file in absent if any(_is_option(it, file) for it in recipe.settings)]
        left_out = [file for file in absent if file not in needed]
        shared = [it for it in self.settings if not any(_is_option(it, f) for f in left_out)]
        files = [*recipe.files, *needed]
        plugins = Plugins([*self.plugins.files, *files]) if files else self.plugins
        layers, settings = [*self.layers, *recipe.layers], [*shared, *recipe.settings]
        try:
            ruleset = load_ruleset(*layers, settings=settings, plugins=plugins, warn=self.warn)
        except BadFile as error:
            as_typed = {f"--set {it}": it for it in recipe.settings}
            problems = (it._replace(file=as_typed.get(it.file, it.file)) for it in error.problems)
            raise BadFile(problems) from None
        for problem in _misspelt_cards(ruleset, recipe.settings):
            self.warn(problem)
        return Variant(recipe.name, ruleset, plugins, players)


class _Additions(NamedTuple):
    """What one variant adds to the base."""

    name: str
    layers: Sequence[str]
    files: Sequence[str]
    settings: Sequence[str]


def _table_size(recipe: _Additions) -> tuple[int | None, _Additions]:
    """A variant's `players=N`, which is no key of a ruleset, and the rest of it."""
    players, settings = None, []
    for setting in recipe.settings:
        key, _, value = setting.partition("=")
        if key.strip().casefold() != "players":
            settings.append(setting)
        elif re.fullmatch(r"\s*0*[1-9][0-9]{0,3}\s*", value):
            players = int(value)
        else:
            raise BadName(f"{printable(setting)}: expected a number of players, such as players=4.")
    return players, recipe._replace(settings=settings)


def _misspelt_cards(ruleset: Ruleset, settings: Sequence[str]) -> Iterator[Problem]:
    """A key that misspells a deck's card adds a blank one, and that is what would be measured."""
    for deck in mechanics_of(ruleset).decks.values():
        blank = [name for name, card in deck.cards.items() if not (card.do or card.text)]
        others = [name for name in deck.cards if name not in blank]
        for name, setting in product(blank, settings):
            if name in setting.partition("=")[0] and (hint := did_you_mean(name, others)):
                message = f"the card {quoted(name)} does nothing.{hint}"
                yield Problem(setting, None, message, warning=True)


def check_count(variants: int) -> None:
    """Refuse more variants than one report can hold."""
    if variants > MAX_VARIANTS:
        raise BadName(f"{variants:,} variants are past the limit of {MAX_VARIANTS}.")


def _is_file(name: str) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def _is_option(setting: str, file: str) -> bool:
    return setting.replace('"', "").casefold().startswith(f"plugins.{Path(file).stem}.".casefold())


def _read(typed: str) -> _Additions:
    parts = [part for part in _parts(typed) if part.casefold() != BASE]
    if "" in parts:
        raise BadName(f"the variant {quoted(typed)} has an empty part. For none, say {BASE}.")
    settings = [part for part in parts if "=" in part and not _is_file(part)]
    files = [part for part in parts if part not in settings and part.lower().endswith(".py")]
    layers = [part for part in parts if part not in settings and part not in files]
    return _Additions(typed, layers, files, settings)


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
        if token in "[{":
            depth += 1
        elif token in "]}":
            depth -= 1
        if token == separator and depth <= 0:
            pieces.append("")
        else:
            pieces[-1] += token
    return pieces
